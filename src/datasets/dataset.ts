import { groupIndexes, memoizeWeakly } from '../base/collections';
import { digestOf } from '../base/digest';
import type { Interactions } from '../formats/interactions';
import { readInteractions } from '../formats/interactions';
import type { Problem, Source } from '../formats/source';
import type { Knowledge } from './knowledge';

/** One entry a row in each column. Items and articles are indexes into a dataset's tables. */
export interface Columns {
  item: Int32Array;
  rating: Float32Array;
  /** 0 where unknown. */
  year: Int16Array;
  /** -1 where unknown. */
  article: Int32Array;
}

/** Who studied what. Each user's rows stand together, in time order. */
export interface Dataset extends Columns {
  users: string[];
  /** A name is the id itself where no other is known. */
  userNames: string[];
  items: string[];
  itemNames: string[];
  articles: string[];
  /** User `u` has the rows from `starts[u]` up to `starts[u + 1]`. */
  starts: Int32Array;
  knowledge?: Knowledge;
}

/** Reads any CSV with `user` and `item` columns. Throws a `UserError` if the file is not one. */
export function readDataset(source: Source): { dataset: Dataset; problems: Problem[] } {
  const { interactions, problems } = readInteractions(source);
  return { dataset: arrange(interactions), problems };
}

/** Groups rows by user and sorts them by year, except for users who have an undated row. */
export function arrange({ user, ...table }: Interactions): Dataset {
  const { starts, members: order } = groupIndexes(user, table.users.length);
  const { year } = table;
  for (let u = 0; u < table.users.length; u++) {
    const rows = order.subarray(starts[u], starts[u + 1]);
    const unordered = rows.some((row, i) => i > 0 && year[row]! < year[rows[i - 1]!]!);
    if (unordered && rows.every((row) => year[row]! > 0)) {
      rows.sort((a, b) => year[a]! - year[b]! || a - b);
    }
  }
  return { ...table, starts, ...takeRows(table, order) };
}

/** The given rows of each column, in the given order. */
export function takeRows(columns: Columns, rows: ArrayLike<number>): Columns {
  const take = <T extends Columns[keyof Columns]>(from: T, into: T) => {
    for (let i = 0; i < rows.length; i++) into[i] = from[rows[i]!]!;
    return into;
  };
  return {
    item: take(columns.item, new Int32Array(rows.length)),
    rating: take(columns.rating, new Float32Array(rows.length)),
    year: take(columns.year, new Int16Array(rows.length)),
    article: take(columns.article, new Int32Array(rows.length)),
  };
}

/** The rows that `keep` accepts. The tables stay whole, so indexes mean the same in both. */
export function filterRows(
  dataset: Dataset,
  keep: (row: number, user: number) => boolean,
): Dataset {
  const rows: number[] = [];
  const starts = new Int32Array(dataset.starts.length);
  for (let user = 0; user < dataset.users.length; user++) {
    for (let row = dataset.starts[user]!; row < dataset.starts[user + 1]!; row++) {
      if (keep(row, user)) rows.push(row);
    }
    starts[user + 1] = rows.length;
  }
  return { ...dataset, starts, ...takeRows(dataset, rows) };
}

/** A user's items, oldest first, as a view of the dataset's column. */
export function sequenceOf(dataset: Dataset, user: number): Int32Array {
  return dataset.item.subarray(dataset.starts[user], dataset.starts[user + 1]);
}

/** For each row, whose it is. */
export function usersOfRows({ users, starts, item }: Dataset): Int32Array {
  const owners = new Int32Array(item.length);
  users.forEach((_, user) => owners.fill(user, starts[user], starts[user + 1]));
  return owners;
}

/** For each item, how many different users have it. */
export function usersPerItem(dataset: Dataset): Int32Array {
  const counts = new Int32Array(dataset.items.length);
  const lastUser = new Int32Array(dataset.items.length).fill(-1);
  for (let user = 0; user < dataset.users.length; user++) {
    for (const item of sequenceOf(dataset, user)) {
      if (lastUser[item] !== user) counts[item]!++;
      lastUser[item] = user;
    }
  }
  return counts;
}

/** The newest year of any row, or 0 if none is dated. */
export function latestYear(dataset: Dataset): number {
  return dataset.year.reduce((latest, year) => Math.max(latest, year), 0);
}

/** Stays the same for the same items in the same sequences and years. */
export const digestOfRows = memoizeWeakly(({ items, starts, item, year }: Dataset) => {
  const bytesOf = (column: Int32Array | Int16Array) =>
    new Uint8Array(column.buffer, column.byteOffset, column.byteLength);
  return digestOf([items, ...[starts, item, year].map((column) => digestOf(bytesOf(column)))]);
});
