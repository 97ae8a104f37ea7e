import { unique } from '../../base/collections';
import type { ArticleRecord, Contributor, Heading } from '../../formats/record';
import { areCompatible, fullName, fullnessOf, readName } from '../authors/names';
import { compact } from '../fold';

/** One description of a work from all of its records, each filling the gaps of the others. */
export function combine(records: ArticleRecord[]): ArticleRecord {
  if (records.length === 1) return records[0]!;
  // The published version speaks first, then the latest import, which may be a correction.
  const ranked = records
    .toReversed()
    .sort((a, b) => Number(a.kind === 'preprint') - Number(b.kind === 'preprint'));
  const first = <K extends keyof ArticleRecord>(field: K) => ranked.find((r) => r[field])?.[field];
  const all = <T>(listOf: (record: ArticleRecord) => T[] | undefined, keyOf: (v: T) => string) =>
    distinct(
      records.flatMap((record) => listOf(record) ?? []),
      keyOf,
    );

  const year = first('year');
  const fullest = best(ranked, authorListQuality);
  return {
    ids: unique(records.flatMap((record) => record.ids)),
    title: best(ranked, ({ title }) => titleQuality(title)).title,
    authors: fullest.authors.map((author, place) => completeAuthor(author, place, ranked)),
    moreAuthors: fullest.moreAuthors,
    abstract: best(ranked, ({ abstract }) => abstract?.length ?? 0).abstract,
    year,
    date: best(ranked, (r) => (r.year === year ? (r.date?.length ?? 0) : -1)).date,
    kind: ranked.every((r) => r.kind === 'preprint')
      ? 'preprint'
      : ranked.find((r) => r.kind && r.kind !== 'preprint')?.kind,
    venue: first('venue'),
    volume: first('volume'),
    issue: first('issue'),
    pages: first('pages'),
    keywords: all((r) => r.keywords, compact),
    mesh: all((r) => r.mesh, headingKey),
    substances: all((r) => r.substances, headingKey),
    objects: all((r) => r.objects, compact),
    affiliations: all((r) => r.affiliations, compact),
  };
}

/** The first of those that score highest. */
function best<T>(values: T[], score: (value: T) => number): T {
  return values.reduce((leader, value) => (score(value) > score(leader) ? value : leader));
}

function distinct<T>(values: T[], keyOf: (value: T) => string): T[] | undefined {
  if (values.length === 0) return undefined;
  return [...new Map(values.map((value) => [keyOf(value), value])).values()];
}

function headingKey({ id, name }: Heading): string {
  return id ?? compact(name);
}

/** Older databases write titles in capitals, and some append notes in brackets. */
function titleQuality(title: string): number {
  if (!title) return 0;
  return title === title.toUpperCase() ? 1 : /\]\.?$/.test(title) ? 2 : 3;
}

function authorListQuality({ authors, moreAuthors, kind }: ArticleRecord): number {
  const final = authors.length > 0 && !moreAuthors && kind !== 'preprint';
  return authors.length + (final ? 0.5 : 0);
}

/** Takes the fullest spelling, and the identifiers and affiliations, from the other records. */
function completeAuthor(author: Contributor, place: number, records: ArticleRecord[]): Contributor {
  if (author.collective) return author;
  const name = readName(author);
  const isSame = (other: Contributor | undefined) =>
    other !== undefined &&
    !(author.orcid && other.orcid && author.orcid !== other.orcid) &&
    areCompatible(name, readName(other));
  const spellings = [author];
  for (const { authors } of records) {
    // Lists differ by a few insertions at most, and looking further would be quadratic.
    const near = authors.slice(Math.max(0, place - 5), place + 6);
    const matches = isSame(authors[place]) ? [authors[place]!] : near.filter(isSame);
    if (matches.length === 1) spellings.push(matches[0]!);
  }
  const fullest = best(spellings, (spelling) => fullnessOf(fullName(spelling)));
  return {
    family: fullest.family,
    given: fullest.given,
    suffix: spellings.find(({ suffix }) => suffix)?.suffix,
    orcid: spellings.find(({ orcid }) => orcid)?.orcid,
    ids: distinct(
      spellings.flatMap(({ ids }) => ids ?? []),
      String,
    ),
    affiliations: distinct(
      spellings.flatMap(({ affiliations }) => affiliations ?? []),
      compact,
    ),
  };
}
