import { append, memoize, placesIn, topIndexes, unique } from '../base/collections';
import { listAt, packLists, type Lists } from '../base/packed';
import { fold, wordsOf } from '../library/fold';
import { bm25 } from './ranking/bm25';
import { articlesWith, frequencyOf } from './space';
import { wordOfStem, type TextIndex } from './text-index';
import { stemOf, tiedWordsOf, untie } from './words';

/** What articles are found by besides their text, as plain data that can be cached. */
export interface Directory {
  /** The words of family names, and years. */
  names: string[];
  /** For each of those, the articles that have it. */
  articles: Lists;
  newestFirst: number[];
}

/** What one typed word can stand for. */
interface Meaning {
  /** Indexed words, the likeliest first. */
  words: number[];
  /** Lists of the articles that have it as a family name or as their year. */
  named: Int32Array[];
  bonus: number;
}

/** A shorter word is not taken for the start of a longer one. */
const SHORTEST_START = 3;
/** Beside 1 for the best match in the text: whoever types a surname most likely means the author. */
const AUTHOR_BONUS = 1;
const YEAR = /^(1[5-9]|20)\d\d$/;

export function directoryOf(
  articles: { year?: number }[],
  familiesOn: (article: number) => string[],
): Directory {
  const byName = new Map<string, number[]>();
  const listsFor = memoize((text: string) =>
    wordsOf(text).map((name) => byName.get(name) ?? byName.set(name, []).get(name)!),
  );
  articles.forEach(({ year }, article) => {
    for (const text of [...familiesOn(article), String(year ?? '')]) {
      for (const list of listsFor(text)) if (list.at(-1) !== article) list.push(article);
    }
  });
  const years = articles.map(({ year }) => year ?? 0);
  return {
    names: [...byName.keys()],
    articles: packLists([...byName.values()]),
    newestFirst: topIndexes(years, years.length),
  };
}

/**
 * Returns a function that lists the articles with every typed word in their text, among their
 * authors' family names or as their year: the best match first, and among equals the newest. A word
 * that no article has is taken as the start of one.
 */
export function searcher(
  articles: { title: string }[],
  index: TextIndex,
  directory: Directory,
): (text: string) => number[] {
  const { names, newestFirst } = directory;
  const { labels } = index.words;
  const namedBy = (name: number) => listAt(directory.articles, name);
  /** "Vitamin" also finds "vitamin D". */
  const tiedTo = new Map<string, number[]>();
  labels.forEach(
    (label, word) => /[ -]/.test(label) && append(tiedTo, stemOf(wordsOf(label)[0]!), word),
  );

  function meaningOf(typed: string): Meaning {
    const stem = stemOf(typed);
    const words = stem ? [wordOfStem(index, stem) ?? [], tiedTo.get(stem) ?? []].flat() : [];
    const named = [placesIn(names).get(typed) ?? []].flat().map(namedBy);
    if (words.length + named.length > 0 || !stem || typed.length < SHORTEST_START) {
      return { words, named, bonus: AUTHOR_BONUS };
    }
    const commoner = (a: number, b: number) =>
      frequencyOf(index.words, b) - frequencyOf(index.words, a);
    return {
      words: startingWith(labels, untie(typed)).sort(commoner),
      named: startingWith(names, typed).map(namedBy),
      bonus: 0,
    };
  }

  function withAll(wanted: Meaning[]): number[] {
    const likeliest = wanted.flatMap(({ words }) => words.slice(0, 1));
    const scores = bm25(index, likeliest);
    const met = new Uint32Array(articles.length);
    wanted.forEach(({ words, named, bonus }, n) => {
      for (const list of named) for (const article of list) scores[article]! += bonus;
      for (const list of [...named, ...words.map((word) => articlesWith(index.words, word))]) {
        for (const article of list) if (met[article] === n) met[article] = n + 1;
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
    if (typed.length === 1 && placesIn(names).has(typed[0]!)) return withAll(typed.map(meaningOf));
    const literal = fold(text.trim());
    return literal
      ? newestFirst.filter((a) => fold(articles[a]!.title).includes(literal))
      : newestFirst;
  };
}

/** `start` holds only letters, digits, spaces and hyphens, none of which is an operator. */
function startingWith(texts: string[], start: string): number[] {
  const pattern = new RegExp(`^${start}`, 'i');
  return [...texts.keys()].filter((n) => pattern.test(texts[n]!));
}
