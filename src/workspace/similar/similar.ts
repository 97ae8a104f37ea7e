import { sharedConcepts } from '../../articles/ranking/concepts';
import { scoreArticles, vectorsOf } from '../../articles/ranking/ranker';
import { reasonsFor } from '../../articles/ranking/reasons';
import { topIndexes } from '../../base/collections';
import type { Task } from '../../base/task';
import { summaryOf, type ArticleSummary } from '../articles';
import type { Folder } from '../folder';
import { openEvidence, type OpenEvidence } from './evidence';
import { verdictsOn } from './feedback';
import { understand, type SimilarQuery } from './queries';
import { addBeliefs } from './tuned';

export type { SimilarQuery };

export interface SimilarArticle extends ArticleSummary {
  reasons: string[];
  relevant?: true;
}

export interface SimilarArticles {
  query: string;
  /** What the query turned out to mean: a title, a name or the text. */
  subject: string;
  /** Those that the user marked relevant, and then the `top` others. */
  articles: SimilarArticle[];
  /** Those that the user marked not relevant. */
  dismissed: ArticleSummary[];
  /** Whether a tuned classifier had a say. */
  tuned: boolean;
}

/** Senses are looked up as they are needed, and only for this many results. */
const RESULTS_WITH_CONCEPTS = 50;
const MARKED = 'You marked it relevant';
const LIKE_MARKED = 'Like what you marked relevant';

export async function findSimilar(
  folder: Folder,
  { queries, top = 10 }: { queries: SimilarQuery[]; top?: number },
  task: Task,
): Promise<SimilarArticles[]> {
  const open = await openEvidence(folder, task);
  const answers: SimilarArticles[] = [];
  for (const asked of queries) {
    task.signal.throwIfAborted();
    answers.push(await answer(folder, open, asked, top, task));
  }
  return answers;
}

async function answer(
  folder: Folder,
  open: OpenEvidence,
  asked: SimilarQuery,
  top: number,
  task: Task,
): Promise<SimilarArticles> {
  const { library, evidence, findSenses } = open;
  const { articles } = library;
  const meaning = understand(library, asked);
  const { query, subject, articles: like = [], own } = meaning;
  const { relevant, irrelevant } = await verdictsOn(folder, library, meaning);

  const scores = scoreArticles(evidence, { ...meaning, relevant, irrelevant });
  for (const article of [...own, ...relevant, ...irrelevant]) scores[article] = -Infinity;
  const tuned = like.length === 1 && (await addBeliefs(folder, open, like[0]!, scores, task));
  const found = [...relevant, ...topIndexes(scores, top)];

  const first = found.slice(0, RESULTS_WITH_CONCEPTS);
  const concepts =
    like.length > 0 ? await sharedConcepts(evidence, findSenses, like, first, task) : [];
  const vectors = vectorsOf(evidence, meaning);
  const liked = vectorsOf(evidence, { articles: relevant });
  const results = found.map((article, rank): SimilarArticle => {
    const summary = summaryOf(articles[article]!);
    const reasons = reasonsFor(evidence, vectors, article, concepts[rank]);
    if (rank < relevant.length) {
      return { ...summary, reasons: [MARKED, ...reasons], relevant: true };
    }
    if (reasons.length > 0) return { ...summary, reasons };
    return { ...summary, reasons: [LIKE_MARKED, ...reasonsFor(evidence, liked, article)] };
  });
  const dismissed = irrelevant.map((article) => summaryOf(articles[article]!));
  return { query, subject, articles: results, dismissed, tuned };
}
