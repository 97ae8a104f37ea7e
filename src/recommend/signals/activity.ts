import { addRow, heightOf, transpose, valuesOf, type Sparse } from '../../articles/sparse';
import { groupIndexes, memoizeWeakly } from '../../base/collections';
import { latestYear, usersOfRows, type Dataset } from '../../datasets/dataset';
import { latestYearIn, type History } from '../history';

/** What a year's age leaves of a study's weight, and a step back in a history without years. */
const [A_YEAR, A_STEP] = [0.88, 0.8];
/** Old and undated work still counts a little. */
const OLDEST = 25;
/** Liked items together weigh this share of a history, so that a long one does not drown them. */
const LIKED = 0.15;

export function decayed(age: number, aYear = A_YEAR): number {
  return aYear ** Math.min(age, OLDEST);
}

/** A dataset's rows as a graph. Each link that involves time has the weight of its newest row. */
export const activityOf = memoizeWeakly((dataset: Dataset) => {
  const { users, items, articles, item, article, year } = dataset;
  const now = latestYear(dataset);
  const user = usersOfRows(dataset);
  const recency = (row: number) => decayed(now - year[row]!);
  const userItems = linksOf(user, users.length, item, items.length, recency);
  const userArticles = linksOf(user, users.length, article, articles.length, recency);
  const articleItems = linksOf(article, articles.length, item, items.length, recency);
  return {
    now,
    userItems,
    userArticles,
    articleItems,
    itemUsers: transpose(userItems),
    itemArticles: transpose(articleItems),
    articleUsers: transpose(userArticles),
  };
});

/** How much each row of a history still counts. Without years, a dated dataset counts them alike. */
export function recencyIn(dataset: Dataset, history: History): Float32Array {
  const { items, years, liked } = history;
  const [dated, latest] = [activityOf(dataset).now > 0, latestYearIn(history)];
  const weights = Float32Array.from(years, (year, row) =>
    dated ? decayed(latest - year) : A_STEP ** (years.length - 1 - row),
  );
  if (liked.length === 0) return weights;
  const emphasis = Math.max(1, (LIKED * weights.reduce((a, b) => a + b)) / liked.length);
  return weights.map((weight, row) => (liked.includes(items[row]!) ? emphasis : weight));
}

/** Each of the history's items, with the weight of its newest row. */
export function interestsIn(dataset: Dataset, history: History): Map<number, number> {
  const recency = recencyIn(dataset, history);
  return new Map(Array.from(history.items, (item, row) => [item, recency[row]!]));
}

/** One step along the links: each row passes on its weight, times its factor if it has one. */
export function spread(
  weights: Float32Array | Map<number, number>,
  links: Sparse,
  factors?: Float32Array,
): Float32Array {
  const reached = new Float32Array(links.width);
  const pass = (weight: number, row: number) =>
    addRow(reached, links, row, weight * (factors?.[row] ?? 1));
  if (weights instanceof Map) weights.forEach(pass);
  else
    for (let row = 0; row < weights.length; row++) if (weights[row]! > 0) pass(weights[row]!, row);
  return reached;
}

/** Each row's sum to the power of minus `damping`. With 1, a row passes on as much as it gets. */
export function dampers(links: Sparse, damping: number): Float32Array {
  return new Float32Array(heightOf(links)).map(
    (_, row) => (valuesOf(links, row).reduce((sum, value) => sum + value, 0) || 1) ** -damping,
  );
}

function linksOf(
  from: Int32Array,
  height: number,
  to: Int32Array,
  width: number,
  weightOf: (row: number) => number,
): Sparse {
  const { starts, members } = groupIndexes(from, height);
  const columns: number[] = [];
  const values: number[] = [];
  const entries = new Int32Array(width).fill(-1);
  const ends = new Uint32Array(height + 1);
  for (let key = 0; key < height; key++) {
    for (let at = starts[key]!; at < starts[key + 1]!; at++) {
      const row = members[at]!;
      const column = to[row]!;
      if (column < 0) continue;
      if (entries[column]! < ends[key]!) entries[column] = columns.push(column) - 1;
      values[entries[column]!] = Math.max(values[entries[column]!] ?? 0, weightOf(row));
    }
    ends[key + 1] = columns.length;
  }
  return {
    starts: ends,
    columns: Uint32Array.from(columns),
    values: Float32Array.from(values),
    width,
  };
}
