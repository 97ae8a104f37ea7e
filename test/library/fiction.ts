/** Fictional records for the library's tests. */
import { libraryDecisions } from '../../src/library/decisions';
import { libraryOf, resolveRecords } from '../../src/library/resolve';

export const noDecisions = () => libraryDecisions.parse({});

/** "Doe, Jane; Roe, R." as an author list. */
export function authors(list) {
  return list.split('; ').map((name) => {
    const [family, given] = name.split(', ');
    return { family, given };
  });
}

export function record(fields = {}) {
  return {
    ids: [],
    title: 'Zorbamine slows the drift of imaginary cells in rats',
    year: 2020,
    venue: 'Journal of Fictional Chemistry',
    volume: '12',
    issue: '3',
    pages: '101-109',
    ...fields,
    authors: Array.isArray(fields.authors)
      ? fields.authors
      : authors(fields.authors ?? 'Quibble, Ada; Wobble, Bo'),
  };
}

export const shelf = (records) => ({
  count: records.length,
  at: (n) => records[n],
  all: () => records,
});

export const resolve = (records, decisions = noDecisions()) =>
  libraryOf(records, resolveRecords(shelf(records), decisions).resolution);
