import { unique } from '../../base/collections';
import type { ArticleRecord, Contributor } from '../../formats/record';
import { compact, wordsOf } from '../fold';
import { hashOf } from '../hashing';

/** By kind: the share of a trait's surprise, ln(articles / articles with it), that is evidence. */
export const TRUST = { id: 2, address: 0.3, venue: 0.4, topic: 0.3, coauthor: 1, spelling: 0.4 };

/** A trait is a hash whose last two bits are an index into these. Co-authors need no hash. */
const KINDS = ['id', 'address', 'venue', 'topic'] as const;

function traitsOf(kind: (typeof KINDS)[number], texts: string[]): number[] {
  const mark = KINDS.indexOf(kind);
  return unique(texts.map((text) => (hashOf(text) << 2) | mark));
}

export function trustIn(trait: number): number {
  return TRUST[KINDS[trait & 3]!];
}

/** What all authors of an article can have in common with those of another. */
export function articleTraits({ title, keywords = [], venue }: ArticleRecord): number[] {
  const topics = traitsOf('topic', wordsOf([title, ...keywords].join(' ')));
  return venue ? topics.concat(traitsOf('venue', [compact(venue)])) : topics;
}

export function authorTraits({ ids, affiliations }: Contributor): number[] {
  if (!ids && !affiliations) return [];
  const address = wordsOf(affiliations?.join(' ') ?? '');
  return traitsOf('id', ids ?? []).concat(traitsOf('address', address));
}
