import { MAX_ENTRIES, tooMany } from '../limits';
import type { ArticleRecord, Export } from '../record';
import type { Entry } from './draft';
import { interpret } from './interpret';

const UNDECODED =
  'Some letters here show as �, since the file is not in UTF-8 or was once converted wrongly. ' +
  'Export or save it as UTF-8, and import it again.';
const UNIDENTIFIED = 'it has no title, identifier or citation. Add one, and import the file again';

/** Turns every entry into a record, or into a problem that says why not. */
export function account(
  { format, unusedColumns }: Pick<Export, 'format' | 'unusedColumns'>,
  entries: Iterable<Entry>,
  { hasUndecoded = true, entriesBefore = 0 } = {},
): Export {
  const result: Export = { format, entries: 0, records: [], problems: [] };
  if (unusedColumns) result.unusedColumns = unusedColumns;
  for (const entry of entries) {
    const { line } = entry;
    const report = (message: string) => result.problems.push({ line, message });
    if (entriesBefore + ++result.entries > MAX_ENTRIES) throw tooMany(MAX_ENTRIES, 'entries');
    if ('fault' in entry) {
      report(`This entry was skipped, since ${entry.fault}. Mend it, or export it again.`);
      continue;
    }
    if (entry.doubt) report(entry.doubt);
    const record = interpret(entry.draft, report);
    if (!isIdentified(record)) {
      report(`This entry was skipped, since ${UNIDENTIFIED}.`);
      continue;
    }
    if (hasUndecoded && isUndecoded(record)) report(UNDECODED);
    result.records.push({ line, record });
  }
  return result;
}

function isUndecoded(value: unknown): boolean {
  if (typeof value === 'string') return value.includes('\ufffd');
  return typeof value === 'object' && Object.values(value ?? {}).some(isUndecoded);
}

function isIdentified({ title, ids, authors, year, venue, volume, pages }: ArticleRecord): boolean {
  const isCited = authors.length > 0 ? (year ?? venue) : venue && volume && pages;
  return Boolean(title || ids.length > 0 || isCited);
}
