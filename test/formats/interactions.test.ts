import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { writeDataset } from '../../src/datasets/write';
import { fromCsv, text } from '../datasets/examples';

const read = (input) => {
  const { dataset, problems } = fromCsv(input);
  return { rows: text(writeDataset(dataset)).trim().split('\n').slice(1), problems };
};

test.each([
  ['two columns', 'user,item\n7,a\n', ['7,a,1,,,7,a']],
  ['gzip', gzipSync('user,item\n7,a\n'), ['7,a,1,,,7,a']],
  [
    'a title, and other order, case and separator',
    'Mine\n\nItem;USER;Rating\r\na;7;2,5\r\n;;\r\n',
    ['7,a,2.5,,,7,a'],
  ],
  [
    "the paper's Table 3",
    'User\tItem\tRating\tItem name\tyear\n7\t6\t1\tNGC_1\t2005\n',
    ['7,6,1,2005,,7,NGC_1'],
  ],
  [
    'no header',
    '0,CHEBI_1,3\n0,CHEBI_2,1\n',
    ['0,CHEBI_1,3,,,0,CHEBI_1', '0,CHEBI_2,1,,,0,CHEBI_2'],
  ],
  ['no header, with years', '7,18,1,1984\n', ['7,18,1,1984,,7,18']],
  ['no header, with names and years', '7,X_1,1,"a, b",2004\n', ['7,X_1,1,2004,,7,"a, b"']],
  ['no-break spaces', 'user,item\n7,M\u00a067\n', ['7,M 67,1,,,7,M 67']],
  ['RecBole', 'user_id:token\titem_id:token\n7\ta\n', ['7,a,1,,,7,a']],
  [
    'pandas',
    ',user,item,year,article\n0,7,a,2004.0,123.0\n1,7,b,nan,\n',
    ['7,a,1,2004,123,7,a', '7,b,1,,,7,b'],
  ],
  [
    'dates and grouped digits',
    'user,item,year\n7,a,03/14/2004\n7,b,"2,005"\n',
    ['7,a,1,2004,,7,a', '7,b,1,2005,,7,b'],
  ],
  [
    'a sheet sorted by item',
    'user,item,year\n7,a,2005\n8,a,2001\n7,b,2002\n',
    ['7,b,1,2002,,7,b', '7,a,1,2005,,7,a', '8,a,1,2001,,8,a'],
  ],
  ['two files joined', 'user,item\n7,a\nuser,item\n7,b\n', ['7,a,1,,,7,a', '7,b,1,,,7,b']],
  [
    'flags that a spreadsheet rewrote',
    'user,item,inserted\n7,a,FALSE\n7,b,TRUE\n',
    ['7,a,1,,,7,a'],
  ],
])('reads %s', (_, input, rows) => {
  expect(read(input)).toEqual({ rows, problems: [] });
});

test('reports bad rows by line, and reads the rest', () => {
  const { rows, problems } = read(
    'user,item,rating,year\n7,,1,2000\n7,a,x,04\n7,1,2-diol,1,2000\n',
  );
  expect(rows).toEqual(['7,a,1,,,7,a']);
  expect(problems.map(({ line, message }) => `${line} ${message}`)).toEqual([
    '2 This row has no item, so it is left out.',
    '3 The rating "x" is not a number, so it counts as 1.',
    '3 "04" holds no four-digit year, so this row has none.',
    '4 This row has more cells than the header, so it is left out. Quote its text.',
  ]);
});

test.each([
  ['', /test.csv has no "user" and "item" columns/],
  ['name,size\na,1\n', /no "user" and "item" columns/],
  ['id,cluster,age\n1,NGC 188,9.8\n', /no "user" and "item" columns/],
  ['user,item\n', /no row with both/],
])('refuses %j', (input, message) => {
  expect(() => fromCsv(input)).toThrow(message);
});
