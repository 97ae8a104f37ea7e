import { topIndexes } from '../base/collections';
import { type Random, shuffle } from '../base/random';
import type { Task } from '../base/task';
import { type Dataset, sequenceOf, usersPerItem } from '../datasets/dataset';
import { type Split, splitAtYear, splitLastRows } from '../datasets/split';
import type { Scorer } from './contract';

/** A user's past, and the ranked items that they then took up for the first time. */
export interface Case {
  sequence: Int32Array;
  wanted: Set<number>;
}

export interface Validation {
  past: Dataset;
  cases: Case[];
  /** 1 for each item that is ranked. */
  ranked: Uint8Array;
}

/** With fewer cases a score is mostly noise; more would only cost time. */
const [LEAST_CASES, MOST_CASES] = [100, 3000];
/** The newest years are held out until they have this share of the rows. */
const HELD_OUT = 0.05;

/**
 * Holds out the newest years, or without years each user's last row, if that gives enough cases.
 * The most popular fiftieth of the items, at most 50, is not ranked: a model scores well on those
 * before it has learned anything about anyone.
 */
export function holdOut(dataset: Dataset, random: Random): Validation | undefined {
  const years = dataset.year.toSorted();
  const year = years[Math.floor(years.length * (1 - HELD_OUT))]!;
  // A cut that leaves less than half of the rows says little about the whole.
  const dated = year > years[years.length >> 1]!;
  const split = dated ? splitAtYear(dataset, year) : splitLastRows(dataset);
  const validation = validationOf(split, Math.min(50, Math.floor(dataset.items.length / 50)));
  if (validation.cases.length < LEAST_CASES) return undefined;
  return { ...validation, cases: shuffle(validation.cases, random).slice(0, MOST_CASES) };
}

/** Ranks the items that are known in the past, except that many of the most popular. */
export function validationOf({ past, future }: Split, withoutPopular: number): Validation {
  const users = usersPerItem(past);
  const ranked = Uint8Array.from(users, (count) => Number(count > 0));
  for (const item of topIndexes(users, withoutPopular)) ranked[item] = 0;
  const cases = past.users.flatMap((_, user) => {
    const sequence = sequenceOf(past, user);
    const taken = sequenceOf(future, user).filter((item) => isNew(item, sequence, ranked));
    return sequence.length > 0 && taken.length > 0 ? { sequence, wanted: new Set(taken) } : [];
  });
  return { past, cases, ranked };
}

function isNew(item: number, sequence: Int32Array, ranked: Uint8Array): boolean {
  return ranked[item] === 1 && !sequence.includes(item);
}

/** The mean NDCG@10 over the cases, among the items that are new to each. */
export async function ndcgAt10(score: Scorer, { cases, ranked }: Validation, task: Task) {
  const gain = (hits: boolean[]) =>
    hits.reduce((sum, hit, rank) => sum + (hit ? 1 / Math.log2(rank + 2) : 0), 0);
  let total = 0;
  const take = (index: number, scores: Float32Array) => {
    const { sequence, wanted } = cases[index]!;
    const top = topIndexes(scores, 10, (item) => isNew(item, sequence, ranked));
    const ideal = Array<boolean>(Math.min(10, wanted.size)).fill(true);
    total += gain(top.map((item) => wanted.has(item))) / gain(ideal);
  };
  const sequences = cases.map(({ sequence }) => sequence);
  await score(sequences, take, task);
  return total / cases.length;
}
