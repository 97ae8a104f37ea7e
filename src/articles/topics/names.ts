import { groupBy, increment, topIndexes } from '../../base/collections';
import { frequencyOf, type Space } from '../space';
import { heightOf } from '../sparse';
import { BREAK, streamOf } from '../term-stream';
import { phraseLabel, type TextIndex } from '../text-index';
import { stemsOf } from '../words';

interface Candidate {
  label: string;
  score: number;
}

const TERMS = 8;
const CANDIDATES = 30;
const TITLES = 300;
const PHRASE_BONUS = 1.8;
const KEYWORD_BONUS = 1.3;
/** A term that more than this share of the other articles have sets nothing apart. */
const COMMONPLACE = 0.8;
/** What a term that is in none of the titles keeps of its worth. */
const UNTITLED = 0.01;
/** A phrase takes on a word that stands beside it in more than this share of its titles. */
const COMPLETING = 0.6;
/** Titles of every subject have them. */
const EMPTY_WORDS = new Set(
  stemsOf(`effect induced controlled based like associated analysis approach evidence role impact
    evaluation application system properties high low`),
);

/**
 * Returns a function that gives the words, phrases and keywords that best set some articles apart:
 * those that many of them have, in their titles above all, and few others do. No two share a word.
 */
export function termFinder(index: TextIndex, titles: string[]): (articles: number[]) => string[] {
  const { words, phrases, keywords } = index;
  const wholeKeywords = kindOf(keywords, KEYWORD_BONUS, (n) => keywords.labels[n]!);
  const kinds = [
    kindOf(words, 1, (word) => words.labels[word]!),
    kindOf(phrases, PHRASE_BONUS, (phrase) => phraseLabel(index, phrase)),
    // A keyword of one word is among the words already, in a better case.
    (articles: number[]) => wholeKeywords(articles).filter(({ label }) => label.includes(' ')),
  ];
  return (articles) => {
    const candidates = kinds
      .flatMap((kind) => kind(articles))
      .filter(({ label }) => !stemsOf(label).every((stem) => EMPTY_WORDS.has(stem)))
      .map(titleReader(articles.slice(0, TITLES).map((article) => titles[article]!)))
      .sort((a, b) => b.score - a.score);
    const said = new Set<string>();
    const terms: string[] = [];
    for (const { label } of candidates) {
      const stems = stemsOf(label);
      if (stems.length === 0 || stems.some((stem) => said.has(stem))) continue;
      for (const stem of stems) said.add(stem);
      if (terms.push(label) === TERMS) break;
    }
    return terms;
  };
}

function kindOf(space: Space, bonus: number, labelOf: (term: number) => string) {
  const { starts, columns, width } = space.rows;
  const here = new Uint32Array(width);
  return (articles: number[]): Candidate[] => {
    const terms: number[] = [];
    for (const article of articles) {
      for (let at = starts[article]!, end = starts[article + 1]!; at < end; at++) {
        if (here[columns[at]!]!++ === 0) terms.push(columns[at]!);
      }
    }
    const others = heightOf(space.rows) - articles.length;
    const scores = terms.map((term) => {
      const own = here[term]!;
      const all = frequencyOf(space, term);
      here[term] = 0;
      // The share of these articles that have it, times the share of its articles that are these.
      return all - own > COMMONPLACE * others ? 0 : (own / articles.length) * (own / (all + 2));
    });
    return topIndexes(scores, CANDIDATES, (n) => scores[n]! > 0).map((n) => ({
      label: labelOf(terms[n]!),
      score: bonus * Math.sqrt(scores[n]!),
    }));
  };
}

/**
 * Returns a function that judges a candidate by these titles. "Cosmic microwave" is completed to
 * "cosmic microwave background". What seldom ends a phrase, as "molecular", is no noun, and loses.
 */
function titleReader(titles: string[]): (candidate: Candidate) => Candidate {
  const { words, termOfWord, stems, labels } = streamOf({ title: titles.join('.') });
  const terms = Array.from(words, (word) => (word === BREAK ? BREAK : termOfWord[word]!));
  const placesOf = groupBy(terms.keys(), (at) => terms[at]!);
  const inLowerCase = (term: number) =>
    labels[term]!.replace(/^[A-Z][a-z]+$/, (w) => w.toLowerCase());

  return ({ label, score }) => {
    const own = stemsOf(label).map((stem) => stems.indexOf(stem));
    const starts = own.includes(-1)
      ? []
      : (placesOf.get(own[0]!) ?? []).filter((at) =>
          own.every((term, n) => terms[at + n] === term),
        );
    const usualAt = (offset: number) => {
      const counts = new Map<number, number>();
      for (const start of starts) increment(counts, terms[start + offset] ?? BREAK);
      const usual = [...counts].find(([, n]) => n > Math.max(2, COMPLETING * starts.length))?.[0];
      return usual === undefined || usual === BREAK || own.length !== 2 ? [] : [usual];
    };
    const [before, after] = [usualAt(-1), usualAt(own.length)];
    const ends = starts.filter((at) => terms[at + own.length + after.length] === BREAK).length;
    // One stem can be two words, "transit" and "transition", and the titles know which is meant.
    const respelled = own.length === 1 && starts.length > 0 && label === label.toLowerCase();
    const middle = respelled ? inLowerCase(own[0]!) : label;
    return {
      label: [...before.map(inLowerCase), middle, ...after.map(inLowerCase)].join(' '),
      score: score * Math.sqrt(UNTITLED + ends / titles.length),
    };
  };
}
