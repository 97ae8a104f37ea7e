import { memoize } from '../base/collections';
import { checkpoint, type Task } from '../base/task';
import type { ArticleRecord } from '../formats/record';
import { stemOf, tokensOf } from './words';

/** Each article's TF-IDF vector, of unit length, as the rows of a compressed sparse matrix. */
export interface TextIndex {
  stems: string[];
  /** The shortest word with each stem, to show in its place. */
  labels: string[];
  idf: Float32Array;
  /** Article `a` has the entries from `starts[a]` up to `starts[a + 1]`. */
  starts: Uint32Array;
  terms: Uint32Array;
  weights: Float32Array;
}

const TITLE_REPEATS = 2;
const ARTICLES_PER_REPORT = 2000;

export async function indexTexts(articles: ArticleRecord[], task: Task): Promise<TextIndex> {
  const stems: string[] = [];
  const labels: string[] = [];
  const termOfStem = memoize((stem: string) => stems.push(stem) - 1);
  const counts: number[] = [];
  const termOf = memoize((word: string) => {
    const stem = stemOf(word);
    if (!stem) return -1;
    const term = termOfStem(stem);
    if (word.length < (labels[term]?.length ?? Infinity)) labels[term] = word;
    counts[term] ??= 0;
    return term;
  });

  const rows: { terms: Uint32Array; counts: Uint16Array }[] = [];
  for (const [index, article] of articles.entries()) {
    if (index % ARTICLES_PER_REPORT === 0) {
      await checkpoint(task, 'Indexing the text', index / articles.length);
    }
    const met: number[] = [];
    for (const word of tokensOf(textOf(article))) {
      const term = termOf(word);
      if (term >= 0 && counts[term]!++ === 0) met.push(term);
    }
    const row = { terms: new Uint32Array(met), counts: new Uint16Array(met.length) };
    met.forEach((term, n) => {
      row.counts[n] = Math.min(counts[term]!, 0xffff);
      counts[term] = 0;
    });
    rows.push(row);
  }
  return { stems, labels, ...weigh(rows, stems.length) };
}

function textOf({ title, abstract, keywords = [], mesh = [] }: ArticleRecord): string {
  const titles = `${title} `.repeat(TITLE_REPEATS);
  return [titles, abstract, ...keywords, ...mesh.map(({ name }) => name)].join(' ');
}

/** weight = (1 + ln count) × ln(1 + articles / articles with the term), then scaled to length 1. */
function weigh(rows: { terms: Uint32Array; counts: Uint16Array }[], termCount: number) {
  const starts = new Uint32Array(rows.length + 1);
  rows.forEach((row, a) => (starts[a + 1] = starts[a]! + row.terms.length));
  const terms = new Uint32Array(starts.at(-1)!);
  rows.forEach((row, a) => terms.set(row.terms, starts[a]));

  const frequencies = new Float32Array(termCount);
  for (const term of terms) frequencies[term]!++;
  const idf = frequencies.map((frequency) => Math.log(1 + rows.length / frequency));

  const weights = new Float32Array(terms.length);
  rows.forEach((row, a) => {
    const vector = weights.subarray(starts[a], starts[a + 1]);
    let squares = 0;
    for (let n = 0; n < vector.length; n++) {
      vector[n] = (1 + Math.log(row.counts[n]!)) * idf[row.terms[n]!]!;
      squares += vector[n]! ** 2;
    }
    for (let n = 0; n < vector.length; n++) vector[n]! /= Math.sqrt(squares);
  });
  return { idf, starts, terms, weights };
}
