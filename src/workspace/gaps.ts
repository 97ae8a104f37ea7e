import type { ArticleRecord } from '../formats/record';

/** How many records lack each of these, and how many have an author list that the source cut. */
export type Gaps = Record<'title' | 'authors' | 'year' | 'abstract' | 'cutAuthorList', number>;

export function gapsIn(records: ArticleRecord[]): Gaps {
  const where = (holds: (record: ArticleRecord) => unknown) => records.filter(holds).length;
  return {
    title: where(({ title }) => !title),
    authors: where(({ authors }) => authors.length === 0),
    year: where(({ year }) => !year),
    abstract: where(({ abstract }) => !abstract),
    cutAuthorList: where(({ moreAuthors }) => moreAuthors),
  };
}

/** "3 without year, 12 without abstract", or nothing. */
export function describeGaps({ cutAuthorList, ...missing }: Gaps): string {
  const parts = Object.entries(missing).map(([field, n]) => n > 0 && `${n} without ${field}`);
  parts.push(cutAuthorList > 0 && `${cutAuthorList} with a cut author list`);
  return parts.filter(Boolean).join(', ');
}
