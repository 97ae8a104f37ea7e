import { unique } from '../../base/collections';
import { UserError } from '../../base/errors';
import { readTable, type Row, type Table } from '../table';
import { type ColumnField, UnknownColumnsError } from './column-fields';
import { columnsOf, headerKey } from './columns';
import type { Reading } from './draft';
import { entriesOfRows } from './rows';

export type ColumnChoices = Record<string, ColumnField> | undefined;

/** Finds the table under the first row that passes a test. */
export type TableFinder = (isHeader: (cells: string[]) => boolean) => Table | undefined;

const MAX_FIELDS = 100;

/** A header that only one database writes. */
const DATABASES = [
  ['eid', 'Scopus'],
  ['authorsid', 'Scopus'],
  ['journalbook', 'PubMed'],
  ['ut', 'Web of Science'],
  ['utuniquewosid', 'Web of Science'],
  ['authorshipsauthorid', 'OpenAlex'],
  ['pui', 'Embase'],
  ['centralid', 'Cochrane'],
  ['lensid', 'Lens'],
  ['ieeeterms', 'IEEE Xplore'],
  ['itemdoi', 'Springer'],
  ['abstractnote', 'Zotero'],
  ['plink', 'EBSCO'],
] as const;

export function delimitedText(text: string): TableFinder {
  return (isHeader) => readTable(text, isHeader);
}

/** A note above the header may read "Title,My search", so a row with more known names wins. */
export function articleTable(
  find: TableFinder,
  chosen: ColumnChoices,
  fewest = 1,
): Table | undefined {
  for (let wanted = 3; wanted >= fewest; wanted--) {
    const table = find((cells) => {
      const { known, listsArticles } = columnsOf(cells, chosen);
      return listsArticles && known >= wanted;
    });
    // Far down, a lone known word is a value or a line of prose.
    if (table && (wanted > 1 || table.line <= 10)) return table;
  }
  return undefined;
}

export function readRows(name: string, found: Table, chosen: ColumnChoices): Reading {
  const table = hasFieldsInRows(found) ? upright(found) : found;
  refuseOtherData(name, table.header);
  const columns = columnsOf(table.header, chosen);
  const keys = table.header.map(headerKey);
  const database = DATABASES.find(([key]) => keys.includes(key))?.[1];
  const kind = { '': 'Excel', '\t': 'TSV' }[table.delimiter] ?? 'CSV';
  return {
    format: database ? `${database} ${kind}` : kind,
    entries: entriesOfRows(table, columns),
    unusedColumns: columns.unused,
  };
}

/** Embase can give each field a row, with its name in the first cell. */
function hasFieldsInRows({ header, rows }: Table): boolean {
  const names = unique(rows.slice(0, 30).map(({ cells }) => cells[0]!));
  return columnsOf(header).known === 1 && columnsOf([header[0]!, ...names]).known >= 4;
}

function upright(table: Table): Table {
  const lines = [{ line: table.line, cells: table.header }, ...table.rows];
  const header = unique(lines.map(({ cells }) => cells[0]!)).slice(0, MAX_FIELDS);
  const rows: Row[] = [];
  for (const {
    line,
    cells: [name, ...values],
  } of lines) {
    const column = header.indexOf(name!);
    if (column === 0) rows.push({ line, cells: header.map(() => '') });
    if (column !== -1) rows.at(-1)!.cells[column] = values.filter(Boolean).join('; ');
  }
  return { ...table, header, rows };
}

/** If there is a table at all, throws the error that asks what its columns hold. */
export function refuseUnknownTable(name: string, find: TableFinder): void {
  const isLabel = (cell: string) => cell.length <= 100;
  for (const fewest of [3, 2]) {
    const table = find((cells) => cells.filter(Boolean).length >= fewest && cells.every(isLabel));
    if (!table || !isRegular(table)) continue;
    refuseOtherData(name, table.header);
    const sample = table.rows.slice(0, 100);
    const exampleOf = (i: number) => sample.find(({ cells }) => cells[i])?.cells[i]?.slice(0, 200);
    const columns = table.header.map((header, i) => ({
      name: header,
      example: exampleOf(i) ?? '',
    }));
    throw new UnknownColumnsError(
      name,
      columns.filter((column) => column.name),
    );
  }
}

/** Prose has commas too, but not the same number on each line. */
function isRegular({ header, rows }: Table): boolean {
  const sample = rows.slice(0, 20);
  const fits = ({ cells }: Row) => cells.length === header.length;
  return sample.length > 0 && sample.filter(fits).length >= 0.75 * sample.length;
}

function refuseOtherData(name: string, header: string[]): void {
  const has = (pattern: RegExp) => header.some((cell) => pattern.test(headerKey(cell)));
  if (has(/^user(?:id)?$/) && has(/^item(?:id)?$/)) {
    throw new UserError(
      `${name} is a dataset of users and items, not a list of articles. Open it as a dataset.`,
    );
  }
  if (has(/^ra(?:icrs|j?2000|deg)?$/) && has(/^dec?(?:icrs|j?2000|deg)?$/)) {
    throw new UserError(
      `${name} is a catalogue of objects, not a list of articles. Add it as a vocabulary.`,
    );
  }
}
