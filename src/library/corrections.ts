import { UserError } from '../base/errors';
import { listAt, textAt } from '../base/packed';
import { signatureAt, slotOf } from './authors/pins';
import type { Slot } from './authors/resolve';
import { findArticle } from './catalogue';
import type { LibraryDecisions } from './decisions';
import type { Library } from './library';

/** Something that the user knows better than the rules. */
export type Correction =
  | { kind: 'undoMerge'; record: string }
  | { kind: 'mergeAuthors'; authors: string[] }
  /** The author of `articles` is someone other than the author of the rest. */
  | { kind: 'splitAuthor'; author: string; articles: string[] };

/** The decisions under which the library agrees with the correction. */
export function correct(
  library: Library,
  decisions: LibraryDecisions,
  correction: Correction,
): LibraryDecisions {
  switch (correction.kind) {
    case 'undoMerge': {
      const sides = takeOut(library, correction.record);
      return { ...decisions, differentWorks: [...decisions.differentWorks, sides] };
    }
    case 'mergeAuthors':
      return pin(library, decisions, [merged(library, correction.authors)]);
    case 'splitAuthor':
      return pin(library, decisions, split(library, correction.author, correction.articles));
  }
}

function takeOut({ articles, works, recordIds }: Library, record: string): string[][] {
  const ids = articles
    .map((_, article) => listAt(works, article))
    .filter((work) => work.length > 1)
    .map((work) => Array.from(work, (index) => textAt(recordIds, index)))
    .find((work) => work.includes(record));
  if (!ids)
    throw new UserError(`"${record}" is not a merged record. List the merges for their ids.`);
  const others = ids.filter((id) => id !== record);
  if (others.length === 0) {
    throw new UserError('These records have the very same citation, so they cannot be told apart.');
  }
  return [[record], others];
}

function merged({ people }: Library, authors: string[]): Slot[] {
  const found = new Set(authors.map((author) => people.find(author)));
  if (found.size < 2) throw new UserError('Name two or more different authors to merge.');
  return [...found].flatMap((person) => people.slotsOf(person));
}

function split(library: Library, author: string, articles: string[]): Slot[][] {
  const slots = library.people.slotsOf(library.people.find(author));
  const leaving = articles.map((id) => {
    const article = findArticle(library.articles, id);
    const slot = slots.find((each) => each.article === article);
    if (!slot) throw new UserError(`${id} is not one of this author's articles.`);
    return slot;
  });
  const staying = slots.filter((slot) => !leaving.includes(slot));
  if (leaving.length === 0 || staying.length === 0) {
    throw new UserError('Choose some of the articles of this author, but not all of them.');
  }
  return [staying, leaving];
}

/** Makes each group one person, in place of what was said of those signatures before. */
function pin(library: Library, decisions: LibraryDecisions, groups: Slot[][]): LibraryDecisions {
  const keyOf = ({ article, position }: Slot) => `${article} ${position}`;
  const affected = new Set(groups.flat().map(keyOf));
  const people = groups.map((slots) => slots.map((slot) => signatureAt(library, slot)));
  const kept = decisions.people.filter((person) => {
    const slots = person.map((signature) => slotOf(library, signature));
    if (!slots.some((slot) => slot && affected.has(keyOf(slot)))) return true;
    // Articles that are out of the library for now stay with the person.
    people[0]!.push(...person.filter((_, index) => !slots[index]));
    return false;
  });
  return { ...decisions, people: [...kept, ...people] };
}
