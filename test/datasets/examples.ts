import { arrange, readDataset } from '../../src/datasets/dataset';
import { collectInteractions } from '../../src/formats/interactions';

export const fromCsv = (csv) => readDataset({ name: 'test.csv', bytes: Buffer.from(csv) });

export const fromRows = (rows) => arrange(collectInteractions(rows));

/** `{ ann: 'a b' }` is a user with two undated items. */
export const fromSequences = (sequences: Record<string, string>) =>
  fromRows(
    Object.entries(sequences).flatMap(([user, items]) =>
      items.split(' ').map((item) => ({ user, item })),
    ),
  );

export const toSequences = ({ users, items, item, starts }) =>
  Object.fromEntries(
    users.map((user, u) => [
      user,
      Array.from<number>(item.subarray(starts[u], starts[u + 1]))
        .map((index) => items[index])
        .join(' '),
    ]),
  );

export const text = (pieces) => [...pieces].join('');
