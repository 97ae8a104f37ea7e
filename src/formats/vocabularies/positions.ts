import type { Row } from '../table';
import { columnAt, columnOf, type Column, type Grid } from './grid';
import { DEC, RA } from './headings';
import type { NumberReader } from './numbers';
import { toEquatorial } from './sky';

type Angle = (row: Row) => number | undefined;
export type PositionReader = (row: Row) => { ra: number; dec: number } | undefined;

const SEXAGESIMAL =
  /^([-+−]?)\s*(\d+)[\s:hd°]+(\d+(?:[.,]\d*)?)(?:[\s:m'′]+(\d+(?:[.,]\d*)?))?[s"″m'′]*$/;

/** Reads sky positions in whichever way the table gives them, if it does. */
export function positionReader(grid: Grid, number: NumberReader): PositionReader | undefined {
  const equatorial = angleColumns(grid, number) ?? splitColumns(grid) ?? combinedColumn(grid);
  const angles = equatorial ?? galacticColumns(grid, number);
  if (!angles) return undefined;
  return (row) => {
    const [longitude, latitude] = angles.map((angle) => angle(row));
    if (longitude === undefined || latitude === undefined) return undefined;
    if (Math.abs(longitude) > 360 || Math.abs(latitude) > 90) {
      grid.problems.push({ line: row.line, message: 'This position is off the sky. Check it.' });
      return undefined;
    }
    const [ra, dec] = equatorial ? [longitude, latitude] : toEquatorial(longitude, latitude);
    return { ra: ra < 0 ? ra + 360 : ra, dec };
  };
}

/** `unit` is 15 for hours, and 1 for degrees. */
function sexagesimal(text: string, unit: number): number | undefined {
  const [, sign, ...parts] = SEXAGESIMAL.exec(text.trim().slice(0, 100)) ?? [];
  if (sign === undefined) return undefined;
  const [whole, minutes, seconds] = parts.map((part: string | undefined) =>
    Number(part?.replace(',', '.') ?? 0),
  );
  return (sign && sign !== '+' ? -unit : unit) * (whole! + minutes! / 60 + seconds! / 3600);
}

function angleColumns(grid: Grid, number: NumberReader): [Angle, Angle] | undefined {
  const ra = columnOf(grid, ...RA);
  const dec = columnOf(grid, ...DEC);
  if (!ra || !dec) return undefined;
  const decimal = (column: Column, row: Row) => {
    const value = number(column, row);
    return value !== undefined && column.unit === 'h' ? 15 * value : value;
  };
  return [
    (row) => sexagesimal(ra.of(row), 15) ?? decimal(ra, row),
    (row) => sexagesimal(dec.of(row), 1) ?? decimal(dec, row),
  ];
}

/** CDS gives hours, minutes, seconds and the sign a column each. */
function splitColumns(grid: Grid): [Angle, Angle] | undefined {
  const labels = grid.columns.map(({ name }) => name);
  if (!labels.includes('RAh') || !labels.includes('DEd')) return undefined;
  const joined = (...names: string[]) => {
    const indexes = names.map((name) => labels.indexOf(name));
    return ({ cells }: Row) => indexes.map((index) => cells[index] ?? '').join(' ');
  };
  const ra = joined('RAh', 'RAm', 'RAs');
  const dec = joined('DE-', 'DEd', 'DEm', 'DEs');
  return [(row) => sexagesimal(ra(row), 15), (row) => sexagesimal(dec(row), 1)];
}

/** SIMBAD gives both angles in one cell. */
function combinedColumn(grid: Grid): [Angle, Angle] | undefined {
  const index = grid.columns.findIndex(({ name }) =>
    /^coord\w* *\((?:ICRS|FK5)/i.test(name.normalize('NFKC')),
  );
  if (index < 0) return undefined;
  const column = columnAt(grid, index);
  const half = (row: Row, which: number, unit: number) => {
    const halves = column.of(row).split(/\s(?=[-+])/);
    const text = halves[which]?.trim() ?? '';
    return sexagesimal(text, unit) ?? (/^[-+]?[\d.]+$/.test(text) ? Number(text) : undefined);
  };
  return [(row) => half(row, 0, 15), (row) => half(row, 1, 1)];
}

function galacticColumns(grid: Grid, number: NumberReader): [Angle, Angle] | undefined {
  const longitude = columnOf(grid, 'glon', 'l', 'longitude');
  const latitude = columnOf(grid, 'glat', 'b', 'latitude');
  if (!longitude || !latitude) return undefined;
  return [(row) => number(longitude, row), (row) => number(latitude, row)];
}
