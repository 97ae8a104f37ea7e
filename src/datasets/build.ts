import { append, increment, unique } from '../base/collections';
import type { Interaction } from '../formats/interaction-rows';
import { collectInteractions } from '../formats/interactions';
import { arrange, type Dataset } from './dataset';
import { type Recipe, withDefaults } from './recipe';

export interface Named {
  id: string;
  name: string;
}

/** An article with the people who wrote it and the items that it is about. */
export interface TaggedArticle {
  id: string;
  year?: number;
  /** ISO 8601, as precise as is known. It orders the articles of one year. */
  date?: string;
  /** By number, since most never get a row and so need no name. */
  authors: number[];
  items: Named[];
}

/** How many articles, authors and items each filter removed. */
export interface LeftOut {
  articles: Record<ArticleFault, number>;
  authors: { tooFewRows: number; tooManyRows: number; tooFewArticles: number };
  items: { tooFewAuthors: number };
}
type ArticleFault = 'noItems' | 'noAuthors' | 'outsideYears' | 'tooManyAuthors' | 'tooManyItems';

export interface Build {
  dataset: Dataset;
  leftOut: LeftOut;
  /** The limits that were applied, defaults included. */
  recipe: Recipe;
  /** The paper's Table 5: the authors before any of them was filtered out. */
  unfiltered: { authors: number; withOneRow: number; withAtMost20Rows: number };
}

/** An author's articles, oldest first. */
interface Career {
  author: number;
  articles: TaggedArticle[];
}

/** Brief careers teach little, so they are left out by default while this many rows remain. */
const PLENTY_OF_ROWS = 30_000;

/** LIBRETTI: the authors become users, and the items of their articles their sequences. */
export function buildDataset(
  articles: readonly TaggedArticle[],
  nameOf: (author: number) => Named,
  given: Recipe = {},
): Build {
  const recipe = withDefaults(given);
  const leftOut: LeftOut = {
    articles: { noItems: 0, noAuthors: 0, outsideYears: 0, tooManyAuthors: 0, tooManyItems: 0 },
    authors: { tooFewRows: 0, tooManyRows: 0, tooFewArticles: 0 },
    items: { tooFewAuthors: 0 },
  };
  const usable = articles
    .map((one) => ({ ...one, authors: unique(one.authors), items: distinct(one.items) }))
    .filter((article) => {
      const fault = faultOf(article, recipe);
      if (fault) leftOut.articles[fault]++;
      return !fault;
    });
  const everyone = careersIn(usable.sort(byTime));
  recipe.leastArticlesPerAuthor ??= recipe.leastRowsPerAuthor ? 1 : affordableArticles(everyone);

  const careers = filterCareers(everyone, usable, recipe, leftOut)
    .map(({ author, articles: own }) => ({ author: nameOf(author), articles: own }))
    .sort((a, b) => compare(a.author.id, b.author.id));
  const sizes = everyone.map((career) => rowCount(career, recipe));
  return {
    dataset: arrange(collectInteractions(rowsOf(careers, recipe))),
    leftOut,
    recipe,
    unfiltered: {
      authors: sizes.length,
      withOneRow: sizes.filter((size) => size === 1).length,
      withAtMost20Rows: sizes.filter((size) => size <= 20).length,
    },
  };
}

function distinct(list: Named[]): Named[] {
  return list.length < 2 ? list : [...new Map(list.map((one) => [one.id, one])).values()];
}

const compare = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0);

/** Undated articles come first, so that they never pass for an author's latest work. */
function byTime(a: TaggedArticle, b: TaggedArticle): number {
  return (
    (a.year ?? 0) - (b.year ?? 0) || compare(a.date ?? '', b.date ?? '') || compare(a.id, b.id)
  );
}

function faultOf({ year, authors, items }: TaggedArticle, recipe: Recipe): ArticleFault | null {
  if (items.length === 0) return 'noItems';
  if (authors.length === 0) return 'noAuthors';
  if ((year ?? -Infinity) < (recipe.fromYear ?? -Infinity)) return 'outsideYears';
  if ((year ?? Infinity) > (recipe.toYear ?? Infinity)) return 'outsideYears';
  if (authors.length > (recipe.mostAuthorsPerArticle ?? Infinity)) return 'tooManyAuthors';
  if (items.length > (recipe.mostItemsPerArticle ?? Infinity)) return 'tooManyItems';
  return null;
}

function careersIn(articles: TaggedArticle[]): Career[] {
  const written = new Map<number, TaggedArticle[]>();
  for (const article of articles) {
    for (const author of article.authors) append(written, author, article);
  }
  return Array.from(written, ([author, own]) => ({ author, articles: own }));
}

function itemIdsOf({ articles }: Career): Set<string> {
  return new Set(articles.flatMap(({ items }) => items.map(({ id }) => id)));
}

function rowCount(career: Career, { form }: Recipe): number {
  if (form === 'rating') return itemIdsOf(career).size;
  return career.articles.reduce((rows, { items }) => rows + items.length, 0);
}

function affordableArticles(careers: Career[]): number {
  const rowsWith = (least: number) =>
    careers.reduce((sum, one) => sum + (one.articles.length < least ? 0 : rowCount(one, {})), 0);
  return [3, 2].find((least) => rowsWith(least) >= PLENTY_OF_ROWS) ?? 1;
}

/** Dropping an item can leave an author short, and the other way round, so both are repeated. */
function filterCareers(
  careers: Career[],
  articles: TaggedArticle[],
  recipe: Recipe,
  leftOut: LeftOut,
): Career[] {
  const { leastRowsPerAuthor = 1, mostRowsPerAuthor = Infinity } = recipe;
  const { leastArticlesPerAuthor = 1, leastAuthorsPerItem = 1 } = recipe;
  const keep = (career: Career) => {
    const rows = rowCount(career, recipe);
    if (rows < leastRowsPerAuthor) leftOut.authors.tooFewRows++;
    else if (rows > mostRowsPerAuthor) leftOut.authors.tooManyRows++;
    else if (career.articles.length < leastArticlesPerAuthor) leftOut.authors.tooFewArticles++;
    else return true;
    return false;
  };
  let kept = careers.filter(keep);
  while (leastAuthorsPerItem > 1) {
    const authors = new Map<string, number>();
    for (const career of kept) for (const id of itemIdsOf(career)) increment(authors, id);
    const rare = new Set([...authors].filter(([, n]) => n < leastAuthorsPerItem).map(([id]) => id));
    if (rare.size === 0) break;
    leftOut.items.tooFewAuthors += rare.size;
    // These are the build's own copies, which the careers share.
    for (const article of articles) article.items = article.items.filter(({ id }) => !rare.has(id));
    kept = kept
      .map((one) => ({ ...one, articles: one.articles.filter(({ items }) => items.length > 0) }))
      .filter(keep);
  }
  return kept;
}

function* rowsOf(
  careers: { author: Named; articles: TaggedArticle[] }[],
  { form }: Recipe,
): Generator<Interaction> {
  for (const { author, articles } of careers) {
    const rows = articles.flatMap(({ id: article, year, items }) =>
      items.map(({ id: item, name: itemName }) => {
        return { user: author.id, userName: author.name, item, itemName, year, article };
      }),
    );
    yield* form === 'rating' ? rated(rows) : rows;
  }
}

/** Each item's latest row, rated by the number of its articles. */
function rated(rows: Interaction[]): Iterable<Interaction> {
  const latest = new Map<string, Interaction>();
  for (const row of rows) {
    const rating = (latest.get(row.item)?.rating ?? 0) + 1;
    latest.delete(row.item);
    latest.set(row.item, { ...row, rating });
  }
  return latest.values();
}
