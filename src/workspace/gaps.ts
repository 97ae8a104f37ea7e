import type { ArticleRecord } from '../formats/record';

/** How many records lack each of these, and how many have an author list that the source cut. */
export type Gaps = Record<'title' | 'authors' | 'year' | 'abstract' | 'cutAuthorList', number>;

const HAS_GAP: Record<keyof Gaps, (record: ArticleRecord) => unknown> = {
  title: ({ title }) => !title,
  authors: ({ authors }) => authors.length === 0,
  year: ({ year }) => !year,
  abstract: ({ abstract }) => !abstract,
  cutAuthorList: ({ moreAuthors }) => moreAuthors,
};

/** Those of the records, added to those that were counted `before`. */
export function gapsIn(records: ArticleRecord[], before?: Gaps): Gaps {
  const counts = (Object.keys(HAS_GAP) as (keyof Gaps)[]).map((gap) => [
    gap,
    (before?.[gap] ?? 0) + records.filter(HAS_GAP[gap]).length,
  ]);
  return Object.fromEntries(counts) as Gaps;
}

/** "3 without year, 12 without abstract", or nothing. */
export function describeGaps({ cutAuthorList, ...missing }: Gaps): string {
  const parts = Object.entries(missing).map(([field, n]) => n > 0 && `${n} without ${field}`);
  parts.push(cutAuthorList > 0 && `${cutAuthorList} with a cut author list`);
  return parts.filter(Boolean).join(', ');
}
