import type { Problem } from '../source';
import type { Row } from '../table';

/** A table in any of its encodings: delimited, fixed width or VOTable. */
export interface Grid {
  format: string;
  columns: { name: string; unit?: string }[];
  rows: Row[];
  problems: Problem[];
}

export interface Column {
  name: string;
  /** As the file gives it, in a row of its own or in the heading; otherwise empty. */
  unit: string;
  /** The row's cell; empty if it only says that there is no value. */
  of: (row: Row) => string;
}

const UNIT_IN_HEADING =
  /(?<=[a-z\d])[\s_]*[[(]\s*(k?pc|[MG]?yr|deg|h|mas|mas\/yr|km\/s|dex|mag)\s*[\])]$|[\s_](k?pc|[MG]yr)$/i;
const LONGEST_HEADING = 100;
const NO_VALUE = /^(?:nan|NA|n\/a|#N\/A|null|none|-+|~|\.{3}|\?)$/i;

/** A heading without its case, punctuation and unit: `Dist_[kpc]` is `dist`. */
export function headingKey(heading: string): string {
  return heading
    .slice(0, LONGEST_HEADING)
    .replace(UNIT_IN_HEADING, '')
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '');
}

export function columnAt(grid: Grid, index: number): Column {
  const { name, unit } = grid.columns[index]!;
  const [, bracketed, suffixed] = UNIT_IN_HEADING.exec(name.slice(0, LONGEST_HEADING)) ?? [];
  return {
    name,
    unit: unit || (bracketed ?? suffixed ?? ''),
    of: ({ cells }) => {
      const cell = cells[index] ?? '';
      return NO_VALUE.test(cell) ? '' : cell;
    },
  };
}

/** The columns whose headings have these keys, in the order of the keys. */
export function columnsOf(grid: Grid, ...keys: string[]): Column[] {
  const present = grid.columns.map(({ name }) => headingKey(name));
  return keys.flatMap((key) => present.flatMap((k, i) => (k === key ? [columnAt(grid, i)] : [])));
}

export function columnOf(grid: Grid, ...keys: string[]): Column | undefined {
  return columnsOf(grid, ...keys)[0];
}

/** The rows that have a value in `column`. Each other one is reported as lacking its `what`. */
export function rowsWith(grid: Grid, column: Column, what: string): Row[] {
  return grid.rows.filter((row) => {
    if (column.of(row)) return true;
    grid.problems.push({ line: row.line, message: `This row has no ${what}, so it was skipped.` });
    return false;
  });
}

/** The values of a cell that lists several. Chemical names hold commas, so those do not part. */
export function valuesOf(cell: string | undefined, separators = /[|;]/): string[] {
  return (cell ?? '')
    .split(separators)
    .map((value) => value.trim())
    .filter(Boolean);
}
