/** Which articles name which items, as the pages look it up. */
import { append, increment } from '../../base/collections';
import type { Task } from '../../base/task';
import type { Named } from '../../datasets/build';
import type { Folder } from '../folder';
import { itemsByArticle } from '../mentions';
import { fieldsOf } from '../vocabularies';

/** An item, as much as a link to its page needs. */
export interface ItemLink extends Named {
  vocabulary: string;
}

export interface YearCount {
  year: number;
  articles: number;
}

const inverses = new WeakMap<object, Map<string, number[]>>();

/** The articles that name each item, by its id. */
export async function articlesByItem(folder: Folder, vocabulary: string, task: Task) {
  const found = await itemsByArticle(folder, vocabulary, task);
  let inverse = inverses.get(found);
  if (!inverse) {
    inverses.set(found, (inverse = new Map<string, number[]>()));
    for (const [article, items] of found) for (const { id } of items) append(inverse, id, article);
  }
  return inverse;
}

/** Returns a function that gives an article's items, in every field of the library. */
export async function itemFinder(folder: Folder, task: Task) {
  const fields: [string, Map<number, Named[]>][] = [];
  for (const name of await fieldsOf(folder)) {
    fields.push([name, await itemsByArticle(folder, name, task)]);
  }
  return (article: number): ItemLink[] =>
    fields.flatMap(([vocabulary, found]) =>
      (found.get(article) ?? []).map((item) => ({ ...item, vocabulary })),
    );
}

/** The `top` commonest values, each with how often it occurs. Ties keep their order. */
export function commonest<T>(values: Iterable<T>, top: number): [value: T, times: number][] {
  const counts = new Map<T, number>();
  for (const value of values) increment(counts, value);
  return [...counts].sort((a, b) => b[1] - a[1]).slice(0, top);
}

export function commonestItems(items: ItemLink[], top: number) {
  const byId = new Map(items.map((item) => [item.id, item]));
  const ids = items.map(({ id }) => id);
  return commonest(ids, top).map(([id, articles]) => ({ ...byId.get(id)!, articles }));
}

export function countByYear(articles: { year?: number }[]): YearCount[] {
  const years = articles.flatMap(({ year }) => year ?? []);
  return commonest(years, Infinity)
    .map(([year, n]) => ({ year, articles: n }))
    .sort((a, b) => a.year - b.year);
}
