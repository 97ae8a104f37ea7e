import { addEntry, checkCells } from '../limits';
import { forEachLine } from '../lines';
import { readTable, type Row } from '../table';
import { headingKey, type Grid } from './grid';
import { KNOWN, NAMING } from './headings';

const DELIMITER_NAMES: Partial<Record<string, string>> = {
  ',': 'CSV',
  '\t': 'tab-separated',
  ';': 'semicolon-separated',
  '|': 'bar-separated',
};
const UNIT = /^["'[]*(?:deg|h:m:s|d:m:s|k?pc|mas|mas\/yr|km\/s|[MG]?yr|mag|arcmin)["'\]]*$/;

/** A table with a heading that we know, as a spreadsheet, VizieR, SIMBAD or numpy writes it. */
export function readDelimited(text: string): Grid | undefined {
  // One known heading could be a word in a title above the table, so two are looked for first.
  let table = readTable(text, (cells) => knownAmong(cells) > 1 && !cells[0]!.startsWith('#Column'));
  if (!table) {
    const spaced = readSpaceSeparated(text);
    if (spaced) return spaced;
    table = readTable(text, (cells) => !/^#./.test(cells[0]!) && cells.some(isNameHeading));
  }
  if (!table || (table.header.length === 1 && !isNearTop(text, table.line))) return undefined;
  const { header, delimiter, line, problems } = table;
  // VizieR puts the units under the header. Those who tidy its files move them into a comment.
  const above = text.split('\n', line - 1).at(-1) ?? '';
  const units = [table.rows[0]?.cells ?? [], above.split(delimiter)].find(
    (cells) => cells.length === header.length && cells.some((cell) => UNIT.test(cell.trim())),
  );
  // A list has one column, and the commas of a name such as 1,4-dioxane belong to it.
  const rows =
    header.length === 1 && delimiter === ','
      ? table.rows.map((row) => ({ ...row, cells: [row.cells.join(',').replace(/(?<!,),+$/, '')] }))
      : table.rows;
  return {
    format: `${DELIMITER_NAMES[delimiter]!} table`,
    columns: header.map((name, i) => ({ name, unit: units?.[i]?.replace(/[#"'\s]/g, '') })),
    rows: rows.filter(({ cells }) => cells !== units && isData(cells, header)),
    problems: problems.filter((problem) => problem.line !== unitsLine(table.rows, units)),
  };
}

function unitsLine(rows: Row[], units: string[] | undefined): number | undefined {
  return rows[0]?.cells === units ? rows[0]?.line : undefined;
}

function knownAmong(cells: string[]): number {
  return cells.filter((cell) => KNOWN.has(headingKey(cell))).length;
}

function isNameHeading(cell: string): boolean {
  return NAMING.has(headingKey(cell));
}

/** Further down a list, "term" or "compound" is one of its names. */
function isNearTop(text: string, line: number): boolean {
  return text.split('\n', line - 1).filter((above) => /^[^#]*\w/.test(above)).length <= 2;
}

/** Not a comment, a total, a rule of dashes, or the header again. */
function isData(cells: string[], header: string[]): boolean {
  return (
    !/^(?:#|```|total$)/i.test(cells[0]!) &&
    !cells.every((cell) => /^[-=]*$/.test(cell)) &&
    !header.every((name, i) => name === cells[i])
  );
}

function readSpaceSeparated(text: string): Grid | undefined {
  let header: string[] | undefined;
  const rows: Row[] = [];
  let cellCount = 0;
  forEachLine(text, (content, line) => {
    if (!header && line > 200) return;
    const cells = (content.replace(/^#\s*/, '').match(/"[^"]*"|\S+/g) ?? []).map((cell) =>
      cell.replaceAll('"', ''),
    );
    if (header) {
      if (!content.startsWith('#')) {
        addEntry(rows, { line, cells });
        checkCells((cellCount += cells.length));
      }
    } else if (knownAmong(cells) > 1) header = cells;
  });
  const width = header?.length;
  const whole = rows.filter(({ cells }) => cells.length === width);
  if (!header || whole.length <= rows.length / 2) return undefined;
  return {
    format: 'space-separated table',
    columns: header.map((name) => ({ name })),
    rows: whole,
    problems: rows
      .filter(({ cells }) => cells.length !== width)
      .map(({ line }) => ({
        line,
        message: 'This row and the header differ in their number of cells, so it was skipped.',
      })),
  };
}
