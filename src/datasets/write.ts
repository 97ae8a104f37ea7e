import { memoize } from '../base/collections';
import { writeTable } from '../formats/table';
import type { Dataset } from './dataset';
import type { EnrichedDataset } from './enrich';

const COLUMNS = ['user', 'item', 'rating', 'year', 'article', 'user_name', 'item_name'];
const PIECE_LENGTH = 2 ** 18;

/** The dataset as CSV. An enriched one has `inserted` and `weight` columns too. */
export function writeDataset(dataset: Dataset | EnrichedDataset): Iterable<string> {
  const enriched = 'inserted' in dataset ? dataset : undefined;
  // Each string is escaped once, however many rows hold it.
  const [items, itemNames] = [dataset.items.map(escape), dataset.itemNames.map(escape)];
  const articles = dataset.articles.map(escape);
  const header = writeTable(enriched ? [...COLUMNS, 'inserted', 'weight'] : COLUMNS, []);
  const endings = [0, 1].map((flag) =>
    memoize((weight: number) => `,${flag},${decimal(weight)}\n`),
  );

  return byUser(dataset, header, (user) => {
    const [id, name] = [`${escape(dataset.users[user]!)},`, escape(dataset.userNames[user]!)];
    let middle = '';
    return (row) => {
      const item = dataset.item[row]!;
      const inserted = enriched?.inserted[row] ?? 0;
      // An inserted row shares these cells with the row before it.
      if (!inserted) {
        const [rating, year] = [decimal(dataset.rating[row]!), dataset.year[row]! || ''];
        middle = ['', rating, year, articles[dataset.article[row]!], name, ''].join();
      }
      const ending = enriched ? endings[inserted]!(enriched.weight[row]!) : '\n';
      return id + items[item]! + middle + itemNames[item]! + ending;
    };
  });
}

/**
 * RecBole's `.inter` file. It orders by `timestamp`, which here is the place in the sequence, as
 * years would tie. Users and items are tokens, so white space in them becomes `_`.
 */
export function writeRecBole(dataset: Dataset): Iterable<string> {
  const token = (id: string) => escape(id.replace(/\s/g, '_'));
  const items = dataset.items.map(token);
  const header = 'user_id:token\titem_id:token\trating:float\ttimestamp:float\n';
  return byUser(dataset, header, (user) => {
    const [id, start] = [token(dataset.users[user]!), dataset.starts[user]!];
    return (row) =>
      `${id}\t${items[dataset.item[row]!]!}\t${decimal(dataset.rating[row]!)}\t${row - start + 1}\n`;
  });
}

/** The original BERT4Rec's `user item` lines, numbered from 1, and a CSV of the numbers' ids. */
export function writeBert4RecText(dataset: Dataset): { text: Iterable<string>; key: string } {
  const text = byUser(dataset, '', (user) => (row) => `${user + 1} ${dataset.item[row]! + 1}\n`);
  const key = writeTable(
    ['kind', 'number', 'id', 'name'],
    [
      ...dataset.users.map((id, user) => ['user', user + 1, id, dataset.userNames[user]]),
      ...dataset.items.map((id, item) => ['item', item + 1, id, dataset.itemNames[item]]),
    ],
  );
  return { text, key };
}

function escape(cell: string): string {
  return writeTable([cell], []).slice(0, -1);
}

/** A float32 without the noise of its binary form. */
function decimal(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(6));
}

/** In pieces, since the whole text may be longer than a string can be. */
function* byUser(
  { users, starts }: Dataset,
  header: string,
  linesOf: (user: number) => (row: number) => string,
): Generator<string> {
  let text = header;
  for (let user = 0; user < users.length; user++) {
    const lineOf = linesOf(user);
    for (let row = starts[user]!; row < starts[user + 1]!; row++) text += lineOf(row);
    if (text.length < PIECE_LENGTH) continue;
    yield text;
    text = '';
  }
  yield text;
}
