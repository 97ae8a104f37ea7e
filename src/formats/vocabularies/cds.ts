import { basename } from 'node:path';
import { addEntry, checkCells } from '../limits';
import { endOfLine, lineCounter } from '../lines';
import type { Row } from '../table';
import type { Grid } from './grid';

/** Where a CDS ReadMe says that the columns of some data files lie. */
export interface Layout {
  /** File names, in which `*` and `?` are wildcards. */
  files: string[];
  columns: { name: string; unit: string; start: number; end: number; none?: string }[];
}

const HEADING = /^Byte-(?:by|per)-byte Description of file:(.*)$/im;
const COLUMN = /^ {0,8}(\d+)(?:- *(\d+))? +\d*[AIFE][\d.]+ +(\S+) +(\S+)(?:.*?\?=(\S+))?/gm;

export function isReadMe(text: string): boolean {
  return HEADING.test(text.slice(0, 200_000));
}

export function readLayouts(text: string): Layout[] {
  const parts = text.split(HEADING);
  const layouts: Layout[] = [];
  for (let i = 1; i < parts.length; i += 2) {
    layouts.push({
      files: parts[i]!.trim().split(/[\s,]+/),
      columns: [...parts[i + 1]!.matchAll(COLUMN)].map(([, start, end, unit, name, none]) => ({
        name: name!,
        unit: unit!.replace(/^-+$/, ''),
        start: Number(start) - 1,
        end: Number(end ?? start),
        none,
      })),
    });
  }
  return layouts;
}

export function layoutFor(name: string, layouts: Layout[]): Layout | undefined {
  const file = basename(name).replace(/\.gz$/, '').toLowerCase();
  const matches = (pattern: string) => {
    const [start = '', ...rest] = pattern.toLowerCase().split(/[*?]+/);
    return rest.length > 0 ? file.startsWith(start) && file.endsWith(rest.at(-1)!) : file === start;
  };
  return layouts.find(({ files }) => files.some(matches));
}

export function readFixedWidth(text: string, { columns }: Layout, firstLine = 1): Grid {
  const rows: Row[] = [];
  for (let start = 0, line = firstLine; start < text.length; line++) {
    const content = text.slice(start, endOfLine(text, start));
    start += content.length + 1;
    if (!content.trim() || content.startsWith('#')) continue;
    const cells = columns.map((column) => {
      const cell = content.slice(column.start, column.end).trim();
      return cell === column.none || Number(cell) === Number(column.none) ? '' : cell;
    });
    addEntry(rows, { line, cells });
    checkCells(rows.length * columns.length);
  }
  return { format: 'CDS fixed-width table', columns, rows, problems: [] };
}

/** A journal's machine-readable table: one layout, a last rule of dashes, and then its own rows. */
export function readSelfDescribed(text: string): Grid | undefined {
  const [layout, ...others] = readLayouts(text);
  const rule = [...text.matchAll(/^-{20,}[ \t]*$/gm)].at(-1);
  if (!layout || others.length > 0 || !rule || /^\(End\)|^={20}/m.test(text)) return undefined;
  const end = rule.index + rule[0].length;
  const grid = readFixedWidth(text.slice(end), layout, lineCounter(text)(end));
  return grid.rows.length > 0 ? grid : undefined;
}
