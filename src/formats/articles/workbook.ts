import { unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { UserError } from '../../base/errors';
import { MAX_CELLS, MAX_PREAMBLE_LINES, MAX_WORKBOOK_BYTES, sizeOf } from '../limits';
import type { Source } from '../source';
import type { Stream } from '../stream';
import type { Row } from '../table';
import type { TableFinder } from './tables';

/** A way to find a table on each sheet of an .xlsx file; none if it is some other zip archive. */
export async function sheetsOf({ name, chunks }: Stream): Promise<TableFinder[]> {
  const pieces = [];
  let size = 0;
  for await (const chunk of chunks) {
    if ((size += chunk.length) > MAX_WORKBOOK_BYTES)
      throw tooLarge(name, sizeOf(MAX_WORKBOOK_BYTES));
    pieces.push(chunk);
  }
  const bytes = Buffer.concat(pieces);
  try {
    if (!isWorkbook({ name, bytes })) return [];
    const sheets = await readWorkbook(new Uint8Array(bytes).buffer);
    return sheets.map(({ data }) => {
      const rows = data.map((cells, i) => ({ line: i + 1, cells: cells.map(cellText) }));
      return finderOf(rows.filter(({ cells }) => cells.some(Boolean)));
    });
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`${name} is a damaged workbook or zip archive. Save or download it again.`);
  }
}

function tooLarge(name: string, limit: string): UserError {
  return new UserError(
    `${name} holds more than ${limit}, the limit for a workbook. Save it as CSV, or unpack it if it is a zip archive.`,
  );
}

/** Also refuses one that would not fit in memory, before anything large is unpacked. */
function isWorkbook({ name, bytes }: Source): boolean {
  let size = 0;
  const sheets = unzipSync(bytes, {
    filter: (file) => {
      if (/\.(?:xml|rels)$/.test(file.name)) size += file.originalSize;
      if (size > MAX_WORKBOOK_BYTES) throw tooLarge(name, `${sizeOf(MAX_WORKBOOK_BYTES)} unpacked`);
      return /^xl\/worksheets\/[^/]+\.xml$/.test(file.name);
    },
  });
  const cells = Object.values(sheets).reduce((total, sheet) => total + extentOf(sheet), 0);
  if (cells > MAX_CELLS) throw tooLarge(name, `${MAX_CELLS / 1e6} million cells`);
  return Object.keys(sheets).length > 0;
}

/** Rows times columns, up to the farthest cell that has a value. */
function extentOf(sheet: Uint8Array): number {
  const xml = Buffer.from(sheet.buffer, sheet.byteOffset, sheet.length).toString('latin1');
  let [rows, columns] = [0, 1];
  for (const [, letters = '', row, end] of xml.matchAll(
    /\sr=["']([A-Z]*)(\d+)["'][^<>/]{0,200}(\/?)/g,
  )) {
    const column = Array.from(letters).reduce((n, letter) => n * 26 + letter.charCodeAt(0) - 64, 0);
    rows = Math.max(rows, Number(row));
    if (!end) columns = Math.max(columns, column);
  }
  return rows * columns;
}

function cellText(cell: unknown): string {
  if (cell instanceof Date)
    return Number.isNaN(cell.getTime()) ? '' : cell.toISOString().slice(0, 10);
  return typeof cell === 'string' || typeof cell === 'number' ? String(cell).trim() : '';
}

function finderOf(rows: Row[]): TableFinder {
  return (isHeader) => {
    const at = rows.slice(0, MAX_PREAMBLE_LINES).findIndex(({ cells }) => isHeader(cells));
    if (at === -1) return undefined;
    const { cells: header, line } = rows[at]!;
    return { header, line, delimiter: '', rows: rows.slice(at + 1), problems: [] };
  };
}
