import { digestOf } from '../../base/digest';
import type { Profiles } from '../senses/profiles';
import {
  addRow,
  columnsOf,
  dot,
  dotRow,
  rowOf,
  selectRows,
  valuesOf,
  type Sparse,
} from '../sparse';
import type { TextIndex } from '../text-index';

export interface Column {
  name: string;
  /** Whether it is one of section III-C of Rakhshani et al., rather than drawn from the text. */
  paper: boolean;
}

/** The sets whose intersection and union are counted: the first article's, and the second's. */
const SET_PAIRS = [
  ['K1', 'K2'],
  ['S1', 'S2'],
  ['S1', 'N2'],
  ['N1', 'S2'],
  ['N1', 'N2'],
];
/** The latent cosine is taken over this many leading dimensions, and over all. */
const DEPTHS = [4, 8, 16, 32];
/** This many coordinates are given one by one, in forms that do not depend on the pair's order. */
const COORDINATES = 8;
/** The coordinates of this many articles identify the latent axes. */
const WITNESSES = 20;

const PAPER_COLUMNS = [
  ...SET_PAIRS.flatMap((sets) => [`|${sets.join(' ∩ ')}|`, `|${sets.join(' ∪ ')}|`]),
  ...['conf(S1, S2)', '|K1|', '|K2|', '|S1|', '|S2|'],
];
const TEXT_COLUMNS = [
  ...['word cosine', 'phrase cosine', 'latent cosine'],
  ...DEPTHS.map((depth) => `latent cosine of ${depth}`),
  ...Array.from({ length: COORDINATES }, (_, n) =>
    ['sum', 'distance', 'product'].map((form) => `latent ${n + 1} ${form}`),
  ).flat(),
];

export const COLUMNS: Column[] = [
  ...PAPER_COLUMNS.map((name) => ({ name, paper: true })),
  ...TEXT_COLUMNS.map((name) => ({ name, paper: false })),
];
export const WORD_COSINE = PAPER_COLUMNS.length;

/** The weights of the Jaccard indexes of `SET_PAIRS`. The paper does not give its own. */
const JACCARD_WEIGHTS = [0, 4 / 9, 2 / 9, 2 / 9, 1 / 9];

/** The paper's baseline, from a row of features. */
export function weightedJaccard(row: Float32Array): number {
  return JACCARD_WEIGHTS.reduce((sum, w, n) => sum + (w * row[2 * n]!) / (row[2 * n + 1] || 1), 0);
}

/** Equal for indexes whose features mean the same: the same columns, on the same latent axes. */
export function basisOf({ latent }: TextIndex): string {
  const witnesses = latent.articles.values.subarray(0, WITNESSES * latent.articles.width);
  const coordinates = witnesses.filter((_, at) => at % latent.articles.width < COORDINATES);
  return digestOf([COLUMNS, Array.from(coordinates, (value) => Math.round(100 * value))]);
}

/**
 * Returns a function that gives a row of `COLUMNS` for one article with each of some others. It takes
 * their places among the profiles.
 */
export function pairFeatures(
  { articles, keywords, senses, neighbours }: Profiles,
  { words, phrases, latent }: TextIndex,
): (first: number, seconds: ArrayLike<number>) => Float32Array {
  const texts = [words, phrases].map(({ rows }) => selectRows(rows, articles));
  const matrices = [keywords, senses, neighbours, ...texts];
  /** The first article's row of each matrix, spread out. */
  const spread = new Map(matrices.map((matrix) => [matrix, new Float32Array(matrix.width)]));
  const setPairs = [
    [keywords, keywords],
    [senses, senses],
    [senses, neighbours],
    [neighbours, senses],
    [neighbours, neighbours],
  ] as const;
  const size = ({ starts }: Sparse, article: number) => starts[article + 1]! - starts[article]!;
  const placeOf = (article: number) => rowOf(latent.articles, articles[article]!);

  function paperFeatures(first: number, second: number): number[] {
    const row: number[] = [];
    for (const [own, other] of setPairs) {
      const has = spread.get(own)!;
      let shared = 0;
      for (const column of columnsOf(other, second)) if (has[column]) shared++;
      row.push(shared, size(own, first) + size(other, second) - shared);
    }
    const [firstSenses, secondSenses] = [size(senses, first), size(senses, second)];
    const secondWeights = valuesOf(senses, second);
    // Equation 2.
    const confidence = columnsOf(senses, second).reduce((sum, sense, n) => {
      const weight = spread.get(senses)![sense]!;
      return weight ? sum + (weight / firstSenses + secondWeights[n]! / secondSenses) / 2 : sum;
    }, 0);
    row.push(confidence, size(keywords, first), size(keywords, second), firstSenses, secondSenses);
    return row;
  }

  function textFeatures(first: number, second: number): number[] {
    const [a, b] = [placeOf(first), placeOf(second)];
    const row = texts.map((rows) => dotRow(spread.get(rows)!, rows, second));
    row.push(dot(a, b));
    let [ab, aa, bb] = [0, 0, 0];
    for (let n = 0; n < DEPTHS.at(-1)!; n++) {
      ab += a[n]! * b[n]!;
      aa += a[n]! ** 2;
      bb += b[n]! ** 2;
      if (DEPTHS.includes(n + 1)) row.push(ab / (Math.sqrt(aa * bb) || 1));
    }
    for (let n = 0; n < COORDINATES; n++) {
      row.push(a[n]! + b[n]!, Math.abs(a[n]! - b[n]!), a[n]! * b[n]!);
    }
    return row;
  }

  return (first, seconds) => {
    for (const [matrix, vector] of spread) addRow(vector, matrix, first, 1);
    const features = new Float32Array(seconds.length * COLUMNS.length);
    for (let n = 0; n < seconds.length; n++) {
      features.set(paperFeatures(first, seconds[n]!), n * COLUMNS.length);
      features.set(textFeatures(first, seconds[n]!), n * COLUMNS.length + PAPER_COLUMNS.length);
    }
    for (const [matrix, vector] of spread) addRow(vector, matrix, first, -1);
    return features;
  };
}
