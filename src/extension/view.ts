/** What the sidebar, the status bar and the panel show of a folder. */
import { messageOf } from '../base/errors';
import type { Progress } from '../base/task';
import type { SearchProgress } from '../workspace/automl/report';
import type { Input, Output } from '../workspace/operations';
import type { DatasetState, Overview } from '../workspace/overview';

export type NextItems = Output<'recommend'>[number];
export type SimilarArticles = Output<'similar'>[number];
export type Epoch = DatasetState['runs'][number]['epochs'][number];

/** An answer, the reason why there is none, or neither while it is on its way. */
export interface Pending<T> {
  value?: T;
  fault?: string;
}

/** How the user has set one dataset's list. */
export interface ListOptions extends Pick<
  Input<'recommend'>,
  'top' | 'list' | 'adventure' | 'filters' | 'model' | 'repeats'
> {
  /** Items that count in place of an author's. */
  typed?: string;
}

/** Several authors, or the articles of a file, who count in place of one author. */
export type Group = { authors: string[] } | { file: string };

export interface Section {
  dataset: DatasetState;
  options: ListOptions;
  next: Pending<NextItems>;
  /** The latest comparison of its models, and how many rows the dataset had then. */
  scores?: Output<'evaluate'> & { rows: number };
}

/** Long work that goes on in the background. */
export interface Run {
  kind: 'train' | 'evaluate' | 'tune';
  /** As a heading: "Training on compounds". */
  title: string;
  dataset?: string;
  progress: Progress;
  epochs: Epoch[];
  /** How each search for a classifier has converged so far. */
  curves?: SearchProgress['curves'];
}

export interface View {
  /** The folder's name and its URI. */
  folder: { name: string; uri: string };
  /** `unbuilt`: there are articles but no dataset. */
  stage: 'loading' | 'failed' | 'empty' | 'unbuilt' | 'ready';
  fault?: string;
  /** Rises whenever the folder may have changed, so that a page knows to ask again. */
  version: number;
  articles: number;
  vocabularies: Overview['vocabularies'];
  /** Whom the recommendations are for. */
  author?: { id: string; name: string; isMe: boolean };
  group?: Group;
  sections: Section[];
  /** What the user asked for articles like: a text, or the identifiers of several. */
  similarTo?: string | string[];
  /** Both are absent while there is nothing to be similar to. */
  similarQuery?: Input<'judge'>['query'];
  similar?: Pending<SimilarArticles>;
  news?: Output<'news'>;
  imports?: Output<'imports'>;
  /** What a job that changes the folder is doing. */
  busy?: string;
  /** The lists wait for the library's index. */
  indexing?: boolean;
  run?: Run;
}

/** Where a run can be watched. */
export function pageOf({ kind }: Run) {
  return { kind: 'models', of: kind === 'tune' ? 'articles' : undefined } as const;
}

export function settled<T>(promise: PromiseLike<T>): PromiseLike<Pending<T>> {
  return promise.then(
    (value) => ({ value }),
    (error: unknown) => ({ fault: messageOf(error) }),
  );
}
