import { append, memoize, topIndexes, unique } from '../base/collections';
import { fold, wordsOf } from '../library/fold';
import type { Ranker } from './ranking/ranker';
import { columnsOf } from './sparse';
import { stemOf, tiedWordsOf, untie } from './words';

/** What one typed word can stand for. */
interface Meaning {
  /** Indexed words, the likeliest first. */
  words: number[];
  /** Articles that have it as a family name or as their year. */
  named: number[];
  bonus: number;
}

/** A shorter word is not taken for the start of a longer one. */
const SHORTEST_START = 3;
/** Beside 1 for the best match in the text: whoever types a surname most likely means the author. */
const AUTHOR_BONUS = 1;
const YEAR = /^(1[5-9]|20)\d\d$/;

/**
 * Returns a function that lists the articles with every typed word in their text, among their
 * authors' family names or as their year: the best match first, and among equals the newest. A word
 * that no article has is taken as the start of one.
 */
export function searcher(
  articles: { title: string; year?: number }[],
  familiesOn: (article: number) => string[],
  ranker: Ranker,
): (text: string) => number[] {
  const byName = new Map<string, number[]>();
  const namesIn = memoize(wordsOf);
  articles.forEach(({ year }, article) => {
    for (const name of familiesOn(article).flatMap(namesIn)) append(byName, name, article);
    if (year) append(byName, String(year), article);
  });
  const years = articles.map(({ year }) => year ?? 0);
  const newestFirst = topIndexes(years, years.length);
  const labels = ranker.evidence.words.labels.map((label) => label.toLowerCase());
  const holdersOf = (word: number) => columnsOf(ranker.holders.words, word);
  const startingWith = (start: string) =>
    [...labels.keys()].filter((n) => labels[n]!.startsWith(start));
  /** "Vitamin" also finds "vitamin D". */
  const tiedTo = new Map<string, number[]>();
  labels.forEach(
    (label, word) => /[ -]/.test(label) && append(tiedTo, stemOf(wordsOf(label)[0]!), word),
  );

  function meaningOf(typed: string): Meaning {
    const stem = stemOf(typed);
    const words = stem ? [ranker.wordOfStem.get(stem) ?? [], tiedTo.get(stem) ?? []].flat() : [];
    const named = byName.get(typed) ?? [];
    if (words.length + named.length > 0 || !stem || typed.length < SHORTEST_START) {
      return { words, named, bonus: AUTHOR_BONUS };
    }
    return {
      words: startingWith(untie(typed)).sort((a, b) => holdersOf(b).length - holdersOf(a).length),
      named: [...byName.keys()].filter((n) => n.startsWith(typed)).flatMap((n) => byName.get(n)!),
      bonus: 0,
    };
  }

  function withAll(wanted: Meaning[]): number[] {
    const scores = ranker.bm25(wanted.flatMap(({ words }) => words.slice(0, 1)));
    const met = new Uint32Array(articles.length);
    wanted.forEach(({ words, named, bonus }, n) => {
      for (const article of new Set(named)) scores[article]! += bonus;
      for (const holders of [named, ...words.map(holdersOf)]) {
        for (const article of holders) if (met[article] === n) met[article] = n + 1;
      }
    });
    return newestFirst
      .filter((a) => met[a] === wanted.length)
      .sort((a, b) => scores[b]! - scores[a]!);
  }

  return (text) => {
    const typed = unique(tiedWordsOf(text));
    const telling = typed.filter((word) => stemOf(word) || YEAR.test(word));
    if (telling.length > 0) return withAll(telling.map(meaningOf));
    // "An" and "So" are family names too.
    if (typed.length === 1 && byName.has(typed[0]!)) return withAll(typed.map(meaningOf));
    const literal = fold(text.trim());
    return literal
      ? newestFirst.filter((a) => fold(articles[a]!.title).includes(literal))
      : newestFirst;
  };
}
