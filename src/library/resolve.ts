import { digestOf } from '../base/digest';
import type { ArticleRecord } from '../formats/record';
import { slotFinder } from './authors/pins';
import { resolveAuthors } from './authors/resolve';
import type { LibraryDecisions } from './decisions';
import { findWorks } from './duplicates/works';
import { articlesOf, type Library } from './library';

/** Raise it when the rules for duplicates or authors change, so that stored results are redone. */
const RULES = 1;

/** What a library's articles and authors depend on, besides its records. */
export function basisOf({ differentWorks, people }: LibraryDecisions): string {
  return digestOf([RULES, differentWorks, people]);
}

/** Works out which records are one article, and which names are one person. */
export function resolveLibrary(records: ArticleRecord[], decisions: LibraryDecisions): Library {
  const works = findWorks(records, decisions.differentWorks);
  const articles = articlesOf(records, works);
  const findSlot = slotFinder({ records, works, articles });
  const pins = decisions.people.map((person) => person.flatMap((each) => findSlot(each) ?? []));
  return { records, works, articles, authorship: resolveAuthors(articles, pins) };
}
