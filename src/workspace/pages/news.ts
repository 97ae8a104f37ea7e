import { append } from '../../base/collections';
import { UserError } from '../../base/errors';
import type { Task } from '../../base/task';
import { findMe } from '../authors';
import type { Folder } from '../folder';
import { readContents } from '../library-file';
import { taggerOf, type Quotation } from '../mentions';
import { itemCards } from './card';
import { itemFinder, type ItemLink } from './holdings';
import { newestFirst, quotationOf } from './item';
import { arrivalsOf } from './library';

export interface NewsRequest {
  /** In ISO 8601. By default the news are those of the latest import. */
  since?: string;
  /** By default the user. */
  author?: string;
  /** Items to follow besides the author's. */
  items?: string[];
}

export interface News {
  since?: string;
  /** How many articles have come since. The first import is no news. */
  articles: number;
  /** How many of those name a followed item. */
  relevant: number;
  /** How many items are followed. */
  followed: number;
  /** Each article stands once, under the rarest followed item that it names. */
  items: (ItemLink & { articles: number; quotations: Quotation[] })[];
}

/** Files that were stored within this time of each other were imported together. */
const ONE_IMPORT_MS = 30_000;
const [LISTED_ITEMS, LISTED_ARTICLES] = [20, 5];

/** What other people have published about the user's items, among the latest arrivals. */
export async function findNews(folder: Folder, request: NewsRequest, task: Task): Promise<News> {
  const { imports, times } = await arrivalsOf(folder);
  const stored = imports.map(({ time }) => Date.parse(time));
  const latest =
    stored.findLast((time, n) => n === 0 || time - stored[n - 1]! > ONE_IMPORT_MS) ?? 0;
  const since = request.since === undefined ? latest : momentOf(request.since);
  const arrived = [...times.keys()].filter((article) => times[article]! >= since);
  const isFirstImport = arrived.length === times.length;
  if (isFirstImport) return { articles: 0, relevant: 0, followed: 0, items: [] };

  const { articles, people, contents } = await readContents(folder);
  const author = request.author ?? (await findMe(folder))?.id;
  const own = new Set(author === undefined ? [] : people.articlesOf(people.find(author)));
  const itemsOf = await itemFinder(folder, task);
  const named = Object.values(await itemCards(folder, { items: request.items ?? [] }));
  const followed = new Map<string, ItemLink>();
  for (const item of [...[...own].flatMap(itemsOf), ...named]) {
    if (item) followed.set(item.id, { id: item.id, name: item.name, vocabulary: item.vocabulary });
  }

  const naming = new Map<string, number[]>();
  for (const article of arrived.filter((one) => !own.has(one))) {
    for (const { id } of itemsOf(article)) if (followed.has(id)) append(naming, id, article);
  }
  const relevant = new Set<number>();
  const groups = [...naming]
    .sort((a, b) => a[1].length - b[1].length)
    .map(([id, all]) => ({ id, all, own: all.filter((n) => relevant.size < relevant.add(n).size) }))
    .filter((group) => group.own.length > 0)
    .reverse();

  const items: News['items'] = [];
  for (const group of groups.slice(0, LISTED_ITEMS)) {
    const item = followed.get(group.id)!;
    const tag = await taggerOf(folder, item.vocabulary);
    const newest = group.own.sort(newestFirst(articles)).slice(0, LISTED_ARTICLES);
    const quotations = newest.map((n) => quotationOf(contents.at(n), tag, item.id));
    items.push({ ...item, articles: group.all.length, quotations });
  }
  const counts = { articles: arrived.length, relevant: relevant.size, followed: followed.size };
  return { since: new Date(since).toISOString(), ...counts, items };
}

/** Only ISO 8601, since 01/02/2027 means two different days. */
function momentOf(text: string): number {
  const moment = /^\d{4}-\d\d-\d\d(?:T|$)/.test(text) ? Date.parse(text) : NaN;
  if (!Number.isNaN(moment)) return moment;
  throw new UserError(`"${text}" is not a date. Write it as year-month-day, as in 2027-01-31.`);
}
