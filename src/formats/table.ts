import Papa from 'papaparse';
import type { Problem } from './source';

export interface Row {
  line: number;
  cells: string[];
}

export interface Table {
  header: string[];
  /** The line of the header. */
  line: number;
  delimiter: string;
  rows: Row[];
  problems: Problem[];
}

const DELIMITERS = [',', '\t', ';', '|'];
/** Titles, comments and notes may stand above the header, within this many lines. */
const PREAMBLE_LINES = 1000;

/**
 * Reads delimited text whose header is the first row that `isHeader` accepts, under whichever
 * delimiter gives that row the most cells. Cells are trimmed and empty rows dropped.
 */
export function readTable(text: string, isHeader: (cells: string[]) => boolean): Table | undefined {
  let offset = 0;
  for (let line = 1; line <= PREAMBLE_LINES && offset < text.length; line++) {
    const end = text.indexOf('\n', offset) + 1 || text.length;
    const candidate = text.slice(offset, end);
    const [best] = DELIMITERS.map((delimiter) => ({
      delimiter,
      header: readRows(candidate, delimiter, line).rows[0]?.cells ?? [],
    }))
      .filter(({ header }) => header.length > 0 && isHeader(header))
      .sort((a, b) => b.header.length - a.header.length);
    if (best) return { ...best, line, ...readRows(text.slice(end), best.delimiter, line + 1) };
    offset = end;
  }
  return undefined;
}

function readRows(text: string, delimiter: string, firstLine: number) {
  const rows: Row[] = [];
  const problems: Problem[] = [];
  let line = firstLine;
  let offset = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step: ({ data, errors, meta }) => {
      const cells = data.map(plainCell);
      if (cells.some(Boolean)) rows.push({ line, cells });
      if (errors.length > 0) {
        problems.push({ line, message: 'A quotation mark is out of place. Check this row.' });
      }
      while ((offset = text.indexOf('\n', offset) + 1) > 0 && offset <= meta.cursor) line++;
      offset = meta.cursor;
    },
  });
  return { rows, problems };
}

/** Undoes the two ways of keeping a spreadsheet from interpreting a cell: `="007"` and `'=x`. */
function plainCell(cell: string): string {
  const text = cell.trim();
  if (text.startsWith('="') && text.endsWith('"')) return text.slice(2, -1);
  return /^'[=+\-@]/.test(text) ? text.slice(1) : text;
}

/** CSV in which no text can act as a spreadsheet formula. */
export function writeTable(header: string[], rows: (string | number | undefined)[][]): string {
  return `${Papa.unparse([header, ...rows], { newline: '\n', escapeFormulae: true })}\n`;
}
