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
const MAX_HEADER_LENGTH = 100_000;
const MISQUOTED = 'A quotation mark is out of place. Check this row.';

/**
 * Reads delimited text whose header is the first row that `isHeader` accepts, under whichever
 * delimiter gives that row the most cells. Cells are trimmed and empty rows dropped.
 */
export function readTable(text: string, isHeader: (cells: string[]) => boolean): Table | undefined {
  let offset = 0;
  for (let line = 1; line <= PREAMBLE_LINES && offset < text.length; line++) {
    const end = text.indexOf('\n', offset) + 1 || text.length;
    const candidate = text.slice(offset, Math.min(end, offset + MAX_HEADER_LENGTH));
    const [best] = DELIMITERS.map((delimiter) => ({
      delimiter,
      header: cellsOf(candidate, delimiter).cells,
    }))
      .filter(({ header }) => header.some(Boolean) && isHeader(header))
      .sort((a, b) => b.header.length - a.header.length);
    if (best) return { ...best, line, ...readRows(text.slice(end), { ...best, line }) };
    offset = end;
  }
  return undefined;
}

function readRows(text: string, top: Pick<Table, 'header' | 'line' | 'delimiter'>) {
  const { delimiter, header } = top;
  const rows: Row[] = [];
  const problems: Problem[] = [];
  const add = (line: number, cells: string[], misquoted: boolean) => {
    if (cells.some(Boolean)) rows.push({ line, cells });
    if (misquoted) problems.push({ line, message: MISQUOTED });
  };
  const isWhole = (row: string) => row.split(delimiter).length >= header.length;
  let line = top.line + 1;
  let offset = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step: ({ data, errors, meta }) => {
      const lines = text.slice(offset, meta.cursor).split('\n');
      // A quotation mark that is never closed takes the next rows into its cell.
      if (
        errors.length > 0 &&
        lines.filter(isWhole).length >= lines.filter(Boolean).length * 0.75
      ) {
        for (const [i, row] of lines.entries()) {
          const { cells, misquoted } = cellsOf(row, delimiter);
          const isLiteral = misquoted && cells.length < header.length;
          // Tab-separated files often quote nothing, and then the mark is part of the text.
          const isSure = isLiteral && delimiter === '\t';
          add(
            line + i,
            isLiteral ? row.split(delimiter).map(plainCell) : cells,
            misquoted && !isSure,
          );
        }
      } else {
        add(line, data.map(plainCell), errors.length > 0);
      }
      line += lines.length - 1;
      offset = meta.cursor;
    },
  });
  return { rows, problems };
}

function cellsOf(line: string, delimiter: string) {
  const { data, errors } = Papa.parse<string[]>(line, { delimiter, newline: '\n' });
  return { cells: data[0]?.map(plainCell) ?? [], misquoted: errors.length > 0 };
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
