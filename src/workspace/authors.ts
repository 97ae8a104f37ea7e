import type { Person } from '../library/authors/people';
import { signatureAt, slotOf } from '../library/authors/pins';
import { summaryOf, type ArticleSummary } from './articles';
import type { Folder } from './folder';
import { readLibrary } from './library-file';
import { changeSettings, readSettings } from './settings';

/** The authors whose names fit the text, or all of them, most prolific first. */
export async function searchAuthors(
  folder: Folder,
  { text = '', top = 20 }: { text?: string; top?: number },
): Promise<Person[]> {
  const { people } = await readLibrary(folder);
  return people.search(text, top).map((person) => people.describe(person));
}

/** An author, and their articles from the newest. */
export async function showAuthor(
  folder: Folder,
  { author }: { author: string },
): Promise<{ author: Person; articles: ArticleSummary[] }> {
  const { articles, people } = await readLibrary(folder);
  const person = people.find(author);
  const own = people.articlesOf(person).map((index) => summaryOf(articles[index]!));
  return { author: people.describe(person), articles: own.reverse() };
}

export async function chooseMe(folder: Folder, { author }: { author: string }): Promise<Person> {
  const library = await readLibrary(folder);
  const { people } = library;
  const person = people.find(author);
  await changeSettings(folder, (settings) => {
    settings.me = signatureAt(library, people.slotsOf(person)[0]!);
  });
  return people.describe(person);
}

/** The user, if they have said who they are and that article is in the library. */
export async function findMe(folder: Folder): Promise<Person | undefined> {
  const { me } = await readSettings(folder);
  if (!me) return undefined;
  const library = await readLibrary(folder);
  const slot = slotOf(library, me);
  const person = slot && library.people.at(slot);
  return person === undefined ? undefined : library.people.describe(person);
}
