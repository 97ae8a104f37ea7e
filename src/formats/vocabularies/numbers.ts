import { quoted, shorten } from '../../base/wording';
import type { Row } from '../table';
import type { Column, Grid } from './grid';

export type NumberReader = (column: Column, row: Row) => number | undefined;

const GROUPED = /^[-+]?[1-9]\d{0,2}(?:[,.' \u202f]\d{3})+$/;

/** Reads numbers with the decimal mark that the table as a whole uses; reports other text. */
export function numberReader(grid: Grid): NumberReader {
  const decimalComma = usesDecimalComma(grid);
  const groupMark = decimalComma ? /[.' ](?=\d{3}\b)/g : /[,' ](?=\d{3}\b)/g;
  return (column, row) => {
    const cell = column.of(row);
    if (!cell) return undefined;
    const plain = cell.normalize('NFKC').replace('−', '-').replace(groupMark, '');
    const value = Number(decimalComma ? plain.replace(',', '.') : plain);
    if (Number.isFinite(value)) return value;
    grid.problems.push({
      line: row.line,
      message: `${quoted(cell)} under ${shorten(column.name, 60)} is not a number, so it was left out.`,
    });
    return undefined;
  };
}

/** `1,275` and `1.275` can be read both ways, so the numbers that cannot be decide. */
function usesDecimalComma({ rows }: Grid): boolean {
  const cells = rows.slice(0, 1000).flatMap((row) => row.cells);
  const votes = (pattern: RegExp) =>
    cells.filter((cell) => pattern.test(cell) && !GROUPED.test(cell)).length;
  return votes(/^[-+−]?[\d.\s]*\d,\d+$/) > votes(/^[-+−]?[\d,\s]*\.\d+$/);
}

/** Whether most of a column's values are numbers. */
export function isNumeric({ rows }: Grid, column: Column): boolean {
  const cells = rows.map(column.of).filter(Boolean);
  const numbers = cells.filter((cell) => /^[-+−]?[\d.,'\s]*\d(?:e[-+]?\d+)?$/i.test(cell));
  return numbers.length >= cells.length / 2;
}
