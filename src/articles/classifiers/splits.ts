import { UserError } from '../../base/errors';
import { seededRandom, shuffle } from '../../base/random';
import { count } from '../../base/wording';
import type { PairTable } from '../pairs/table';
import type { Samples } from './contract';

const PARTS = ['training', 'validation', 'test'] as const;
export type Part = (typeof PARTS)[number];

/** The rows of a pair table that each part holds, shuffled. */
export type Split = Record<Part, number[]>;

const LEAST_PAIRS = 20;

/**
 * 60%, 20% and 20%. The paper splits by pair, so an article is on both sides. By article, a pair
 * belongs to the part that holds both of its articles, and one that spans two parts is left out.
 */
export function splitPairs(table: PairTable, by: 'pair' | 'article', seed: number): Split {
  const { first, second, labels } = table;
  const random = seededRandom(seed);
  const rows = shuffle([...labels.keys()], random);
  const units = by === 'pair' ? rows : shuffle([...new Set([...first, ...second])], random);
  const parts = new Map(
    units.map((unit, n) => [unit, PARTS[Math.max(0, Math.floor((5 * n) / units.length) - 2)]!]),
  );
  const split: Split = { training: [], validation: [], test: [] };
  for (const row of rows) {
    const part = parts.get(by === 'pair' ? row : first[row]!)!;
    if (by === 'pair' || part === parts.get(second[row]!)) split[part].push(row);
  }

  if (table.statistics.journals.length < 2) {
    throw new UserError(
      'The classifier learns from which journal each article is in. Import articles from at least two journals.',
    );
  }
  if (PARTS.some((part) => split[part].length < LEAST_PAIRS)) {
    throw new UserError(
      `The library has only ${count(rows.length, 'pair')} of articles with a keyword or a concept in common, too few to learn from and test on. Import more articles.`,
    );
  }
  if (new Set(split.training.map((row) => labels[row])).size < 2) {
    throw new UserError(
      'The pairs of articles are all similar or all dissimilar by their journals, so there is nothing to learn. Import more articles, or change which journals are related.',
    );
  }
  return split;
}

export function samplesOf(table: PairTable, rows: number[], features: 'all' | 'paper'): Samples {
  const { columns } = table;
  const kept = [...columns.keys()].filter((n) => features === 'all' || columns[n]!.paper);
  const values = new Float32Array(rows.length * kept.length);
  let at = 0;
  for (const row of rows) {
    for (const column of kept) values[at++] = table.features[row * columns.length + column]!;
  }
  return { width: kept.length, values, labels: Uint8Array.from(rows, (row) => table.labels[row]!) };
}
