import { memoize } from '../../base/collections';
import type { ArticleRecord } from '../../formats/record';
import { compact, wordsOf } from '../fold';
import { blockKey, type Spelling } from './namesakes';
import type { Signatures } from './signatures';

/** Two signatures, and the log-odds that what they share adds to their being one person. */
export interface Link {
  a: number;
  b: number;
  weight: number;
}

/** The share of a trait's surprise, ln(articles / articles with it), that counts as evidence. */
const TRUST = { coauthor: 1, spelling: 0.4, id: 2, affiliation: 0.3, venue: 0.4, topic: 0.3 };
/** Surprise below this is explained by two namesakes sharing a country or a field. */
const COINCIDENCE = 3;
/** In a small library every trait looks frequent, so it counts as part of one this large. */
const LEAST_ARTICLES = 20_000;
/** Of a long author list, only this many names say who works with whom. */
const COAUTHORS = 30;
/** A signature is linked to this many earlier bearers of each trait; chains reach the rest. */
const REACH = 24;

type Kind = keyof typeof TRUST;

/** Numbers traits, and counts how often each is met. */
class Traits {
  readonly trust: number[] = [];
  readonly uses: number[] = [];

  numbering(kind: Kind): (text: string) => number {
    return memoize(() => {
      this.uses.push(0);
      return this.trust.push(TRUST[kind]) - 1;
    });
  }

  /** Counts one use of each, and returns each once. */
  meet(traits: number[]): number[] {
    const distinct = [...new Set(traits)];
    for (const trait of distinct) this.uses[trait]!++;
    return distinct;
  }
}

/**
 * Returns a function that finds the links within a block of like names, from shared co-authors,
 * database ids, affiliations, venues and topics.
 */
export function linkFinder(articles: ArticleRecord[], signatures: Signatures) {
  const traits = new Traits();
  const { ofName, ofArticle, ofAuthor } = describe(articles, signatures, traits);
  const population = Math.max(articles.length, LEAST_ARTICLES);
  const weights = traits.uses.map(
    (uses, trait) => traits.trust[trait]! * (Math.log(population / uses) - COINCIDENCE),
  );

  // The bearers of each trait in the current block, as linked lists.
  const latest = new Int32Array(weights.length).fill(-1);
  const shared = new Float64Array(signatures.count);
  return (block: number[], least: number): Link[] => {
    const links: Link[] = [];
    const entries: { trait: number; bearer: number; previous: number }[] = [];
    for (const b of block) {
      const ownName = ofName(signatures.spelling[b]!);
      const met: number[] = [];
      for (const list of [ofArticle[signatures.article[b]!]!, ofAuthor[b] ?? []]) {
        for (const trait of list) {
          if (weights[trait]! <= 0 || traits.uses[trait]! < 2 || ownName.includes(trait)) continue;
          for (let at = latest[trait]!, n = 0; at >= 0 && n < REACH; n++) {
            const { bearer, previous } = entries[at]!;
            if (shared[bearer] === 0) met.push(bearer);
            shared[bearer]! += weights[trait]!;
            at = previous;
          }
          latest[trait] = entries.push({ trait, bearer: b, previous: latest[trait]! }) - 1;
        }
      }
      for (const a of met) {
        if (shared[a]! >= least) links.push({ a, b, weight: shared[a]! });
        shared[a] = 0;
      }
    }
    for (const { trait } of entries) latest[trait] = -1;
    return links;
  };
}

function describe(articles: ArticleRecord[], signatures: Signatures, traits: Traits) {
  const coauthor = traits.numbering('coauthor');
  const spelling = traits.numbering('spelling');
  const id = traits.numbering('id');
  const affiliation = traits.numbering('affiliation');
  const venue = traits.numbering('venue');
  const topic = traits.numbering('topic');

  const ofName = memoize(({ name }: Spelling) => {
    const brief = coauthor(blockKey(name.family, name));
    const spelledOut = (name.given[0]?.length ?? 0) > 1;
    return spelledOut ? [brief, spelling(`${name.family} ${name.given.join('')}`)] : [brief];
  });
  const ofVenue = memoize((name: string) => venue(compact(name)));
  const ofAddress = memoize((address: string) => wordsOf(address).map(affiliation));

  const ofArticle = articles.map((article, index) => {
    const found = wordsOf([article.title, ...(article.keywords ?? [])].join(' ')).map(topic);
    if (article.venue) found.push(ofVenue(article.venue));
    const start = signatures.start[index]!;
    const end = Math.min(signatures.start[index + 1]!, start + COAUTHORS);
    for (let s = start; s < end; s++) found.push(...ofName(signatures.spelling[s]!));
    return traits.meet(found);
  });
  const ofAuthor = signatures.author.map(({ ids, affiliations }) =>
    ids || affiliations
      ? traits.meet([...(ids ?? []).map(id), ...(affiliations ?? []).flatMap(ofAddress)])
      : undefined,
  );
  return { ofName, ofArticle, ofAuthor };
}
