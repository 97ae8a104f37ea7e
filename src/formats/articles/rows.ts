import { MAX_ENTRY_LENGTH } from '../limits';
import type { Row, Table } from '../table';
import { addAffiliation } from './author-details';
import { isBlank, undoFormats } from './cells';
import { type Columns, headerKey } from './columns';
import { yearIn } from './dates';
import { type Draft, type Entry, type Fields, gather, TOO_LONG } from './draft';
import { identifierIn } from './identifiers';
import { authorList, splitNames } from './name-lists';
import { splitList } from './text';

/** A small letter against a capital, except in names such as McKay and DeWitt. */
const RUN_TOGETHER =
  /(?<=\p{Ll}|\p{Ll}\.)(?<!\b(?:Ma?c|D[aeiu]|L[aeo]|Van|Von|Fitz|Al|El))(?=\p{Lu})/gu;

/** Makes an entry of each row. */
export function* entriesOfRows(table: Table, columns: Columns): Generator<Entry> {
  const keys = trimmed(table.header).map(headerKey);
  const doubts = new Map(table.problems.map(({ line, message }) => [line, message]));
  const funding = keys.findLastIndex((key) => key.startsWith('fundingtext'));
  const style = styleOf(table, columns);

  for (const row of table.rows) {
    const { line } = row;
    if (isAside(row, table.header)) continue;
    if (row.cells.reduce((length, cell) => length + cell.length, 0) > MAX_ENTRY_LENGTH) {
      yield { line, fault: TOO_LONG };
      continue;
    }
    let cells = trimmed(row.cells);
    // Scopus gives some rows more funding texts than the header has columns for.
    const extra = cells.length - keys.length;
    if (extra > 0 && funding !== -1) cells = cells.toSpliced(funding + 1, extra);
    const fields = gather(columns.layout, (i) =>
      isBlank(cells[i] ?? '') ? undefined : [cells[i]!],
    );
    undoFormats(fields);

    let doubt = doubts.get(line);
    if (cells.length > keys.length) {
      const cause = `it has ${cells.length} cells under ${keys.length} headers`;
      if (isShifted(fields)) {
        yield { line, fault: `${cause}, as when a text with a separator lacks its quotes` };
        continue;
      }
      doubt ??= `Check this row: ${cause}.`;
    }

    yield { line, draft: draftOf(fields, cells, style), doubt };
  }
}

/** What the whole table tells of how to read a row's authors. */
function styleOf({ header, rows }: Table, { layout }: Columns) {
  const keys = header.map(headerKey);
  return {
    /** If any cell divides its names by semicolons, a cell without one holds a single name. */
    inverted: rows.some(({ cells }) => layout.authors?.some((i) => cells[i]?.includes(';'))),
    firstAuthorOnly: keys[layout.authors?.[0] ?? -1] === 'firstauthor',
    /** Springer puts nothing between names. */
    runTogether: keys.includes('itemtitle') && keys.includes('itemdoi'),
    /** Scopus and IEEE list an address for each author; Scopus repeats the name before it. */
    namedAddresses: keys.indexOf('authorswithaffiliations'),
    parallelAddresses: keys.includes('ieeeterms'),
  };
}

function draftOf(fields: Fields, cells: string[], style: ReturnType<typeof styleOf>): Draft {
  const [list = ''] = fields.authors ?? [];
  const divided = style.runTogether && !/[,;]/.test(list) ? list.replace(RUN_TOGETHER, ';') : list;
  const names = splitNames(divided, style.inverted);
  // Scopus puts each author's id after the name.
  const ids = names.map((name) => /\((\d+)\)$/.exec(name)?.[1] ?? '');
  const { authors, cut } = authorList(names.map((name) => name.replace(/ \(\d+\)$/, '')));

  const addresses = style.parallelAddresses
    ? fields.affiliations?.[0]?.split(';')
    : cells[style.namedAddresses]?.split(';').map(withoutName);
  const areTied = addresses?.length === authors.length;
  for (const [i, address] of areTied ? addresses.entries() : []) {
    if (!isBlank(address.trim())) addAffiliation(authors[i]!, address);
  }
  return {
    ...fields,
    authors,
    moreAuthors: cut || style.firstAuthorOnly,
    authorIds: ids.some(Boolean) ? [ids.join(';')] : fields.authorIds,
    affiliations: areTied
      ? undefined
      : fields.affiliations?.map((cell) => cell.replaceAll('|', ';')),
    keywords: fields.keywords?.flatMap(splitList),
    objects: fields.objects?.flatMap(splitList),
    mesh: fields.mesh?.flatMap(descriptorsOf),
    substances: fields.substances?.flatMap(substancesOf),
  };
}

function trimmed(cells: string[]): string[] {
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}

/** The header again, as in joined files, or a rule, comment or total among the rows. */
function isAside({ cells }: Row, header: string[]): boolean {
  if (cells.every((cell, i) => cell === (header[i] ?? ''))) return true;
  const [first = '', ...others] = cells.filter(Boolean);
  if (/^(?:grand )?totals?:?$/i.test(first)) return others.every((cell) => !/\p{L}/u.test(cell));
  return others.length === 0
    ? /^(?:# |[-=`]{3})/.test(first)
    : cells.every((cell) => /^[-=:]*$/.test(cell));
}

function isShifted({ year, doi, pmid }: Draft): boolean {
  const fitting = [
    year && yearIn(year[0]!),
    doi && identifierIn('doi', doi[0]!),
    pmid && identifierIn('pmid', pmid[0]!),
  ];
  return [year, doi, pmid].some((cells, i) => cells && !fitting[i]) || !(fitting[0] ?? fitting[1]);
}

/** "Doe, J.Q., address" or "Doe J.Q., address". */
function withoutName(text: string): string {
  const pieces = text.split(',');
  const isGiven = /^\s*(?:\p{Lu}\p{Ll}?\.[- ]?){1,5}$/u.test(pieces[1] ?? '');
  const isWhole = pieces[0]!.endsWith('.');
  return pieces.slice(isGiven || !isWhole ? 2 : 1).join(',');
}

/** OpenAlex writes a cell of descriptors as Python would print them. */
function descriptorsOf(cell: string): string[] {
  const printed = Array.from(cell.matchAll(/'descriptor_name': (['"])(.{1,200}?)\1[,}]/g));
  return printed.length > 0 ? printed.map((match) => match[2]!) : [cell];
}

/** Embase divides by commas, and adds the role of each drug: "keratin (endogenous compound)". */
function substancesOf(cell: string): string[] {
  if (/[;|]|, \d+-\d\d-\d(?:,|$)/.test(cell.replace(/\([^()]*\)/g, ''))) return [cell];
  return cell
    .replace(/ \((?:[a-z]+ [a-z ,]+|pharmac[a-z ,]+)\)/g, '')
    .split(/, (?![^()]{0,200}\))/);
}
