import { listAt } from '../base/packed';
import type { ArticleRecord } from '../formats/record';
import { People } from './authors/people';
import { NOBODY } from './authors/resolve';
import { catalogueOf, type Catalogue, type Entry } from './catalogue';
import { combine } from './duplicates/combine';
import { worksOf, type Resolution } from './resolve';

/** A work, as all of its records describe it together. */
export type Article = ArticleRecord & Entry;

/** What follows from a library's records, in the form that is cached. */
export interface Holdings extends Catalogue {
  /** The person at each place of the catalogue's author lists. */
  authorship: Int32Array;
}

export interface Library extends Catalogue {
  people: People;
}

/** Whole articles, in the catalogue's order. Each is read when it is asked for, and not kept. */
export interface Contents extends Iterable<Article> {
  length: number;
  at: (article: number) => Article;
}

type RecordAt = (index: number) => ArticleRecord;

export function holdingsOf(resolution: Resolution, citationAt: RecordAt): Holdings {
  const catalogue = catalogueOf(worksOf(resolution), citationAt);
  const { starts } = catalogue.authors;
  const authorship = new Int32Array(starts.at(-1)!).fill(NOBODY);
  resolution.authorship.forEach((people, article) => authorship.set(people, starts[article]));
  return { ...catalogue, authorship };
}

export function libraryOf({ authorship, ...catalogue }: Holdings): Library {
  return { ...catalogue, people: new People(catalogue, authorship) };
}

export function contentsOf({ articles, works }: Catalogue, recordAt: RecordAt): Contents {
  const at = (article: number): Article => {
    const { id, ids, byline } = articles[article]!;
    return { ...combine(Array.from(listAt(works, article), recordAt)), id, ids, byline };
  };
  return {
    length: articles.length,
    at,
    *[Symbol.iterator]() {
      for (const article of articles.keys()) yield at(article);
    },
  };
}
