/** The limits on what Sequitur reads. docs/limits.md states them, with the real use that they allow. */
import { UserError } from '../base/errors';
import { count } from '../base/wording';

const MB = 2 ** 20;
const GB = 2 ** 30;

/** A literature export, packed or not. It is read in parts, so memory does not bound it. */
export const MAX_EXPORT_BYTES = 20 * GB;
/** A file that is held in memory, packed or not: a dataset or a model. */
export const MAX_FILE_BYTES = GB;
/** A text that is held as one string, such as a vocabulary. V8 allows no longer one. */
export const MAX_TEXT_BYTES = 500 * MB;
export const MAX_SETTINGS_BYTES = 20 * MB;

/** A workbook, packed or not. */
export const MAX_WORKBOOK_BYTES = 200 * MB;
/** In a table that is held whole, counting the empty ones. */
export const MAX_CELLS = 20_000_000;

/** Articles, terms, rows or problems in one export or vocabulary file. */
export const MAX_ENTRIES = 2_000_000;
export const MAX_DATASET_ROWS = 15_000_000;

export const MAX_RECORDS = 1_000_000;
/** Node.js reads no larger file in one piece. */
export const MAX_LIBRARY_BYTES = 2000 * MB;

/** Training holds each several times over, and the model's file must stay within `MAX_FILE_BYTES`. */
export const MAX_WEIGHTS = 100_000_000;

/** Characters in one entry. A paper with 5,000 authors and their addresses takes about 4 million. */
export const MAX_ENTRY_LENGTH = 20_000_000;
export const MAX_ELEMENTS = 1_000_000;
/** The most on any paper so far is about 15,000. */
export const MAX_AUTHORS = 20_000;
/** Levels of XML elements, or of brackets in JSON or Turtle. Real files stay under 30. */
export const MAX_NESTING = 100;

/** Titles, comments and notes may stand above a table's header, within this many lines. */
export const MAX_PREAMBLE_LINES = 1000;

/** Refuses a file from where its name is not known. `refusalOf` puts the name in. */
export class Refusal extends UserError {
  /** `predicate` follows the file's name: the cause, and then the cure. */
  constructor(readonly predicate: string) {
    super(`The file ${predicate}`);
  }
}

export function refusalOf(name: string, error: unknown): unknown {
  return error instanceof Refusal ? new UserError(`${name} ${error.predicate}`) : error;
}

export function sizeOf(bytes: number): string {
  return bytes % GB > 0 ? count(bytes / MB, 'MB', 'MB') : `${bytes / GB} GB`;
}

export function tooLarge(name: string, limit: number): UserError {
  return new UserError(`${name} ${tooMuch(sizeOf(limit)).predicate}`);
}

export function tooMany(limit: number, things: string): Refusal {
  return tooMuch(count(limit, things, things));
}

function tooMuch(amount: string): Refusal {
  return new Refusal(
    `holds more than ${amount}, the limit for such a file. Split it, or leave out what you do not need.`,
  );
}

export function endless(line: number): Refusal {
  return new Refusal(
    `runs on from line ${line} for more than ${MAX_ENTRY_LENGTH / 1e6} million characters, the limit for one entry. Mend it there, or get it again.`,
  );
}

export function tooDeep(): Refusal {
  return new Refusal(
    `is nested more than ${MAX_NESTING} levels deep, the limit for any file. Check that it is the right one.`,
  );
}

export function checkCells(cells: number): void {
  if (cells > MAX_CELLS) throw tooMany(MAX_CELLS, 'cells');
}

/** Adds to a list whose length a file decides. */
export function addEntry<T>(entries: T[], entry: T): void {
  if (entries.push(entry) > MAX_ENTRIES) throw tooMany(MAX_ENTRIES, 'entries');
}
