import { UserError } from '../../base/errors';
import { endless, MAX_ENTRY_LENGTH, MAX_EXPORT_BYTES, refusalOf } from '../limits';
import { type Part, Parts } from '../parts';
import type { Export } from '../record';
import { chunksOf, decoderFor, type Source } from '../source';
import { type Stream, unpackStream } from '../stream';
import { account } from './accounting';
import { notAnExport, readerFor } from './detect';
import type { Reader } from './draft';
import { articleTable, type ColumnChoices, refuseUnknownTable, rowReader } from './tables';
import { sheetsOf } from './workbook';

/** Long enough for the first entry, by which some formats are told. */
const PART_LENGTH = MAX_ENTRY_LENGTH;

interface Options {
  /** What a table's columns hold, by their headers. */
  columns?: ColumnChoices;
}

/** Reads a literature export that is small enough to hold. Throws only if it is no export. */
export async function readExport({ name, bytes }: Source, options?: Options): Promise<Export> {
  const parts: Export[] = [];
  for await (const part of readExportParts({ name, chunks: chunksOf(bytes) }, options)) {
    parts.push(part);
  }
  return {
    ...parts[0]!,
    entries: parts.reduce((sum, { entries }) => sum + entries, 0),
    records: parts.flatMap(({ records }) => records),
    problems: parts.flatMap(({ problems }) => problems),
  };
}

/**
 * Reads a literature export of any format and size, in one or more parts. It throws only before the
 * first: whatever stops it later is the problem of a last part.
 */
export async function* readExportParts(
  file: Stream,
  { columns }: Options = {},
): AsyncGenerator<Export> {
  const parts = new Parts();
  let format: string | undefined;
  let unread = 1;
  try {
    for await (const part of readContent(file, parts, columns)) {
      [format, unread] = [part.format, parts.line];
      yield part;
    }
  } catch (thrown) {
    const error = refusalOf(file.name, thrown);
    if (!format || !(error instanceof UserError)) throw error;
    const message = `Nothing from this line on was read: ${error.message}`;
    yield { format, entries: 0, records: [], problems: [{ line: unread, message }] };
  }
}

async function* readContent(packed: Stream, parts: Parts, columns: ColumnChoices) {
  const file = await unpackStream(packed, MAX_EXPORT_BYTES);
  const { name, first } = file;
  try {
    const magic = String.fromCharCode(...first.subarray(0, 4));
    if (magic === '%PDF') throw notAnExport(name, 'is a PDF');
    if (magic === '\xd0\xcf\x11\xe0') {
      throw new UserError(`${name} is an old or locked Office file. Save it as .xlsx or CSV.`);
    }
    if (magic === 'PK\x03\x04') yield await readWorkbook(file, columns);
    else yield* readText(file, decoderFor(first), parts, columns);
  } finally {
    await file.chunks.return?.();
  }
}

async function* readText(
  { name, chunks }: Stream,
  decode: ReturnType<typeof decoderFor>,
  parts: Parts,
  columns: ColumnChoices,
): AsyncGenerator<Export> {
  let reader: Reader | undefined;
  let entriesBefore = 0;
  function* read(reader: Reader, part: Part | undefined) {
    if (!part) return;
    const hasUndecoded = part.text.includes('\ufffd');
    const result = account(reader, reader.entriesIn(part), { hasUndecoded, entriesBefore });
    entriesBefore += result.entries;
    if (result.entries > 0) yield result;
    else if (!part.isLast && part.text.length > PART_LENGTH / 2) throw endless(part.line);
  }

  for await (const chunk of chunks) {
    // Joined files have byte-order marks in the middle.
    parts.text += decode(chunk).replaceAll('\ufeff', '');
    if (parts.text.length < PART_LENGTH) continue;
    reader ??= readerFor(name, parts.text, columns);
    yield* read(reader, parts.cut({ partLength: PART_LENGTH, ...reader }));
  }
  parts.text += decode();
  reader ??= readerFor(name, parts.text, columns);
  yield* read(reader, parts.last());
  if (entriesBefore === 0) {
    throw notAnExport(name, `looks like ${reader.format}, but holds no entries`);
  }
}

/** Reads every sheet that lists articles. Their rows count as lines. */
async function readWorkbook(file: Stream, columns: ColumnChoices): Promise<Export> {
  const sheets = await sheetsOf(file);
  const tables = sheets.flatMap((sheet) => articleTable(sheet, columns) ?? []);
  const readers = tables.map((table) => rowReader(file.name, table, columns));
  const entries = readers.flatMap((reader, n) => [...reader.entriesOf(tables[n]!)]);
  if (entries.length > 0) return account(readers[0]!, entries);
  if (tables.length === 0) for (const sheet of sheets) refuseUnknownTable(file.name, sheet);
  throw notAnExport(file.name, 'is a zip archive, or an Office file with no rows of articles');
}
