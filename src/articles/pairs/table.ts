import { append } from '../../base/collections';
import { seededRandom, type Random } from '../../base/random';
import { checkpoint, type Task } from '../../base/task';
import { sampleOf } from '../sample';
import type { Profiler, Profiles } from '../senses/profiles';
import { columnsOf, frequenciesOf, transpose, type Sparse } from '../sparse';
import type { TextIndex } from '../text-index';
import { COLUMNS, pairFeatures, weightedJaccard, WORD_COSINE, type Column } from './features';
import type { Journals } from './journals';

/** The columns of the paper's Table I. A pair counts under the first that it has. */
export const INTERSECTIONS = ['K1 ∩ K2', 'S1 ∩ S2', '(S1 ∩ N2) ∪ (N1 ∩ S2)', 'N1 ∩ N2'] as const;

/** Pairs of articles with an intersection of keywords, senses or neighbours. */
export interface PairTable {
  /** The size of the library, whose articles `first` and `second` index. */
  articles: number;
  /** Which of the two comes first is drawn at random, so that the order of import says nothing. */
  first: Uint32Array;
  second: Uint32Array;
  /** Row-major: a row of `columns` for each pair. */
  features: Float32Array;
  columns: Column[];
  /** 1 for the same journal or related ones. */
  labels: Uint8Array;
  /** Indexes into `INTERSECTIONS`. */
  kinds: Uint8Array;
  /** The paper's baseline. It calls a pair similar if this is above 0. */
  jaccard: Float32Array;
  /** Of the TF-IDF vectors of their words. */
  cosine: Float32Array;
  statistics: {
    journals: Journals['journals'];
    /** Those with a journal, or a sample of them in a large library. */
    pairedArticles: number;
    /** These are all counted among the paired articles. */
    articlesWithSenses: number;
    senses: number;
    neighbours: number;
    /** Before `maxPairs` applies; and the same by kind. */
    pairs: number;
    byKind: number[];
  };
}

export interface Sampling {
  maxPairs: number;
  seed: number;
}

/** Pairs grow with the square of the articles, and this many give millions. */
const MOST_ARTICLES = 6000;
const ARTICLES_PER_REPORT = 200;

export async function tabulatePairs(
  profile: Profiler,
  index: TextIndex,
  { journals, scopes }: Journals,
  { maxPairs, seed }: Sampling,
  task: Task,
): Promise<PairTable> {
  const random = seededRandom(seed);
  const labelled = [...scopes.keys()].filter((article) => scopes[article]! >= 0);
  const paired = sampleOf(labelled.length, MOST_ARTICLES, random).map((n) => labelled[n]!);
  const profiles = await profile(paired, task);
  await checkpoint(task, 'Pairing articles');
  const { pairs, byKind } = samplePairs(profiles, maxPairs, random);

  const byFirst = new Map<number, Pair[]>();
  for (const pair of pairs) append(byFirst, pair.first, pair);
  const featuresOf = pairFeatures(profiles, index);
  const features = new Float32Array(pairs.length * COLUMNS.length);
  const rows: Pair[] = [];
  for (const [n, [first, own]] of [...byFirst].entries()) {
    if (n % ARTICLES_PER_REPORT === 0) await checkpoint(task, 'Comparing pairs', n / byFirst.size);
    const seconds = own.map(({ second }) => second);
    features.set(featuresOf(first, seconds), rows.length * COLUMNS.length);
    for (const { second, kind } of own) {
      rows.push({ first: paired[first]!, second: paired[second]!, kind });
    }
  }

  const used = (matrix: Sparse) => frequenciesOf(matrix).filter(Boolean).length;
  const rowAt = (n: number) => features.subarray(n * COLUMNS.length, (n + 1) * COLUMNS.length);
  return {
    articles: scopes.length,
    first: Uint32Array.from(rows, ({ first }) => first),
    second: Uint32Array.from(rows, ({ second }) => second),
    features,
    columns: COLUMNS,
    labels: Uint8Array.from(rows, ({ first, second }) => Number(scopes[first] === scopes[second])),
    kinds: Uint8Array.from(rows, ({ kind }) => kind),
    jaccard: Float32Array.from(rows, (_, n) => weightedJaccard(rowAt(n))),
    cosine: Float32Array.from(rows, (_, n) => rowAt(n)[WORD_COSINE]!),
    statistics: {
      journals,
      pairedArticles: paired.length,
      articlesWithSenses: paired.filter((_, n) => columnsOf(profiles.senses, n).length > 0).length,
      senses: used(profiles.senses),
      neighbours: used(profiles.neighbours),
      pairs: byKind.reduce((sum, count) => sum + count),
      byKind,
    },
  };
}

interface Pair {
  first: number;
  second: number;
  kind: number;
}

/** Counts every pair of profiles that intersects, and keeps an even sample of them in a reservoir. */
function samplePairs(
  { articles, keywords, senses, neighbours }: Profiles,
  most: number,
  random: Random,
) {
  const [K, S, N] = [keywords, senses, neighbours].map((rows) => ({
    rows,
    holders: transpose(rows),
  }));
  // From the lowest kind to the highest, which overwrites it.
  const links = [
    [N!, N!, 3],
    [S!, N!, 2],
    [N!, S!, 2],
    [S!, S!, 1],
    [K!, K!, 0],
  ] as const;
  const kinds = new Int8Array(articles.length);
  const byKind = INTERSECTIONS.map(() => 0);
  const pairs: Pair[] = [];
  let seen = 0;
  for (let a = 0; a < articles.length; a++) {
    kinds.fill(-1);
    for (const [own, other, kind] of links) {
      for (const column of columnsOf(own.rows, a)) {
        const { starts, columns } = other.holders;
        for (let at = starts[column]!; columns[at]! < a && at < starts[column + 1]!; at++) {
          kinds[columns[at]!] = kind;
        }
      }
    }
    for (let b = 0; b < a; b++) {
      const kind = kinds[b]!;
      if (kind < 0) continue;
      byKind[kind]!++;
      const place = ++seen <= most ? seen - 1 : Math.floor(random() * seen);
      if (place >= most) continue;
      const [first, second] = random() < 0.5 ? [a, b] : [b, a];
      pairs[place] = { first, second, kind };
    }
  }
  return { pairs, byKind };
}
