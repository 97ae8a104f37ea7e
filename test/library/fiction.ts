/** Fictional records for the library's tests. */
import { libraryDecisions } from '../../src/library/decisions';
import { contentsOf, holdingsOf, libraryOf } from '../../src/library/library';
import { resolveRecords, worksOf } from '../../src/library/resolve';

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

export const shelf = (records) => ({ count: records.length, at: (n) => records[n] });

/** The library of these records, and beside it what the tests look at. */
export function resolve(records, decisions = noDecisions()) {
  const { resolution } = resolveRecords(shelf(records), decisions);
  const library = libraryOf(holdingsOf(resolution, (n) => records[n]));
  const articles = [...contentsOf(library, (n) => records[n])];
  return { library, articles, works: worksOf(resolution), authorship: resolution.authorship };
}
