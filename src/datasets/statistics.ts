import { type Dataset, latestYear, usersPerItem } from './dataset';

/** The SeEn paper's Tables 4 and 6 and its Figures 4 and 5. Table 5 is a build's `unfiltered`. */
export interface Statistics {
  rows: number;
  users: number;
  items: number;
  sequenceLength: { least: number; most: number; mean: number };
  years?: { first: number; last: number };
  /** The paper's 1 − rows / (users × items). It counts repeats, so it can fall below 0. */
  sparsity: number;
  /** The share of (user, item) pairs that have no row. */
  emptyPairs: number;
  /** Figure 4: every item with its users and rows, most users first. */
  longTail: { item: string; name: string; users: number; rows: number }[];
  /** Figure 5: the share of all rows that the 1%, 5% and 10% of items with most rows hold. */
  concentration: { percent: number; share: number }[];
}

export function statisticsOf(dataset: Dataset): Statistics {
  const { items, itemNames, starts, users } = dataset;
  const rows = dataset.item.length;
  const share = (part: number, whole: number) => (whole === 0 ? 0 : part / whole);
  const sum = (counts: Int32Array) => counts.reduce((total, count) => total + count, 0);

  const lengths = starts.subarray(1).map((end, user) => end - starts[user]!);
  lengths.sort();
  const itemUsers = usersPerItem(dataset);
  const itemRows = new Int32Array(items.length);
  for (const item of dataset.item) itemRows[item]!++;
  const mostRowsFirst = itemRows.toSorted().reverse();
  const last = latestYear(dataset);
  const first = dataset.year.reduce((least, year) => Math.min(least, year || least), last);

  return {
    rows,
    users: users.length,
    items: items.length,
    sequenceLength: {
      least: lengths[0] ?? 0,
      most: lengths.at(-1) ?? 0,
      mean: share(rows, users.length),
    },
    years: last > 0 ? { first, last } : undefined,
    sparsity: 1 - share(rows, users.length * items.length),
    emptyPairs: 1 - share(sum(itemUsers), users.length * items.length),
    longTail: items
      .map((item, i) => ({ item, name: itemNames[i]!, users: itemUsers[i]!, rows: itemRows[i]! }))
      .sort((a, b) => b.users - a.users || b.rows - a.rows),
    concentration: [1, 5, 10].map((percent) => {
      const top = mostRowsFirst.subarray(0, Math.ceil((items.length * percent) / 100));
      return { percent, share: share(sum(top), rows) };
    }),
  };
}
