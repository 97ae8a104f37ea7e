import { UserError } from '../../base/errors';
import type { Export } from '../record';
import { type Source, textOf, unpack } from '../source';
import { account } from './accounting';
import { ADS_JSON, ADS_TAGGED, ADS_XML } from './ads';
import { readBibtex } from './bibtex';
import { BIOC_JSON, BIOC_XML } from './bioc';
import type { ColumnField } from './column-fields';
import { CROSSREF, CSL } from './csl';
import type { Reading } from './draft';
import { ENDNOTE, ENDNOTE_XML } from './endnote';
import { EUROPE_PMC_JSON, EUROPE_PMC_XML } from './europepmc';
import { readJson } from './json';
import { MEDLARS, MEDLINE } from './medline';
import { OPENALEX } from './openalex';
import { PUBMED_XML } from './pubmed-xml';
import { readPubtator } from './pubtator';
import { REFWORKS } from './refworks';
import { risDialect } from './ris';
import {
  articleTable,
  type ColumnChoices,
  delimitedText,
  readRows,
  refuseUnknownTable,
} from './tables';
import { type Dialect, readTagged } from './tagged';
import { sheetsOf } from './workbook';
import { WOS } from './wos';
import { readXml } from './xml';

const XML_FORMATS = [PUBMED_XML, EUROPE_PMC_XML, ADS_XML, ENDNOTE_XML, BIOC_XML];
const JSON_FORMATS = [ADS_JSON, OPENALEX, EUROPE_PMC_JSON, BIOC_JSON, CROSSREF, CSL];

const tagged = (dialect: Dialect) => (text: string) => readTagged(text, dialect);

/** Each with the line that opens one of its entries. The first such line in a file decides. */
const TEXT_FORMATS: [RegExp, (text: string) => Reading][] = [
  [/^PMID ?[-–]\s/m, tagged(MEDLINE)],
  [
    /^[ \t]{0,8}TY[ \t\xa0]{0,4}[-–][ \t\xa0]{0,4}[a-z]/im,
    (text) => readTagged(text, risDialect(text)),
  ],
  [/^PT {2}- .*\n+TI {2}- /m, tagged(MEDLARS)],
  [/^PT[ \xa0][A-Z] *$/m, tagged(WOS)],
  [/^RT [A-Z].*\n+[A-Z][A-Z\d] /m, tagged(REFWORKS)],
  [/^%R [12]\d{3}\S{15} *$/m, tagged(ADS_TAGGED)],
  [/^%[0AT] \S.*\n+%\S /m, tagged(ENDNOTE)],
  [/^[^\s|]{1,40}\|t\|/m, readPubtator],
  [/^[ \t]*@[ \t]*[a-z][\w-]*\s*[{(]/im, readBibtex],
];
/** A format shows within this many characters. */
const HEAD_LENGTH = 1_000_000;

const ACCEPTED =
  'Import a literature export: RIS, BibTeX, PubMed (MEDLINE or XML), EndNote, Web of Science, ' +
  'PubTator, JSON from ADS, Crossref, Europe PMC, OpenAlex or Zotero, or a CSV or .xlsx table.';

/**
 * Reads a literature export of any format, which is told by its content. `columns` says what a
 * table's columns hold, by their headers. Throws only if the file as a whole is no export.
 */
export async function readExport(
  source: Source,
  { columns }: { columns?: Record<string, ColumnField> } = {},
): Promise<Export> {
  const file = unpack(source);
  const { name } = file;
  const refusal = (what: string) => new UserError(`${name} ${what}. ${ACCEPTED}`);
  const magic = String.fromCharCode(...file.bytes.subarray(0, 4));
  if (magic === '%PDF') throw refusal('is a PDF');
  if (magic === '\xd0\xcf\x11\xe0') {
    throw new UserError(`${name} is an old or locked Office file. Save it as .xlsx or CSV.`);
  }
  if (magic === 'PK\x03\x04') {
    const result = await readWorkbook(file, columns);
    if (!result) throw refusal('is a zip archive, or an Office file with no rows of articles');
    return result;
  }

  // Joined files have byte-order marks in the middle.
  const decoded = textOf(file);
  const text = decoded.includes('\ufeff') ? decoded.replaceAll('\ufeff', '') : decoded;
  const reading = readText(name, text, columns);
  if (!reading) throw refusal(describe(text.slice(0, HEAD_LENGTH)));
  const result = account(reading, text.includes('\ufffd'));
  if (result.entries === 0) throw refusal(`looks like ${result.format}, but holds no entries`);
  return result;
}

function readText(name: string, text: string, columns: ColumnChoices): Reading | undefined {
  const head = text.slice(0, HEAD_LENGTH);
  // Text that was pasted from a page or a script may come after a fence or comments.
  const start = head.replace(/^\s*(?:(?:```|\/\/|#).*\n\s*){0,20}/, '');
  if (/^<[?!a-z]/i.test(start)) {
    const format = XML_FORMATS.find(({ signature }) => signature.test(head));
    return format && readXml(text, format);
  }
  if (/^(?:\{\s*["}]|\[\s*[{[\]])/.test(start)) return readJson(text, JSON_FORMATS);

  const first = firstOpening(head.slice(0, 10_000)) ?? firstOpening(head);
  // A table can hold another format's lines in a cell, but then its header comes first.
  if (first && !articleTable(delimitedText(head.slice(0, first.at)), columns, 3)) {
    return first.read(text);
  }
  if (isBinary(head)) return undefined;
  const table = articleTable(delimitedText(text), columns);
  if (table) return readRows(name, table, columns);
  refuseUnknownTable(name, delimitedText(head));
  return undefined;
}

function firstOpening(head: string) {
  return TEXT_FORMATS.map(([opening, read]) => ({ at: head.search(opening), read }))
    .filter(({ at }) => at !== -1)
    .sort((a, b) => a.at - b.at)[0];
}

/** Reads every sheet that lists articles. Their rows count as lines. */
async function readWorkbook(file: Source, columns: ColumnChoices): Promise<Export | undefined> {
  const sheets = await sheetsOf(file);
  const readings = sheets.flatMap((sheet) => {
    const table = articleTable(sheet, columns);
    return table ? readRows(file.name, table, columns) : [];
  });
  const [first] = readings;
  if (!first) for (const sheet of sheets) refuseUnknownTable(file.name, sheet);
  const entries = readings.flatMap((reading) => [...reading.entries]);
  return first && entries.length > 0 ? account({ ...first, entries }, true) : undefined;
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
