import { memoize } from '../base/collections';
import { writeTable } from '../formats/table';
import { type Dataset, sequenceOf } from './dataset';
import type { EnrichedDataset } from './enrich';

const COLUMNS = ['user', 'item', 'rating', 'year', 'article', 'user_name', 'item_name'];

/** The dataset as CSV. An enriched one has `inserted` and `weight` columns too. */
export function writeDataset(dataset: Dataset | EnrichedDataset): Uint8Array {
  const enriched = 'inserted' in dataset ? dataset : undefined;
  // Each string is escaped once, however many rows hold it.
  const escape = (text: string) => writeTable([text], []).slice(0, -1);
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
export function writeRecBole(dataset: Dataset): Uint8Array {
  const token = (id: string) => writeTable([id.replace(/\s/g, '_')], []).slice(0, -1);
  const items = dataset.items.map(token);
  const header = 'user_id:token\titem_id:token\trating:float\ttimestamp:float\n';
  return byUser(dataset, header, (user) => {
    const [id, start] = [token(dataset.users[user]!), dataset.starts[user]!];
    return (row) =>
      `${id}\t${items[dataset.item[row]!]!}\t${decimal(dataset.rating[row]!)}\t${row - start + 1}\n`;
  });
}

/** The original BERT4Rec's `user item` lines, numbered from 1, and a CSV of the numbers' ids. */
export function writeBert4RecText(dataset: Dataset): { text: Uint8Array; key: Uint8Array } {
  const text = Buffer.concat(
    dataset.users.map((_, user) =>
      Buffer.from(Array.from(sequenceOf(dataset, user), (i) => `${user + 1} ${i + 1}\n`).join('')),
    ),
  );
  const key = writeTable(
    ['kind', 'number', 'id', 'name'],
    [
      ...dataset.users.map((id, user) => ['user', user + 1, id, dataset.userNames[user]]),
      ...dataset.items.map((id, item) => ['item', item + 1, id, dataset.itemNames[item]]),
    ],
  );
  return { text, key: Buffer.from(key) };
}

/** A float32 without the noise of its binary form. */
function decimal(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(6));
}

/** Encodes one user at a time: the whole text may be longer than a string can be. */
function byUser(
  { users, starts }: Dataset,
  header: string,
  linesOf: (user: number) => (row: number) => string,
): Uint8Array {
  const chunks = users.map((_, user) => {
    const lineOf = linesOf(user);
    let text = '';
    for (let row = starts[user]!; row < starts[user + 1]!; row++) text += lineOf(row);
    return Buffer.from(text);
  });
  return Buffer.concat([Buffer.from(header), ...chunks]);
}
