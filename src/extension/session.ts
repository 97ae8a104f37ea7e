import type { Input, Operation } from '../workspace/operations';
import type { Overview } from '../workspace/overview';
import type { WorkspaceClient } from '../workspace/process/client';
import { queryFor, requestFor, type Focus } from './focus';
import {
  settled,
  type Group,
  type ListOptions,
  type Pending,
  type Section,
  type View,
} from './view';

export interface SessionHost {
  folder: View['folder'];
  client: Pick<WorkspaceClient, 'ask'>;
  /** Performs an operation in a process of its own, with a word in the status bar. */
  inBackground: (
    title: string,
    operation: Operation,
    input: Input<Operation>,
  ) => PromiseLike<unknown>;
  /** What a job that changes the folder is doing, if there is one. */
  busy: () => string | undefined;
  saveFocus: (focus: Focus) => void;
  /** The folder is about to be read for the first time. */
  onStart: () => void;
  onChange: (view: View) => void;
}

const SIMILAR_ARTICLES = 15;
/** A larger library's topics take too much memory to be found unasked. */
const MOST_MAPPED_AHEAD = 100_000;

/** Keeps the view in step with the folder and with the user's focus. */
export class Session {
  view: View;
  private focus: Focus;
  private round = 0;
  private refreshed?: Promise<void>;
  /** What has been done in the background for the library as it is now. */
  private done = { revision: '', jobs: new Map<string, PromiseLike<Pending<unknown>>>() };

  constructor(
    private readonly host: SessionHost,
    focus?: Partial<Focus>,
  ) {
    this.focus = { lists: {}, scores: {}, ...focus };
    const nothing = { version: 0, articles: 0, vocabularies: [], sections: [] };
    this.view = { folder: host.folder, stage: 'loading', ...nothing };
  }

  /** A large library takes seconds to read, so nothing is read until something shows it. */
  start(): Promise<void> {
    return this.refreshed ?? this.refresh();
  }

  look(change: Partial<Focus>): Promise<void> {
    this.focus = { ...this.focus, ...change };
    this.host.saveFocus(this.focus);
    return this.refresh();
  }

  /** Without an author, at the user. Whatever was typed in place of one is forgotten. */
  lookAt(author: string | undefined, group?: Group): Promise<void> {
    const lists = Object.entries(this.focus.lists).map(
      ([dataset, options]) => [dataset, { ...options, typed: undefined }] as const,
    );
    return this.look({ author, group, lists: Object.fromEntries(lists), similarTo: undefined });
  }

  setList(dataset: string, change: ListOptions): Promise<void> {
    const { lists } = this.focus;
    return this.look({ lists: { ...lists, [dataset]: { ...lists[dataset], ...change } } });
  }

  keepScores(dataset: string, scores: NonNullable<Section['scores']>): Promise<void> {
    return this.look({ scores: { ...this.focus.scores, [dataset]: scores } });
  }

  show(change: Partial<View>): void {
    this.view = { ...this.view, ...change };
    this.host.onChange(this.view);
  }

  topics(input: Input<'topics'>): PromiseLike<Pending<unknown>> {
    return this.once('Finding topics', 'topics', input);
  }

  /** Answers appear as they arrive. A later refresh takes over, and both end when that one does. */
  refresh(): Promise<void> {
    if (this.round === 0) this.host.onStart();
    return (this.refreshed = this.showChanges(++this.round));
  }

  private async showChanges(round: number): Promise<void> {
    for await (const change of this.changes()) {
      if (round !== this.round) return this.refreshed;
      this.show(change);
    }
  }

  /** The most wanted first. Old lists stay until the new ones come, so that nothing flickers. */
  private async *changes(): AsyncGenerator<Partial<View>, void, void> {
    const { client } = this.host;
    const { visitor, group, similarTo, newsSince: since } = this.focus;
    const { value: overview, fault } = await settled(client.ask('overview', { visitor }));
    if (!overview) return yield { stage: 'failed', fault, sections: [], busy: undefined };

    const { articles, revision, vocabularies, datasets } = overview;
    if (revision !== this.done.revision) this.done = { revision, jobs: new Map() };
    const author = await this.authorIn(overview);
    let sections = datasets.map((dataset): Section => {
      const old = this.view.sections.find((section) => section.dataset.name === dataset.name);
      const [options = {}, scores] = [
        this.focus.lists[dataset.name],
        this.focus.scores[dataset.name],
      ];
      return { dataset, options, scores, next: old?.next ?? {} };
    });
    const typed = sections.flatMap(({ options }) => options.typed ?? []).join(', ');
    const query = articles > 0 ? queryFor(similarTo ?? typed, author?.id) : undefined;
    yield {
      stage: datasets.length > 0 ? 'ready' : articles > 0 ? 'unbuilt' : 'empty',
      version: this.view.version + 1,
      ...{ fault, articles, vocabularies, author, group, sections, similarTo },
      busy: this.host.busy(),
      indexing: articles > 0,
      similarQuery: query,
      similar: query && (this.view.similar ?? {}),
    };

    // If indexing fails, the query that follows does the work or reports the cause.
    if (articles > 0) await this.once('Indexing the library', 'index', undefined);
    yield { indexing: false };
    for (const [n, section] of sections.entries()) {
      // Someone else's dataset has users of its own, who are not the library's authors.
      const own = section.dataset.vocabulary
        ? (group ?? (author && { author: author.id }))
        : undefined;
      const lists = client.ask('recommend', requestFor(section, own));
      const next = await settled(lists.then(([list]) => list!));
      yield { sections: (sections = sections.with(n, { ...section, next })) };
    }
    if (articles === 0) return yield { news: undefined, imports: [] };
    if (query) {
      const found = client.ask('similar', { queries: [query], top: SIMILAR_ARTICLES });
      yield { similar: await settled(found.then(([list]) => list!)) };
    }
    const items = sections.flatMap(
      ({ options, next }) => ((group ?? options.typed) && next.value?.history) || [],
    );
    yield { news: (await settled(client.ask('news', { since, author: author?.id, items }))).value };
    // Drawn ahead of need, for the cards.
    const listed = sections.flatMap(({ next }) => next.value?.items ?? []);
    const smiles = listed.flatMap(({ about }) => about?.smiles ?? []);
    await settled(client.ask('structures', { smiles }));
    yield { imports: (await settled(client.ask('warmUp', undefined))).value };
    if (articles <= MOST_MAPPED_AHEAD) void this.topics({});
  }

  /** For work that would keep the worker from answering. It is done again when the library changes. */
  private once(
    title: string,
    operation: Operation,
    input: Input<Operation>,
  ): PromiseLike<Pending<unknown>> {
    const { jobs } = this.done;
    const key = JSON.stringify([operation, input]);
    const job = jobs.get(key) ?? settled(this.host.inBackground(title, operation, input));
    jobs.set(key, job);
    void job.then(({ fault }) => fault && jobs.delete(key));
    return job;
  }

  /** An author who has left the library gives way to the user. */
  private async authorIn({ me }: Overview): Promise<View['author']> {
    const { author } = this.focus;
    const chosen = author && (await settled(this.host.client.ask('author', { author }))).value;
    const person = chosen ? chosen.author : me;
    return person && { id: person.id, name: person.name, isMe: person.id === me?.id };
  }
}
