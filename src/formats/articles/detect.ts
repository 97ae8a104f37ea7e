/** Tells an export's format by its content. */
import { UserError } from '../../base/errors';
import { ADS_JSON, ADS_TAGGED, ADS_XML } from './ads';
import { bibtexReader } from './bibtex';
import { BIOC_JSON, BIOC_XML } from './bioc';
import { CROSSREF, CSL } from './csl';
import type { Reader } from './draft';
import { ENDNOTE, ENDNOTE_XML } from './endnote';
import { EUROPE_PMC_JSON, EUROPE_PMC_XML } from './europepmc';
import { jsonReader } from './json';
import { MEDLARS, MEDLINE } from './medline';
import { OPENALEX } from './openalex';
import { PUBMED_XML } from './pubmed-xml';
import { PUBTATOR } from './pubtator';
import { REFWORKS } from './refworks';
import { risDialect } from './ris';
import { articleTable, type ColumnChoices, delimitedText } from './tables';
import { refuseUnknownTable, tableReader } from './tables';
import { type Dialect, taggedReader } from './tagged';
import { WOS } from './wos';
import { xmlReader } from './xml';

const XML_FORMATS = [PUBMED_XML, EUROPE_PMC_XML, ADS_XML, ENDNOTE_XML, BIOC_XML];
const JSON_FORMATS = [ADS_JSON, OPENALEX, EUROPE_PMC_JSON, BIOC_JSON, CROSSREF, CSL];

const tagged = (dialect: Dialect) => () => taggedReader(dialect);

/** Each with the line that opens one of its entries. The first such line in a file decides. */
const TEXT_FORMATS: [RegExp, (head: string) => Reader][] = [
  [/^PMID ?[-–]\s/m, tagged(MEDLINE)],
  [
    /^[ \t]{0,8}TY[ \t\xa0]{0,4}[-–][ \t\xa0]{0,4}[a-z]/im,
    (head) => taggedReader(risDialect(head)),
  ],
  [/^PT {2}- .*\n+TI {2}- /m, tagged(MEDLARS)],
  [/^PT[ \xa0][A-Z] *$/m, tagged(WOS)],
  [/^RT [A-Z].*\n+[A-Z][A-Z\d] /m, tagged(REFWORKS)],
  [/^%R [12]\d{3}\S{15} *$/m, tagged(ADS_TAGGED)],
  [/^%[0AT] \S.*\n+%\S /m, tagged(ENDNOTE)],
  [/^[^\s|]{1,40}\|t\|/m, () => PUBTATOR],
  [/^[ \t]*@[ \t]*[a-z][\w-]*\s*[{(]/im, bibtexReader],
];
/** A format shows within this many characters. */
const HEAD_LENGTH = 1_000_000;

const ACCEPTED =
  'Import a literature export: RIS, BibTeX, PubMed (MEDLINE or XML), EndNote, Web of Science, ' +
  'PubTator, JSON from ADS, Crossref, Europe PMC, OpenAlex or Zotero, or a CSV or .xlsx table.';

/** `what` says what the file is instead. */
export function notAnExport(name: string, what: string): UserError {
  return new UserError(`${name} ${what}. ${ACCEPTED}`);
}

/** The reader for a file that begins with this text. Throws if there is none. */
export function readerFor(name: string, beginning: string, columns: ColumnChoices): Reader {
  const reader = findReader(name, beginning, columns);
  if (!reader) throw notAnExport(name, describe(beginning.slice(0, HEAD_LENGTH)));
  return reader;
}

function findReader(name: string, beginning: string, columns: ColumnChoices): Reader | undefined {
  const head = beginning.slice(0, HEAD_LENGTH);
  // Text that was pasted from a page or a script may come after a fence or comments.
  const start = head.replace(/^\s*(?:(?:```|\/\/|#).*\n\s*){0,20}/, '');
  if (/^<[?!a-z]/i.test(start)) {
    const format = XML_FORMATS.find(({ signature }) => signature.test(head));
    return format && xmlReader(format);
  }
  if (/^(?:\{\s*["}]|\[\s*[{[\]])/.test(start)) return jsonReader(beginning, JSON_FORMATS);

  const first = firstOpening(head.slice(0, 10_000)) ?? firstOpening(head);
  // A table can hold another format's lines in a cell, but then its header comes first.
  if (first && !articleTable(delimitedText(head.slice(0, first.at)), columns, 3)) {
    return first.reader(head);
  }
  if (isBinary(head)) return undefined;
  const table = articleTable(delimitedText(head), columns);
  if (table) return tableReader(name, table, columns);
  refuseUnknownTable(name, delimitedText(head));
  return undefined;
}

function firstOpening(head: string) {
  return TEXT_FORMATS.map(([opening, reader]) => ({ at: head.search(opening), reader }))
    .filter(({ at }) => at !== -1)
    .sort((a, b) => a.at - b.at)[0];
}

function isBinary(head: string): boolean {
  return head.slice(0, 1000).split('\0').length > 3;
}

function describe(head: string): string {
  if (!head.trim()) return 'is empty';
  if (/<(?:!doctype )?html\b/i.test(head))
    return 'is a web page, perhaps one that asks you to sign in';
  if (isBinary(head)) return 'is not text, or is UTF-16 without a byte-order mark';
  if (/^\s*[[{]\s*["{]/.test(head))
    return 'is JSON that is damaged, or in no format that can be imported';
  return 'is in no format that can be imported';
}
