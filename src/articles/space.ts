import { heightOf, transpose, type Sparse } from './sparse';

/** Articles as TF-IDF vectors over one kind of term, such as words or keywords. */
export interface Space {
  rows: Sparse;
  /** 1 + ln((articles + 1) / articles with the term) */
  idf: Float32Array;
  /** What each article's vector was multiplied by, to give it length 1. */
  scales: Float32Array;
  postings: Postings;
}

/** Term `t` has the entries from `starts[t]` up to `starts[t + 1]`: an article, and its count there. */
interface Postings {
  starts: Uint32Array;
  articles: Uint32Array;
  counts: Uint8ClampedArray;
}

const DAMPED = Float32Array.from({ length: 256 }, (_, count) => 1 + Math.log(count));

/** What a term that occurs `count` times is worth, before its rarity is considered. */
export function damped(count: number): number {
  return DAMPED[Math.min(count, DAMPED.length - 1)]!;
}

/** Weighs counts in place, and scales each row to length 1. `byTerm` is their transpose. */
export function spaceOf(rows: Sparse, byTerm = transpose(rows)): Space {
  const articles = heightOf(rows);
  const counts = new Uint8ClampedArray(byTerm.values);
  const space = {
    rows,
    idf: new Float32Array(rows.width),
    scales: new Float32Array(articles),
    postings: { starts: byTerm.starts, articles: byTerm.columns, counts },
  };
  const weights = new Float32Array(rows.width);
  for (let term = 0; term < rows.width; term++) {
    space.idf[term] = 1 + Math.log((articles + 1) / (frequencyOf(space, term) || 1));
    weights[term] = weightOf(space, term);
  }
  const { starts, columns, values } = rows;
  for (let article = 0; article < articles; article++) {
    const [start, end] = [starts[article]!, starts[article + 1]!];
    let squares = 0;
    for (let at = start; at < end; at++) {
      const value = (values[at] = damped(values[at]!) * weights[columns[at]!]!);
      squares += value * value;
    }
    const scale = (space.scales[article] = 1 / (Math.sqrt(squares) || 1));
    for (let at = start; at < end; at++) values[at]! *= scale;
  }
  return space;
}

/** How many articles have a term. */
export function frequencyOf({ postings: { starts } }: Space, term: number): number {
  return starts[term + 1]! - starts[term]!;
}

export function articlesWith({ postings: { starts, articles } }: Space, term: number): Uint32Array {
  return articles.subarray(starts[term], starts[term + 1]);
}

/** Adds to each article's score `factor` times the weight that a term has in it. */
export function addTerm(scores: Float32Array, space: Space, term: number, factor: number): void {
  const { scales, postings } = space;
  const { starts, articles, counts } = postings;
  const [weight, worths] = [factor * weightOf(space, term), DAMPED];
  for (let at = starts[term]!, end = starts[term + 1]!; at < end; at++) {
    const article = articles[at]!;
    scores[article]! += weight * worths[counts[at]!]! * scales[article]!;
  }
}

/**
 * A term that only one article has can match no other, so it weighs nothing: a misprint or a rare
 * name does not push its article away from all.
 */
function weightOf(space: Space, term: number): number {
  return frequencyOf(space, term) > 1 ? space.idf[term]! : 0;
}
