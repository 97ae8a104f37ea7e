import { topIndexes } from '../../base/collections';
import type { Task } from '../../base/task';
import { sequenceOf } from '../../datasets/dataset';
import type { Scorer } from '../contract';
import type { Trial } from './protocols';

/** For one case: the ranks, from 0, at which wanted items stand in the top ten. */
export interface Outcome {
  hits: number[];
  wanted: number;
}

/** A mean over the cases, and the half-width of its 95% interval. */
export interface Estimate {
  mean: number;
  margin: number;
}

const DEPTH = 10;
const gainAt = (rank: number) => 1 / Math.log2(rank + 2);

const hitRate = (depth: number) => (outcome: Outcome) =>
  Number(outcome.hits.some((rank) => rank < depth));

const ndcg =
  (depth: number) =>
  ({ hits, wanted }: Outcome) => {
    const sum = (ranks: number[]) =>
      ranks.reduce((gain, rank) => gain + (rank < depth ? gainAt(rank) : 0), 0);
    return sum(hits) / sum([...Array(Math.min(wanted, depth)).keys()]);
  };

export const METRICS = {
  'hr@1': hitRate(1),
  'hr@5': hitRate(5),
  'hr@10': hitRate(10),
  'ndcg@1': ndcg(1),
  'ndcg@5': ndcg(5),
  'ndcg@10': ndcg(10),
};
export type Metric = keyof typeof METRICS;

export async function outcomesOf(score: Scorer, { past, cases, ranked }: Trial, task: Task) {
  const sequences = cases.map(({ user }) => sequenceOf(past, user));
  const outcomes = new Array<Outcome>(cases.length);
  const take = (index: number, scores: Float32Array) => {
    const { wanted, candidates } = cases[index]!;
    const isNew = (item: number) => ranked[item] === 1 && !sequences[index]!.includes(item);
    const top = candidates
      ? topIndexes(
          candidates.map((item) => scores[item]!),
          DEPTH,
        ).map((n) => candidates[n]!)
      : topIndexes(scores, DEPTH, isNew);
    const hits = top.flatMap((item, rank) => (wanted.has(item) ? rank : []));
    outcomes[index] = { hits, wanted: wanted.size };
  };
  await score(sequences, take, task);
  return outcomes;
}

/** The interval is 1.96 standard errors, as if the cases were independent. */
export function estimate(outcomes: Outcome[], metric: Metric): Estimate {
  const values = outcomes.map(METRICS[metric]);
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return {
    mean,
    margin: 1.96 * Math.sqrt(squares / Math.max(1, values.length - 1) / values.length),
  };
}
