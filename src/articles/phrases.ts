import { packTexts, type Texts } from '../base/packed';
import type { Sparse } from './sparse';
import { BREAK, FIELDS, type TermStream } from './term-stream';

/** Pairs of adjacent terms that at least two articles have, in order of their first term. */
export interface Phrases {
  firsts: Uint32Array;
  seconds: Uint32Array;
  /** The two words with which it is usually written, as indexes into `spellings`. */
  leaders: Uint32Array;
  followers: Uint32Array;
  spellings: Texts;
}

/** An occurrence of two adjacent words is these numbers. */
const LEADER = 0;
const FOLLOWER = 1;
const ARTICLE = 2;
const PAIR = 3;

/** The phrases, and for each the articles that have it and how often. */
export function countPhrases(stream: TermStream): { phrases: Phrases; byPhrase: Sparse } {
  const { termOfWord, stems, spellings } = stream;
  const { starts, pairs } = pairsByFirstTerm(stream);
  const firsts: number[] = [];
  const seconds: number[] = [];
  const postings = [0];
  const columns = new Uint32Array(starts.at(-1)!);
  const values = new Float32Array(columns.length);
  const ballot = new Ballot(columns.length >> 1, pairs);
  // By second term, for the first term at hand.
  const frequency = new Uint32Array(stems.length);
  const latest = new Int32Array(stems.length).fill(-1);
  const phraseOf = new Int32Array(stems.length);
  const entry = new Int32Array(stems.length);

  for (let first = 0; first < stems.length; first++) {
    const [from, to] = [PAIR * starts[first]!, PAIR * starts[first + 1]!];
    const met: number[] = [];
    for (let at = from; at < to; at += PAIR) {
      const second = termOfWord[pairs[at + FOLLOWER]!]!;
      if (latest[second] === pairs[at + ARTICLE]) continue;
      latest[second] = pairs[at + ARTICLE]!;
      if (frequency[second]!++ === 0) met.push(second);
    }
    for (const second of met) {
      latest[second] = -1;
      if (frequency[second]! < 2) continue;
      phraseOf[second] = firsts.push(first) - 1;
      seconds.push(second);
      entry[second] = postings.at(-1)! - 1;
      postings.push(postings.at(-1)! + frequency[second]!);
    }
    for (let at = from; at < to; at += PAIR) {
      const second = termOfWord[pairs[at + FOLLOWER]!]!;
      if (frequency[second]! < 2) continue;
      const article = pairs[at + ARTICLE]!;
      if (latest[second] !== article) columns[++entry[second]!] = article;
      latest[second] = article;
      values[entry[second]!]!++;
      ballot.vote(phraseOf[second]!, at);
    }
    for (const second of met) {
      latest[second] = -1;
      frequency[second] = 0;
    }
  }
  const byPhrase = {
    starts: new Uint32Array(postings),
    columns: columns.subarray(0, postings.at(-1)),
    values: values.subarray(0, postings.at(-1)),
    width: (stream.starts.length - 1) / FIELDS,
  };
  const winners = ballot.winners.subarray(0, firsts.length);
  const phrases = {
    firsts: new Uint32Array(firsts),
    seconds: new Uint32Array(seconds),
    leaders: winners.map((at) => pairs[at + LEADER]!),
    followers: winners.map((at) => pairs[at + FOLLOWER]!),
    spellings: packTexts(spellings),
  };
  return { phrases, byPhrase };
}

/** The number of a phrase, or -1. */
export function findPhrase({ firsts, seconds }: Phrases, first: number, second: number): number {
  let [low, high] = [0, firsts.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (firsts[middle]! < first) low = middle + 1;
    else high = middle;
  }
  for (; firsts[low] === first; low++) if (seconds[low] === second) return low;
  return -1;
}

/** A counting sort of all adjacent words. Those of one first term stay in order of their articles. */
function pairsByFirstTerm({ words, termOfWord, starts: fields, stems }: TermStream) {
  const starts = new Uint32Array(stems.length + 1);
  for (let at = 1; at < words.length; at++) {
    if (words[at - 1] !== BREAK && words[at] !== BREAK) starts[termOfWord[words[at - 1]!]! + 1]!++;
  }
  for (let term = 0; term < stems.length; term++) starts[term + 1]! += starts[term]!;
  const free = starts.slice();
  const pairs = new Uint32Array(PAIR * starts.at(-1)!);
  for (let article = 0, at = 1; at < words.length; article++) {
    for (const end = fields[FIELDS * (article + 1)]!; at < end; at++) {
      if (words[at - 1] === BREAK || words[at] === BREAK) continue;
      const place = PAIR * free[termOfWord[words[at - 1]!]!]!++;
      pairs[place + LEADER] = words[at - 1]!;
      pairs[place + FOLLOWER] = words[at]!;
      pairs[place + ARTICLE] = article;
    }
  }
  return { starts, pairs };
}

/** Finds an occurrence of each phrase's usual wording, by Boyer and Moore's majority vote. */
class Ballot {
  readonly winners: Uint32Array;
  private readonly leads: Uint32Array;

  constructor(
    phrases: number,
    private readonly pairs: Uint32Array,
  ) {
    this.winners = new Uint32Array(phrases);
    this.leads = new Uint32Array(phrases);
  }

  vote(phrase: number, at: number): void {
    const { winners, leads, pairs } = this;
    if (leads[phrase] === 0) winners[phrase] = at;
    const winner = winners[phrase]!;
    const agrees =
      pairs[winner + LEADER] === pairs[at + LEADER] &&
      pairs[winner + FOLLOWER] === pairs[at + FOLLOWER];
    leads[phrase]! += agrees ? 1 : -1;
  }
}
