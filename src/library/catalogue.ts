import { append, memoizeWeakly, unique } from '../base/collections';
import { UserError } from '../base/errors';
import { packLists, packTexts, type Lists, type Texts } from '../base/packed';
import { identifierOf } from '../formats/articles/identifiers';
import type { ArticleRecord, Contributor } from '../formats/record';
import { fullName } from './authors/names';
import { combine } from './duplicates/combine';
import type { Work } from './duplicates/works';
import { recordId, workIds } from './ids';

/** As much of an article as it takes to find, sort and list it. */
export interface Entry extends Pick<ArticleRecord, 'ids' | 'title' | 'year' | 'date' | 'venue'> {
  /** One of `ids`, which lasts and which no other article has. */
  id: string;
  /** "Doe and Roe", "Doe et al." */
  byline: string;
}

/** A library without its texts, as plain data that loads many times faster than its records. */
export interface Catalogue {
  /** In order of first import. */
  articles: Entry[];
  /** Each article's records. */
  works: Lists;
  recordIds: Texts;
  /** All author lists, end to end. That of article `a` is from `starts[a]` up to `starts[a + 1]`. */
  authors: {
    starts: Uint32Array;
    /** "Family, Given" and a line break, so that they can be searched as one text. */
    names: Texts;
    orcids: Texts;
  };
}

/** Reads each record once, and keeps none. */
export function catalogueOf(works: Work[], recordAt: (index: number) => ArticleRecord): Catalogue {
  const recordIds = new Array<string>(works.reduce((sum, work) => sum + work.records.length, 0));
  const starts = new Uint32Array(works.length + 1);
  const [names, orcids]: [string[], string[]] = [[], []];
  // Those of the first record come first, so that an article keeps its id when others join.
  const candidates: string[][] = [];
  const articles = works.map((work, index): Entry => {
    const records = work.records.map(recordAt);
    records.forEach((record, n) => (recordIds[work.records[n]!] = recordId(record)));
    const { ids, title, year, date, venue, authors } = combine(records);
    candidates.push(unique(records.flatMap(workIds)));
    for (const author of authors) {
      names.push(`${fullName(author).replaceAll('\n', ' ')}\n`);
      orcids.push(author.orcid ?? '');
    }
    starts[index + 1] = names.length;
    return { id: '', ids, title, year, date, venue, byline: bylineOf(authors) };
  });
  const catalogue = {
    articles,
    works: packLists(works.map(({ records }) => records)),
    recordIds: packTexts(recordIds),
    authors: { starts, names: packTexts(names), orcids: packTexts(orcids) },
  };
  chooseIds(articles, candidates, (article) => recordIds[works[article]!.records[0]!]!);
  return catalogue;
}

function bylineOf(authors: Contributor[]): string {
  const families = authors.slice(0, 3).map(({ family }) => family);
  return families.length > 2 ? `${families[0]!} et al.` : families.join(' and ');
}

/** Gives each article the most durable id that it alone has, or else that of its first record. */
function chooseIds(
  articles: Entry[],
  candidates: string[][],
  firstRecordOf: (article: number) => string,
): void {
  const seen = new Set<string>();
  const shared = new Set(candidates.flat().filter((id) => seen.size === seen.add(id).size));
  articles.forEach((article, index) => {
    article.id = candidates[index]!.find((id) => !shared.has(id)) ?? '';
    if (article.id) return;
    // Records too bare to merge can still have equal citations.
    const base = firstRecordOf(index);
    article.id = base;
    for (let n = 2; seen.has(article.id); n++) article.id = `${base}-${n}`;
    seen.add(article.id);
    article.ids = [...article.ids, article.id];
  });
}

/** An article's authors, each as "Family, Given". */
export function namesOn({ authors: { starts, names } }: Catalogue, article: number): string[] {
  const [from, to] = [starts[article]!, starts[article + 1]!];
  return names.joined.slice(names.starts[from], names.starts[to]).split('\n').slice(0, -1);
}

/** The articles that bear each identifier. It is made once for a list, which must not change. */
export const indexIds = memoizeWeakly((articles: Pick<Entry, 'ids'>[]) => {
  const index = new Map<string, number[]>();
  articles.forEach(({ ids }, article) => ids.forEach((id) => append(index, id, article)));
  return index;
});

/** The articles that an identifier, a link or a citation key may name. */
export function articlesNamed(articles: Entry[], text: string): number[] {
  const [index, typed] = [indexIds(articles), text.trim()];
  return (
    index.get(typed) ?? index.get(identifierOf(typed) ?? '') ?? index.get(`key:${typed}`) ?? []
  );
}

/** The one article that the text names. */
export function findArticle(articles: Entry[], text: string): number {
  const found = articlesNamed(articles, text);
  if (found.length === 1) return found[0]!;
  if (found.length === 0) {
    throw new UserError(
      `No article in the library has the identifier "${text.trim()}". Give a PMID, DOI, arXiv number, bibcode or citation key.`,
    );
  }
  const listed = found.map((i) => `${articles[i]!.id} (${articles[i]!.title.slice(0, 50)})`);
  throw new UserError(`Several articles share "${text.trim()}". Name one of: ${listed.join('; ')}`);
}
