import type { ArticleRecord } from '../../formats/record';
import { compact, sharedCount, wordsOf } from '../fold';
import { schemeOf, workIds } from '../ids';
import { readTitle, type Title } from './titles';

/** A record, in the form in which it is compared with another. */
export interface Citation {
  ids: string[];
  preprint: boolean;
  title: Title;
  authors: Set<string>;
  firstAuthor?: string;
  year?: number;
  venue: string[];
  volume?: string;
  issue?: string;
  page?: string;
  lastPage?: string;
}

/** Whether a field that both records have agrees; undefined if either lacks it. */
export type Agreement = boolean | undefined;

const VENUE_FILLERS = new Set('the of and for in on de la der und fur et'.split(' '));

export function citationOf(record: ArticleRecord): Citation {
  const authors = record.authors.map(({ family }) => familyKey(family));
  return {
    // arXiv's own DOI only repeats the arXiv number.
    ids: workIds(record).filter((id) => !id.startsWith('doi:10.48550/')),
    preprint: record.kind === 'preprint',
    title: readTitle(record.title),
    authors: new Set(authors),
    firstAuthor: authors[0],
    year: record.year,
    // "Lancet (London, England)" and "Thyroid : official journal of…" go by their first part.
    venue: wordsOf(record.venue?.split(/ [:=] |[([]|\.\s?Conference:/)[0] ?? '').filter(
      (word) => !VENUE_FILLERS.has(word),
    ),
    volume: firstNumber(record.volume),
    issue: firstNumber(record.issue),
    ...pageRange(record.pages),
  };
}

/** The last word, since databases disagree on where a family name of several words begins. */
export function familyKey(family: string): string {
  return compact(family.slice(family.search(/[^\s-]*$/)));
}

export function firstNumber(text: string | undefined): string | undefined {
  return text && /[1-9]\d*/.exec(text)?.[0];
}

/** "1223-9" ends on page 1229. */
function pageRange(pages = ''): Pick<Citation, 'page' | 'lastPage'> {
  const [page, last] = pages.split('-').map(firstNumber);
  const lastPage = page && last && page.slice(0, -last.length) + last;
  return { page: page ?? last, lastPage: lastPage === page ? undefined : lastPage };
}

export function agree<T>(a: T | undefined, b: T | undefined): Agreement {
  return a && b ? a === b : undefined;
}

export function agreeOnPage(a: Citation, b: Citation): Agreement {
  if (agree(a.lastPage, b.lastPage)) return true;
  // Where a journal numbers its articles, some databases start every one at page 1.
  return a.page !== b.page && [a.page, b.page].includes('1') ? undefined : agree(a.page, b.page);
}

export function agreeOnScheme(a: string[], b: string[], scheme: string): Agreement {
  const [ours, theirs] = [a, b].map((ids) => ids.filter((id) => schemeOf(id) === scheme));
  return ours!.length && theirs!.length ? ours!.some((id) => theirs!.includes(id)) : undefined;
}

export function agreeOnAuthors(a: Citation, b: Citation): Agreement {
  const fewer = Math.min(a.authors.size, b.authors.size);
  if (fewer === 0) return undefined;
  const share = sharedCount(a.authors, b.authors) / fewer;
  return share >= (a.firstAuthor === b.firstAuthor ? 0.5 : 0.66);
}

export function agreeOnVenue(a: Citation, b: Citation): Agreement {
  if (a.venue.length === 0 || b.venue.length === 0) return undefined;
  return abbreviates(a.venue, b.venue) || abbreviates(b.venue, a.venue);
}

/** "J Biol Chem" and "JBC" both abbreviate "Journal of Biological Chemistry". */
function abbreviates(short: string[], long: string[]): boolean {
  const initials = long.map((word) => word[0]).join('');
  if (short.join('') === long.join('') || (long.length > 1 && short.join('') === initials)) {
    return true;
  }
  // A single word stands for a single word: "Blood" is not "Blood Reviews".
  if (short.length > long.length || (short.length === 1 && long.length > 1)) return false;
  return short.every((word, i) => isContraction(word, long[i]!));
}

/** "Natl" for "National". */
function isContraction(short: string, word: string): boolean {
  let at = -1;
  for (const letter of short) if ((at = word.indexOf(letter, at + 1)) < 0) return false;
  return short[0] === word[0];
}
