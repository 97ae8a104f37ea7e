import Papa from 'papaparse';
import { addEntry, checkCells, MAX_PREAMBLE_LINES } from './limits';
import { endOfLine, lineCounter } from './lines';
import { type Division, type Part, partsOf, piecesOf } from './parts';
import type { Problem } from './source';

export interface Row {
  line: number;
  cells: string[];
}

export interface TableHead {
  header: string[];
  /** The line of the header. */
  line: number;
  delimiter: string;
}

export interface Table extends TableHead {
  rows: Row[];
  problems: Problem[];
}

const DELIMITERS = [',', '\t', ';', '|'];
const MAX_HEADER_LENGTH = 100_000;
/** A header stands within this many characters, and rows are parsed this many at a time. */
const PART_LENGTH = 1_000_000;
const MISQUOTED = 'A quotation mark is out of place. Check this row.';

/** Reads delimited text under the header that `findHead` finds. */
export function readTable(text: string, isHeader: (cells: string[]) => boolean): Table | undefined {
  const head = findHead(text, isHeader);
  if (!head) return undefined;
  const table: Table = { ...head, rows: [], problems: [] };
  let cells = 0;
  for (const part of partsOf(piecesOf(text), rowDivision(head))) {
    const { rows, problems } = tableIn(part, head);
    for (const row of rows) {
      checkCells((cells += row.cells.length));
      addEntry(table.rows, row);
    }
    for (const problem of problems) addEntry(table.problems, problem);
  }
  return table;
}

/** The first row that `isHeader` accepts, under whichever delimiter gives it the most cells. */
export function findHead(text: string, isHeader: (cells: string[]) => boolean) {
  const start = text.slice(0, PART_LENGTH);
  for (let line = 1, offset = 0; line <= MAX_PREAMBLE_LINES && offset < start.length; line++) {
    const end = endOfLine(start, offset);
    const candidate = start.slice(offset, Math.min(end, offset + MAX_HEADER_LENGTH));
    const [best] = DELIMITERS.map((delimiter): TableHead => ({
      header: cellsOf(candidate, delimiter).cells,
      line,
      delimiter,
    }))
      .filter(({ header }) => header.some(Boolean) && isHeader(header))
      .sort((a, b) => b.header.length - a.header.length);
    if (best) return best;
    offset = end + 1;
  }
  return undefined;
}

/** Divides a table at line breaks that are not inside a quoted cell. */
export function rowDivision({ delimiter }: TableHead): Division {
  const bounds = `${delimiter}\n`;
  const closing = new RegExp(`""|" {0,100}(?=[${bounds}])`, 'g');
  const lastBreak = (text: string) => {
    let [found, from] = [0, 0];
    for (let at = text.indexOf('"'); ; at = text.indexOf('"', at + 1)) {
      if (at > 0 && !bounds.includes(text[at - 1]!)) continue;
      const lineEnd = text.slice(from, at === -1 ? undefined : at).lastIndexOf('\n');
      if (lineEnd !== -1) found = from + lineEnd + 1;
      if (at === -1) return found;
      closing.lastIndex = at + 1;
      let mark;
      while ((mark = closing.exec(text)?.[0]) === '""');
      // A mark that stays open for a whole part is a stray one.
      if (!mark) return found || text.lastIndexOf('\n') + 1;
      from = closing.lastIndex;
      at = from - 1;
    }
  };
  return { partLength: PART_LENGTH, lastBreak };
}

/** The rows of a part that lie under the header. Cells are trimmed and empty rows dropped. */
export function tableIn(part: Part, head: TableHead): Table {
  const { delimiter, header } = head;
  let { text, line } = part;
  for (; line <= head.line; line++) text = text.slice(endOfLine(text, 0) + 1);
  const table: Table = { ...head, rows: [], problems: [] };
  const add = (line: number, cells: string[], misquoted: boolean) => {
    if (cells.some(Boolean)) addEntry(table.rows, { line, cells });
    if (misquoted) addEntry(table.problems, { line, message: MISQUOTED });
  };
  const isWhole = (row: string) => row.split(delimiter).length >= header.length;
  const lineAt = lineCounter(text, line);
  let offset = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    // It would split all of the text into lines first, which is slower.
    fastMode: false,
    step: ({ data, errors, meta }) => {
      const first = lineAt(offset);
      const lines = errors.length > 0 ? text.slice(offset, meta.cursor).split('\n') : undefined;
      offset = meta.cursor;
      // A quotation mark that is never closed takes the next rows into its cell.
      if (!lines || lines.filter(isWhole).length < lines.filter(Boolean).length * 0.75) {
        return add(first, data.map(plainCell), lines !== undefined);
      }
      for (const [i, row] of lines.entries()) {
        const { cells, misquoted } = cellsOf(row, delimiter);
        const isLiteral = misquoted && cells.length < header.length;
        // Tab-separated files often quote nothing, and then the mark is part of the text.
        const isSure = isLiteral && delimiter === '\t';
        const kept = isLiteral ? row.split(delimiter).map(plainCell) : cells;
        add(first + i, kept, misquoted && !isSure);
      }
    },
  });
  return table;
}

function cellsOf(line: string, delimiter: string) {
  const { data, errors } = Papa.parse<string[]>(line, { delimiter, newline: '\n' });
  return { cells: data[0]?.map(plainCell) ?? [], misquoted: errors.length > 0 };
}

/** Undoes the two ways of keeping a spreadsheet from interpreting a cell: `="007"` and `'=x`. */
function plainCell(cell: string): string {
  const text = cell.trim();
  if (text.startsWith('="') && text.endsWith('"')) return text.slice(2, -1);
  return text.startsWith("'") && /^'[=+\-@]/.test(text) ? text.slice(1) : text;
}

/** CSV in which no text can act as a spreadsheet formula. */
export function writeTable(header: string[], rows: (string | number | undefined)[][]): string {
  return `${Papa.unparse([header, ...rows], { newline: '\n', escapeFormulae: true })}\n`;
}
