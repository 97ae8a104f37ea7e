import { memoize, topIndexes, unique } from '../../base/collections';
import { checkpoint, type Task } from '../../base/task';
import { numberKeywords } from '../keywords';
import type { Lexicon, Sense } from '../lexicon/lexicon';
import { columnsOf, frequenciesOf, valuesOf, type Sparse } from '../sparse';
import { stemsOf } from '../words';
import { phraseLabel, wordLabel, wordOfStem, type TextIndex } from '../text-index';
import { categorise, type Categorised } from './categorise';
import { splitKeywords, type Part } from './split';

/** An article of the index. If it has no keywords, its text's weightiest terms stand in. */
export interface Keyworded {
  article: number;
  keywords: string[];
}

const COMPUTED_WORDS = 4;
const COMPUTED_PHRASES = 2;
const ARTICLES_PER_REPORT = 2000;

/** Returns a function that numbers some articles' keywords, and finds their senses. */
export function senseFinder(index: TextIndex, lexicon: Lexicon) {
  const { stems, rows } = index.words;
  const wordsIn = memoize((text: string) =>
    unique(stemsOf(text).flatMap((stem) => wordOfStem(index, stem) ?? [])),
  );
  const parts = new Map<string, Part[]>();
  const lastSeenIn = new Int32Array(stems.length).fill(-1);

  return async (articles: Keyworded[], task: Task) => {
    const { rows: keywords, labels } = numberKeywords(
      articles.map((own) => (own.keywords.length ? own.keywords : computed(index, own.article))),
    );
    const commonestFirst = topIndexes(frequenciesOf(keywords), labels.length);
    const fresh = commonestFirst.map((n) => labels[n]!).filter((label) => !parts.has(label));
    const split = fresh.length > 0 ? await splitKeywords(fresh, lexicon, task) : [];
    fresh.forEach((label, n) => parts.set(label, split[n]!));

    const categorised: Categorised[] = [];
    for (const [n, { article }] of articles.entries()) {
      if (n % ARTICLES_PER_REPORT === 0) {
        await checkpoint(task, 'Choosing the senses of keywords', n / articles.length);
      }
      for (const word of columnsOf(rows, article)) lastSeenIn[word] = article;
      const support = ({ gloss = '' }: Sense, phrase: string) =>
        wordsIn(gloss).filter((w) => lastSeenIn[w] === article && !wordsIn(phrase).includes(w))
          .length;
      const own = Array.from(columnsOf(keywords, n), (keyword) => parts.get(labels[keyword]!)!);
      categorised.push(categorise(own, support));
    }
    return { keywords, categorised };
  };
}

export type SenseFinder = ReturnType<typeof senseFinder>;

function computed(index: TextIndex, article: number): string[] {
  const weightiest = (rows: Sparse, count: number) => topIndexes(valuesOf(rows, article), count);
  const phrases = columnsOf(index.phrases.rows, article);
  return [
    ...weightiest(index.phrases.rows, COMPUTED_PHRASES).map((n) => phraseLabel(index, phrases[n]!)),
    ...weightiest(index.words.rows, COMPUTED_WORDS).map((n) => wordLabel(index, article, n)),
  ];
}
