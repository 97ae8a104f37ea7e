import { memoize } from '../../base/collections';
import type { ArticleRecord } from '../../formats/record';
import { compact, wordsOf } from '../fold';
import type { Signatures } from './signatures';

/** What two signatures can have in common: co-authors, database ids, addresses, venues, topics. */
export interface Traits {
  /** By trait: the log-odds that sharing it adds to being one person, or 0. */
  weights: Float32Array;
  /** Calls `take` with each trait of a signature, once. */
  forEach: (signature: number, take: (trait: number) => void) => void;
}

/** The share of a trait's surprise, ln(articles / articles with it), that counts as evidence. */
const TRUST = { coauthor: 1, spelling: 0.4, id: 2, affiliation: 0.3, venue: 0.4, topic: 0.3 };
/** Surprise below this is explained by two namesakes sharing a country or a field. */
const COINCIDENCE = 3;
/** In a small library every trait looks frequent, so it counts as part of one this large. */
const LEAST_ARTICLES = 20_000;
/** Of a long author list, only this many names say who works with whom. */
const COAUTHORS = 30;

export function traitsOf(articles: ArticleRecord[], signatures: Signatures): Traits {
  const { blockCount, spellings, spelling, start, author, article } = signatures;
  // A co-author is two traits: their block, and their spelling if it is more than initials.
  const nameCount = blockCount + spellings.length;
  const trust: number[] = [];
  const numbering = (kind: keyof typeof TRUST) =>
    memoize<string, number>(() => nameCount + trust.push(TRUST[kind]) - 1);
  const [id, affiliation] = [numbering('id'), numbering('affiliation')];
  const [venue, topic] = [numbering('venue'), numbering('topic')];
  const venueNamed = memoize((name: string) => venue(compact(name)));
  const addressWords = memoize((address: string) => wordsOf(address).map(affiliation));

  const ofArticles = new Lists();
  articles.forEach(({ title, keywords, venue }, index) => {
    for (const word of wordsOf(keywords ? [title, ...keywords].join(' ') : title)) {
      ofArticles.add(topic(word));
    }
    if (venue) ofArticles.add(venueNamed(venue));
    const end = Math.min(start[index + 1]!, start[index]! + COAUTHORS);
    for (let signature = start[index]!; signature < end; signature++) {
      const { blocks, name, id } = spelling[signature]!;
      ofArticles.add(blocks[0]!);
      if (name.given.length > 0 && name.given[0]!.length > 1) ofArticles.add(blockCount + id);
    }
    ofArticles.close();
  });
  const ofAuthors = new Lists();
  for (const { ids, affiliations } of author) {
    ids?.forEach((each) => ofAuthors.add(id(each)));
    affiliations?.flatMap(addressWords).forEach((word) => ofAuthors.add(word));
    ofAuthors.close();
  }

  const uses = new Float32Array(nameCount + trust.length);
  for (const lists of [ofArticles, ofAuthors]) for (const trait of lists.values) uses[trait]!++;
  const population = Math.max(articles.length, LEAST_ARTICLES);
  const weights = uses.map((n, trait) => {
    const share =
      trait < blockCount
        ? TRUST.coauthor
        : trait < nameCount
          ? TRUST.spelling
          : trust[trait - nameCount]!;
    return n < 2 ? 0 : share * Math.max(0, Math.log(population / n) - COINCIDENCE);
  });
  return {
    weights,
    forEach(signature, take) {
      const own = spelling[signature]!;
      ofArticles.forEach(article[signature]!, (trait) => {
        if (trait !== own.blocks[0] && trait !== blockCount + own.id) take(trait);
      });
      ofAuthors.forEach(signature, take);
    },
  };
}

/** Short lists without repeats, one after another in one array. */
class Lists {
  readonly values: number[] = [];
  private readonly starts = [0];

  add(value: number): void {
    if (!this.values.includes(value, this.starts.at(-1))) this.values.push(value);
  }

  close(): void {
    this.starts.push(this.values.length);
  }

  forEach(list: number, take: (value: number) => void): void {
    for (let at = this.starts[list]!; at < this.starts[list + 1]!; at++) take(this.values[at]!);
  }
}
