import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeBert4RecText, writeDataset, writeRecBole } from '../../src/datasets/write';
import { fromCsv, fromRows, text, toSequences } from './examples';

const dataset = fromRows([
  { user: 'p', item: 'NGC 188', userName: 'Doe, "J."' },
  { user: 'p', item: 'x', itemName: '(+)-x' },
  { user: 'q', item: 'x' },
  { user: 'q', item: 'y', itemName: '=1+1' },
]);

test('any names survive writing and reading', () => {
  const word = fc
    .string({ unit: fc.constantFrom(...'aβ1,;"=+-@ \t\n|'), minLength: 1, maxLength: 6 })
    .filter((name) => name === name.trim() && !name.startsWith('="'));
  const year = fc.integer({ min: 1900, max: 2100 });
  const row = fc.record({
    user: word,
    item: word,
    userName: word,
    itemName: word,
    article: word,
    year,
  });
  const property = fc.property(fc.array(row, { minLength: 1 }), (rows) => {
    const written = text(writeDataset(fromRows(rows)));
    const { dataset: read, problems } = fromCsv(written);
    expect(problems).toEqual([]);
    expect(toSequences(read)).toEqual(toSequences(fromRows(rows)));
    expect(text(writeDataset(read))).toBe(written);
  });
  fc.assert(property, { seed: 1 });
});

test('no name is a spreadsheet formula', () => {
  expect(text(writeDataset(dataset))).toContain(`q,y,1,,,q,"'=1+1"`);
});

test('the RecBole export has typed headings and an order without ties', () => {
  expect(text(writeRecBole(dataset)).split('\n').slice(0, 4)).toEqual([
    'user_id:token\titem_id:token\trating:float\ttimestamp:float',
    'p\tNGC_188\t1\t1',
    'p\tx\t1\t2',
    'q\tx\t1\t1',
  ]);
});

test('the BERT4Rec export is numbered from 1, with a key', () => {
  const files = writeBert4RecText(dataset);
  expect(text(files.text)).toBe('1 1\n1 2\n2 2\n2 3\n');
  expect(text(files.key)).toContain('item,2,x,(+)-x\n');
});
