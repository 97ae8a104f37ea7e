/**
 * A recommender learns from what other authors moved on to. So a library grows by the articles on
 * the user's items, and by the other work of the people who study them.
 */
import { increment, unique } from '../../base/collections';
import { UserError } from '../../base/errors';
import type { Task } from '../../base/task';
import type { Named } from '../../datasets/build';
import { itemsNamed } from '../../items/lookup';
import { COMMON_FAMILIES } from '../../library/authors/common-families';
import { wordsOf } from '../../library/fold';
import { findMe } from '../authors';
import { byRelevance } from '../build';
import type { Folder } from '../folder';
import { readLibrary } from '../library-file';
import { itemsByArticle } from '../mentions';
import { validated } from '../settings';
import { openVocabulary } from '../vocabularies';
import type { Errand, GrowRequest } from './errand';
import { splitNames } from './queries';
import { errandOf } from './search';
import { searchSchema, type Search } from './settings';

const ITEMS = 15;
const PEERS = 40;
const ARTICLES_AN_ITEM = 200;
const ARTICLES_A_PEER = 50;
/** An article counts for this much less with each year of its age. */
const DECAY = 0.8;
/** A catalogue paper says nothing of its authors' interests. */
const MOST_ITEMS_AN_ARTICLE = 50;

type Tagged = Map<number, Named[]>;

export async function growErrand(
  folder: Folder,
  request: GrowRequest,
  task: Task,
): Promise<Errand> {
  const typed = request.items === undefined ? undefined : splitNames(request.items);
  const vocabulary = request.vocabulary ?? (await likelyVocabulary(folder, typed, task));
  const { vocabulary: loaded, lookup } = await openVocabulary(folder, vocabulary);
  const all = await itemsByArticle(folder, vocabulary, task);
  const tagged = new Map([...all].filter(([, items]) => items.length <= MOST_ITEMS_AN_ARTICLE));
  const own =
    typed?.flatMap((name) => itemsNamed(lookup, name)) ?? (await ownItems(folder, tagged));
  const items = typed ?? own.map(({ id, name }) => (loaded.kind === 'clusters' ? id : name));
  if (items.length === 0) {
    throw new UserError('The library names no items to grow from. Name some, or search for them.');
  }

  const service = loaded.kind === 'clusters' ? 'simbad' : 'pubmed';
  const searches: Search[] = [{ service, items, limit: request.limit ?? ARTICLES_AN_ITEM }];
  // SIMBAD cannot tell authors apart, but it tags an article with all of its other clusters.
  const authors = service === 'pubmed' ? await peers(folder, tagged, own) : [];
  if (authors.length > 0)
    searches.push({ service, authors, limit: request.limit ?? ARTICLES_A_PEER });
  return errandOf(
    folder,
    searches.map((search) => ({ search: validated(searchSchema, search, 'The search') })),
  );
}

async function likelyVocabulary(folder: Folder, typed: string[] | undefined, task: Task) {
  if (typed) {
    const { lookup } = await openVocabulary(folder, 'clusters');
    return typed.some((name) => itemsNamed(lookup, name).length > 0) ? 'clusters' : 'compounds';
  }
  const sizes = [];
  for (const name of ['compounds', 'clusters']) {
    sizes.push({ name, rows: (await itemsByArticle(folder, name, task)).size });
  }
  return byRelevance(sizes)[0]!.name;
}

/** What the user has lately written about, or else what the library is lately about. */
async function ownItems(folder: Folder, tagged: Tagged): Promise<Named[]> {
  const { articles, people } = await readLibrary(folder);
  const me = await findMe(folder);
  const mine = me ? people.articlesOf(people.find(me.id)).filter((a) => tagged.has(a)) : [];
  const weights = new Map<Named, number>();
  for (const article of mine.length > 0 ? mine : tagged.keys()) {
    // Only ratios matter, so age may count from any year.
    const weight = DECAY ** (2000 - (articles[article]!.year ?? 2000));
    for (const item of tagged.get(article)!) increment(weights, item, weight);
  }
  return heaviest(weights).slice(0, ITEMS);
}

/** The authors with most articles on these items, if a search can tell them from their namesakes. */
async function peers(folder: Folder, tagged: Tagged, own: Named[]): Promise<string[]> {
  const { people } = await readLibrary(folder);
  const ids = new Set(own.map(({ id }) => id));
  const weights = new Map<number, number>();
  for (const [article, items] of tagged) {
    const authors = people.authorsOf(article);
    if (!items.some(({ id }) => ids.has(id))) continue;
    for (const person of authors) increment(weights, person, 1 / Math.sqrt(authors.length));
  }
  const names = heaviest(weights)
    .slice(0, 5 * PEERS)
    .flatMap((person) => {
      const { name, orcid, doubt } = people.describe(person);
      if (doubt) return [];
      const [family = '', given = ''] = name.split(', ');
      const isRare = !COMMON_FAMILIES.has(wordsOf(family).join('')) && /^\p{Lu}\p{Ll}/u.test(given);
      return isRare ? name : (orcid ?? []);
    });
  return unique(names).slice(0, PEERS);
}

function heaviest<T>(weights: Map<T, number>): T[] {
  return [...weights].sort((a, b) => b[1] - a[1]).map(([key]) => key);
}
