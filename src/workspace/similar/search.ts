import { searcher } from '../../articles/search';
import type { Task } from '../../base/task';
import { findArticle, namesOn } from '../../library/catalogue';
import { summaryOf, type ArticleSummary } from '../articles';
import type { Folder } from '../folder';
import { libraryStamp, readLibrary } from '../library-file';
import { isIdentifier } from './queries';
import { openRanker, type OpenRanker } from './ranker';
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

export async function searchArticles(
  folder: Folder,
  { text = '', author, from, to, topic, offset = 0, limit = 20 }: ArticleSearch,
  task: Task,
): Promise<{ total: number; articles: ArticleSummary[] }> {
  const open = await openRanker(folder, task);
  const { articles } = open;
  let found = await matchesOf(folder, open, text);
  const keepOnly = (allowed: Set<number>) => (found = found.filter((a) => allowed.has(a)));
  if (topic) {
    const members = await articlesInTopic(folder, topic, task);
    if (text.trim()) keepOnly(new Set(members));
    else found = members;
  }
  if (author?.trim()) keepOnly(await articlesBy(folder, author));
  if (from !== undefined) found = found.filter((a) => (articles[a]!.year ?? -Infinity) >= from);
  if (to !== undefined) found = found.filter((a) => (articles[a]!.year ?? Infinity) <= to);
  const page = found.slice(offset, offset + limit);
  return { total: found.length, articles: page.map((article) => summaryOf(articles[article]!)) };
}

async function matchesOf(folder: Folder, open: OpenRanker, text: string): Promise<number[]> {
  // A bare number may be a PMID, but is more often a year.
  if (isIdentifier(text) && !/^\s*\d{1,4}\s*$/.test(text))
    return [findArticle(open.articles, text)];
  const search = await folder.remember('searcher', await libraryStamp(folder), async () => {
    const library = await readLibrary(folder);
    const familiesOn = (n: number) => namesOn(library, n).map((name) => name.split(', ')[0]!);
    return searcher(library.articles, familiesOn, open.ranker);
  });
  return search(text);
}

async function articlesBy(folder: Folder, author: string): Promise<Set<number>> {
  const { people } = await readLibrary(folder);
  const meant = /#\d|\d{4}-\d{4}/.test(author) ? [people.find(author)] : people.search(author);
  return new Set(meant.flatMap((person) => people.articlesOf(person)));
}
