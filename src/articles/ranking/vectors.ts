import { increment } from '../../base/collections';
import { findPhrase } from '../phrases';
import { damped, type Space } from '../space';
import { columnsOf, valuesOf } from '../sparse';
import { BREAK, streamOf } from '../term-stream';
import { wordOfStem, type TextIndex } from '../text-index';

/** The terms that have a weight, in one space. */
export type Vector = Map<number, number>;

export function articleVector({ rows }: Space, article: number): Vector {
  const values = valuesOf(rows, article);
  return new Map(Array.from(columnsOf(rows, article), (term, n) => [term, values[n]!]));
}

export function weightedSum(parts: [Vector, number][]): Vector {
  const sum: Vector = new Map();
  for (const [vector, weight] of parts) {
    for (const [term, value] of vector) increment(sum, term, weight * value);
  }
  return sum;
}

/** The direction of some vectors together, of length 1. */
export function centreOf(vectors: Vector[]): Vector {
  const sum = weightedSum(vectors.map((vector) => [vector, 1]));
  let squares = 0;
  for (const value of sum.values()) squares += value * value;
  return weightedSum([[sum, 1 / (Math.sqrt(squares) || 1)]]);
}

/** A text's words and phrases, as far as the library has them. */
export function textVectors(index: TextIndex, text: string) {
  const stream = streamOf({ title: text });
  const words: Vector = new Map();
  const phrases: Vector = new Map();
  let previous: number | undefined;
  for (const typed of stream.words) {
    const word =
      typed === BREAK ? undefined : wordOfStem(index, stream.stems[stream.termOfWord[typed]!]!);
    if (word !== undefined) {
      increment(words, word);
      const phrase = previous === undefined ? -1 : findPhrase(index.phrases, previous, word);
      if (phrase >= 0) increment(phrases, phrase);
    }
    previous = word;
  }
  const weighed = (counts: Vector, { idf }: Space) =>
    centreOf([new Map([...counts].map(([term, count]) => [term, damped(count) * idf[term]!]))]);
  return { words: weighed(words, index.words), phrases: weighed(phrases, index.phrases) };
}
