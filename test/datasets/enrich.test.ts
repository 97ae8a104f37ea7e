import { expect, test } from 'vitest';
import { enrich, enrichRandomly, shuffleSequences } from '../../src/datasets/enrich';
import { splitAtYear, splitLastRows } from '../../src/datasets/split';
import { statisticsOf } from '../../src/datasets/statistics';
import { writeDataset } from '../../src/datasets/write';
import { fromCsv, fromSequences, text, toSequences } from './examples';

const { dataset } = fromCsv('user,item,year\np,a,2001\np,b,2002\np,a,2004\nq,c,2003\n');
const neighbours = {
  count: 2,
  items: Int32Array.of(1, 2, 0, -1, -1, -1),
  similarities: Float32Array.of(0.9, 0.3, 0.9, 0, 0, 0),
};

test('SeEn inserts the neighbours after each row, flagged and weighted', () => {
  const enriched = enrich(dataset, neighbours);
  expect(toSequences(enriched)).toEqual({ p: 'a b c b a a b c', q: 'c' });
  expect(text(writeDataset(enriched)).split('\n').slice(0, 4)).toEqual([
    'user,item,rating,year,article,user_name,item_name,inserted,weight',
    'p,a,1,2001,,p,a,0,1',
    'p,b,1,2001,,p,b,1,0.9',
    'p,c,1,2001,,p,c,1,0.3',
  ]);
});

test('an enriched export opens as the dataset that it came from', () => {
  expect(fromCsv(text(writeDataset(enrich(dataset, neighbours)))).dataset).toEqual(dataset);
});

test('the random control draws by popularity, from the seed', () => {
  const { item, inserted } = enrichRandomly(dataset, 500, 1);
  const drawn = item.filter((_, row) => inserted[row]);
  expect(drawn).toHaveLength(2000);
  expect(drawn.filter((index) => index === 0).length / 2000).toBeCloseTo(0.5, 1);
  expect(enrichRandomly(dataset, 500, 1).item).toEqual(item);
  expect(enrichRandomly(dataset, 500, 2).item).not.toEqual(item);
});

test('the shuffled control keeps each last item, and stays shuffled when it is read again', () => {
  const rows = [...'abcdefgh'].map((item, i) => `p,${item},${2000 + i}`);
  const shuffled = shuffleSequences(fromCsv(`user,item,year\n${rows.join('\n')}`).dataset, 1);
  const { p } = toSequences(fromCsv(text(writeDataset(shuffled))).dataset);
  expect(p).not.toBe('a b c d e f g h');
  expect(p).toMatch(/h$/);
  expect(p.split(' ').sort().join('')).toBe('abcdefgh');
});

test('splits hold out years, or last rows', () => {
  const [byYear, byRow] = [splitAtYear(dataset, 2003), splitLastRows(dataset)];
  expect([byYear.past, byYear.future, byRow.past, byRow.future].map(toSequences)).toEqual([
    { p: 'a b', q: '' },
    { p: 'a', q: 'c' },
    { p: 'a b', q: 'c' },
    { p: 'a', q: '' },
  ]);
});

test("statistics are those of the paper's tables and figures", () => {
  expect(statisticsOf(dataset)).toEqual({
    rows: 4,
    users: 2,
    items: 3,
    sequenceLength: { least: 1, most: 3, mean: 2 },
    years: { first: 2001, last: 2004 },
    sparsity: 1 - 4 / 6,
    emptyPairs: 0.5,
    longTail: [
      { item: 'a', name: 'a', users: 1, rows: 2 },
      { item: 'b', name: 'b', users: 1, rows: 1 },
      { item: 'c', name: 'c', users: 1, rows: 1 },
    ],
    concentration: [1, 5, 10].map((percent) => ({ percent, share: 0.5 })),
  });
  expect(statisticsOf(fromSequences({}))).toMatchObject({ rows: 0, years: undefined });
});
