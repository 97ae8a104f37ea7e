import { unique } from '../../base/collections';
import { UserError } from '../../base/errors';
import { lastLineThat } from '../lines';
import { readTable, type Row, rowDivision, type Table, tableIn } from '../table';
import { type ColumnField, UnknownColumnsError } from './column-fields';
import { columnsOf, headerKey } from './columns';
import type { Reader } from './draft';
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

/** For the delimited text at whose beginning `found` lies. */
export function tableReader(name: string, found: Table, chosen: ColumnChoices): Reader {
  const { entriesOf, startsEntry, ...description } = rowReader(name, found, chosen);
  const { lastBreak } = rowDivision(found);
  return {
    ...description,
    entriesIn: (part) => entriesOf(tableIn(part, found), part.line),
    lastBreak: (text) => (startsEntry ? lastLineThat(text, startsEntry) : lastBreak(text)),
  };
}

/** Reads the rows under the header of `found`, which may be its own or those of a later part. */
export function rowReader(name: string, found: Table, chosen: ColumnChoices) {
  const fields = fieldsInRows(found);
  const header = fields ?? found.header;
  refuseOtherData(name, header);
  const columns = columnsOf(header, chosen);
  const keys = header.map(headerKey);
  const database = DATABASES.find(([key]) => keys.includes(key))?.[1];
  const kind = { '': 'Excel', '\t': 'TSV' }[found.delimiter] ?? 'CSV';
  return {
    format: database ? `${database} ${kind}` : kind,
    unusedColumns: columns.unused,
    entriesOf: (table: Table, firstLine = 1) =>
      entriesOfRows(fields ? upright(table, fields, firstLine) : table, columns),
    startsEntry: fields && ((line: string) => line.replace(/^"/, '').startsWith(fields[0]!)),
  };
}

/** Embase can give each field a row, with its name in the first cell. Then these are the names. */
function fieldsInRows({ header, rows }: Table): string[] | undefined {
  const namesIn = (some: Row[]) => unique([header[0]!, ...some.map(({ cells }) => cells[0]!)]);
  const isSo = columnsOf(header).known === 1 && columnsOf(namesIn(rows.slice(0, 30))).known >= 4;
  return isSo ? namesIn(rows).slice(0, MAX_FIELDS) : undefined;
}

/** What was taken for the header is the first field of the file's first entry. */
function upright(table: Table, header: string[], firstLine: number): Table {
  const top = firstLine <= table.line ? [{ line: table.line, cells: table.header }] : [];
  const rows: Row[] = [];
  for (const { line, cells } of [...top, ...table.rows]) {
    const column = header.indexOf(cells[0]!);
    if (column === 0) rows.push({ line, cells: header.map(() => '') });
    const row = rows.at(-1);
    if (row && column !== -1) row.cells[column] = cells.slice(1).filter(Boolean).join('; ');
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
