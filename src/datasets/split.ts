import { type Dataset, filterRows } from './dataset';

/** Two parts of one dataset, with its tables. Enrich `past` only, and only after splitting. */
export interface Split {
  past: Dataset;
  future: Dataset;
}

function splitBy(dataset: Dataset, isFuture: (row: number, user: number) => boolean): Split {
  return {
    past: filterRows(dataset, (row, user) => !isFuture(row, user)),
    future: filterRows(dataset, isFuture),
  };
}

/** Holds out everything from `year` on, for all users at once. */
export function splitAtYear(dataset: Dataset, year: number): Split {
  return splitBy(dataset, (row) => dataset.year[row]! >= year);
}

/** Holds out the last row of each user who has several. */
export function splitLastRows(dataset: Dataset): Split {
  const { starts } = dataset;
  return splitBy(dataset, (row, user) => row === starts[user + 1]! - 1 && row > starts[user]!);
}
