import type { TextIndex } from '../text-index';

const K1 = 1.2;
const B = 0.75;

/**
 * Each article's Okapi BM25 score for some words, scaled to at most 1: the sum of
 * idf × count / (count + k₁ (1 − b + b × length / mean length)).
 */
export function bm25({ words }: TextIndex, asked: Iterable<number>): Float32Array {
  const { idf, relativeLengths, postings } = words;
  const { starts, articles, counts } = postings;
  const scores = new Float32Array(relativeLengths.length);
  let best = 0;
  for (const word of asked) {
    const rarity = idf[word]! - 1;
    for (let at = starts[word]!, end = starts[word + 1]!; at < end; at++) {
      const article = articles[at]!;
      const halfway = K1 * (1 - B + B * relativeLengths[article]!);
      scores[article]! += (rarity * counts[at]!) / (counts[at]! + halfway);
      if (scores[article]! > best) best = scores[article]!;
    }
  }
  for (let article = 0; article < scores.length; article++) scores[article]! /= best || 1;
  return scores;
}
