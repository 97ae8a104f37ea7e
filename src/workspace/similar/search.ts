import { directoryOf, searcher } from '../../articles/search';
import type { Task } from '../../base/task';
import { findArticle, namesOn } from '../../library/catalogue';
import type { Library } from '../../library/library';
import { summaryOf, type ArticleSummary } from '../articles';
import { cached } from '../cache';
import type { Folder } from '../folder';
import { libraryStamp, readLibrary, unchanging } from '../library-file';
import { isIdentifier } from './queries';
import { textIndexOf } from './text-index';
import { articlesInTopic, type TopicChoice } from './topics';

/** Each part that is given narrows the search. */
export interface ArticleSearch {
  /** Words, family names and years in any order, or an identifier. */
  text?: string;
  /** A person's id, or the start of a name. */
  author?: string;
  from?: number;
  to?: number;
  topic?: TopicChoice;
  offset?: number;
  limit?: number;
}

export function searchArticles(
  folder: Folder,
  { text = '', author, from, to, topic, offset = 0, limit = 20 }: ArticleSearch,
  task: Task,
): Promise<{ total: number; articles: ArticleSummary[] }> {
  return unchanging(folder, async () => {
    const { articles, people } = await readLibrary(folder);
    const members = topic && (await articlesInTopic(folder, topic, task));
    let found = members && !text.trim() ? members : await matchesOf(folder, text, task);
    const keepOnly = (allowed: Set<number>) => (found = found.filter((a) => allowed.has(a)));
    if (members && found !== members) keepOnly(new Set(members));
    if (author?.trim()) keepOnly(articlesBy(people, author));
    if (from !== undefined) found = found.filter((a) => (articles[a]?.year ?? -Infinity) >= from);
    if (to !== undefined) found = found.filter((a) => (articles[a]?.year ?? Infinity) <= to);
    const page = found.slice(offset, offset + limit).flatMap((article) => articles[article] ?? []);
    return { total: found.length, articles: page.map(summaryOf) };
  });
}

async function matchesOf(folder: Folder, text: string, task: Task): Promise<number[]> {
  const [stamp, library] = [await libraryStamp(folder), await readLibrary(folder)];
  // A bare number may be a PMID, but is more often a year.
  if (isIdentifier(text) && !/^\s*\d{1,4}\s*$/.test(text)) {
    return [findArticle(library.articles, text)];
  }
  const search = await folder.remember('searcher', stamp, async () => {
    const familiesOn = (n: number) => namesOn(library, n).map((name) => name.split(', ', 1)[0]!);
    const directory = await cached(folder, 'directory', stamp, () =>
      Promise.resolve(directoryOf(library.articles, familiesOn)),
    );
    return searcher(library.articles, await textIndexOf(folder, task), directory);
  });
  return search(text);
}

function articlesBy(people: Library['people'], author: string): Set<number> {
  const meant = /#\d|\d{4}-\d{4}/.test(author) ? [people.find(author)] : people.search(author);
  return new Set(meant.flatMap((person) => people.articlesOf(person)));
}
