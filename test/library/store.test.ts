import { expect, it } from 'vitest';
import { Store } from '../../src/library/store';
import { noDecisions, record } from './fiction';

function add(store, path, ...records) {
  const indexes = store.records.add(records);
  store.noteImport(
    path,
    'RIS',
    indexes,
    records.map((_, n) => 10 * n + 1),
  );
  return indexes;
}
const [A, B, C] = [1, 2, 3].map((n) =>
  record({ ids: [`pmid:${n}`], abstract: `Ünïcode 🧪 '); -- ${n}` }),
);

const open = (bytes) => Store.open('library.sqlite', bytes);
const recordsIn = (store) =>
  Array.from({ length: store.records.count }, (_, n) => store.records.at(n));

async function saved(edit, bytes) {
  const store = await open(bytes);
  edit(store);
  store.resolution(noDecisions());
  return Buffer.from(store.close());
}

it('gives back what was stored, and where it was read', async () => {
  const store = await open(await saved((store) => add(store, 'a.ris', A, B)));
  expect(recordsIn(store)).toEqual([A, B]);
  expect(store.origins()).toMatchObject([
    { path: 'a.ris', line: 1 },
    { path: 'a.ris', line: 11 },
  ]);
  expect(add(store, 'copy.ris', B, A)).toEqual([1, 0]);
  expect(store.close()).toBeUndefined();
});

it('keeps the records of a removed import that another has too', async () => {
  const both = await saved((store) => {
    add(store, 'a.ris', A, B);
    add(store, 'b.ris', B, C);
  });
  const store = await open(await saved((store) => store.remove(1), both));
  expect(recordsIn(store)).toEqual([B, C]);
  expect(store.imports()).toMatchObject([{ id: 2, path: 'b.ris', records: 2 }]);
});

it('gives each record in any order of asking', async () => {
  const all = Array.from({ length: 300 }, (_, n) => record({ ids: [`pmid:${n}`] }));
  const store = await open(await saved((store) => add(store, 'a.ris', ...all)));
  const order = [...all.keys(), 7, 299, 0, 1, 2, 150, 3, 4, 2];
  expect(order.map(store.records.at)).toEqual(order.map((n) => all[n]));
});

it.each([
  ['empty', () => Buffer.alloc(0), /damaged/],
  ['not a database', () => Buffer.from('TY  - JOUR'.repeat(100)), /damaged/],
  ['cut short', (bytes) => bytes.subarray(0, bytes.length / 2), /damaged/],
  ['a byte short', (bytes) => bytes.subarray(0, -1), /damaged/],
  ['overwritten in part', (bytes) => bytes.fill(7, 32768, 5 * 32768), /damaged/],
  // SQLite keeps the user version at offset 60.
  ['newer', (bytes) => (bytes.writeUInt32BE(99, 60), bytes), /newer Sequitur/],
])('refuses a file that is %s', async (_, spoil, message) => {
  const bytes = spoil(await saved((store) => add(store, 'a.ris', A)));
  await expect(open(bytes).then((store) => store.verify())).rejects.toThrow(message);
});
