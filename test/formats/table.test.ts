import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readTable, writeTable } from '../../src/formats/table';

const read = (text) => readTable(text, (cells) => cells.includes('name'));
const rowsOf = (text) => read(text).rows.map(({ line, cells }) => [line, ...cells]);

it.each([',', ';', '\t', '|'])('finds the header under a title, with %j between cells', (d) => {
  expect(read(`My list\n\nname${d}size\n a ${d}1\n${d}\n`)).toEqual({
    ...{ header: ['name', 'size'], line: 3, delimiter: d, problems: [] },
    rows: [{ line: 4, cells: ['a', '1'] }],
  });
});

it('finds no table without its header', () => {
  expect(read('a,b\n1,2')).toBeUndefined();
});

it('counts the lines inside a cell', () => {
  expect(rowsOf('name,size\n"a\nb",1\nc,="007"')).toEqual([
    [2, 'a\nb', '1'],
    [4, 'c', '007'],
  ]);
});

it('loses no row to a quotation mark that is never closed', () => {
  const text = 'name,size\n"a,1\nb,2\n"c",3\nd,4\n';
  expect(rowsOf(text)).toEqual([
    [2, '"a', '1'],
    [3, 'b', '2'],
    [4, 'c', '3'],
    [5, 'd', '4'],
  ]);
  expect(read(text).problems.map(({ line }) => line)).toEqual([2]);
});

it('writes no formula', () => {
  expect(writeTable(['name'], [['=1+1']])).toBe('name\n"\'=1+1"\n');
});

it('reads what it wrote', () => {
  const cell = fc.stringMatching(/^[a=+@-][a,;"\n ]{0,5}z$/);
  const property = fc.property(fc.array(fc.tuple(cell, cell)), (rows) => {
    expect(read(writeTable(['name', 'size'], rows)).rows.map(({ cells }) => cells)).toEqual(rows);
  });
  fc.assert(property, { seed: 1 });
});
