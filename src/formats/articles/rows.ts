import type { Row, Table } from '../table';
import { addAffiliation } from './author-details';
import { type Columns, headerKey } from './columns';
import { yearIn } from './dates';
import { type Draft, type Entry, gather } from './draft';
import { identifierIn } from './identifiers';
import { MAX_ENTRY_LENGTH, TOO_LONG } from './limits';
import { authorList, splitNames } from './name-lists';
import { splitList } from './text';

/** What R, pandas and people write in an empty cell. */
const BLANK = /^(?:NA|[Nn]\/[Aa]|#N\/A|[Nn]a[Nn]|None|null|NULL|-{1,2}|—|\[\])?$/;
/** A small letter against a capital, except in names such as McKay and DeWitt. */
const RUN_TOGETHER =
  /(?<=\p{Ll}|\p{Ll}\.)(?<!\b(?:Ma?c|D[aeiu]|L[aeo]|Van|Von|Fitz|Al|El))(?=\p{Lu})/gu;

/** Makes an entry of each row. */
export function* entriesOfRows(table: Table, { layout }: Columns): Generator<Entry> {
  const keys = trimmed(table.header).map(headerKey);
  const doubts = new Map(table.problems.map(({ line, message }) => [line, message]));
  const funding = keys.findLastIndex((key) => key.startsWith('fundingtext'));
  const addressed = keys.indexOf('authorswithaffiliations');
  const isSpringer = keys.includes('itemtitle') && keys.includes('itemdoi');
  const isIeee = keys.includes('ieeeterms');
  // If any cell divides its names by semicolons, a cell without one holds a single name.
  const inverted = table.rows.some(({ cells }) =>
    layout.authors?.some((i) => cells[i]?.includes(';')),
  );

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
    const fields = gather(layout, (i) => (BLANK.test(cells[i] ?? '') ? undefined : [cells[i]!]));

    let doubt = doubts.get(line);
    if (cells.length > keys.length) {
      const cause = `it has ${cells.length} cells under ${keys.length} headers`;
      if (isShifted(fields)) {
        yield { line, fault: `${cause}, as when a text with a separator lacks its quotes` };
        continue;
      }
      doubt ??= `Check this row: ${cause}.`;
    }

    const [list = ''] = fields.authors ?? [];
    const names = splitNames(
      isSpringer && !/[,;]/.test(list) ? list.replace(RUN_TOGETHER, ';') : list,
      inverted,
    );
    // Scopus puts each author's id after the name.
    const { authors, cut } = authorList(names.map((name) => name.replace(/ \(\d+\)$/, '')));
    const draft: Draft = { ...fields, authors, moreAuthors: cut };
    if (keys[layout.authors?.[0] ?? -1] === 'firstauthor') draft.moreAuthors = true;
    if (names.length > 0 && names.every((name) => /\(\d+\)$/.test(name))) {
      draft.authorIds = [names.map((name) => /\((\d+)\)$/.exec(name)![1]).join(';')];
    }
    draft.keywords = fields.keywords?.flatMap(splitList);
    draft.objects = fields.objects?.flatMap(splitList);
    draft.mesh = fields.mesh?.flatMap(descriptorsOf);
    draft.substances = fields.substances?.flatMap(substancesOf);
    draft.affiliations = fields.affiliations?.map((cell) => cell.replaceAll('|', ';'));

    // Scopus and IEEE list the addresses in the order of the authors.
    const addresses = (isIeee ? fields.affiliations?.[0] : cells[addressed])?.split(';') ?? [];
    if (addresses.length === authors.length && authors.length > 0) {
      for (const [i, address] of addresses.entries()) {
        if (!BLANK.test(address.trim()))
          addAffiliation(authors[i]!, isIeee ? address : withoutName(address));
      }
      delete draft.affiliations;
    }
    yield { line, draft, doubt };
  }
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
    ? /^(?:# |[-=]{3})/.test(first)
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
  const isWhole = /\.$/.test(pieces[0]!);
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
