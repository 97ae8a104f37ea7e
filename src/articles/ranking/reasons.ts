import { topIndexes } from '../../base/collections';
import { columnsOf, valuesOf } from '../sparse';
import { stemsOf } from '../words';
import { phraseLabel, wordLabel } from '../text-index';
import type { Evidence, Facet, Vectors } from './ranker';

const CONSIDERED = 20;
const SHOWN = 4;
const SHOWN_PHRASES = 2;
/** MeSH's check tags and loose prefixes, which are worth naming only if nothing else is shared. */
const DULL = /^(humans?|animals?|male|female|adults?|aged|middle|young|co|pre|post|non|anti)$/i;

/** The inverse frequency of a term that four in five of the library's articles have. */
const COMMONPLACE = 1 + Math.log(5 / 4);

/** What an article has in common with a query: a line for each kind, and nothing said twice. */
export function reasonsFor(
  evidence: Evidence,
  query: Vectors,
  article: number,
  concepts: string[] = [],
): string[] {
  /** The weightiest first. */
  function shared(facet: Facet, leastIdf = COMMONPLACE): string[] {
    const { rows, idf } = evidence[facet];
    const terms = columnsOf(rows, article);
    // A word that only this article has weighs nothing in it, but a text can still ask for it.
    const parts = valuesOf(rows, article).map(
      (value, n) => (value || 1) * (query[facet].get(terms[n]!) ?? 0),
    );
    const tells = (n: number) => parts[n]! > 0 && idf[terms[n]!]! >= leastIdf;
    return topIndexes(parts, CONSIDERED, tells).map((n) => {
      if (facet === 'words') return wordLabel(evidence, article, n);
      if (facet === 'phrases') return phraseLabel(evidence, terms[n]!);
      return evidence[facet].labels[terms[n]!]!;
    });
  }

  const said = new Set<string>();
  /** The first labels of which `some` word, or `every` word, is still unsaid. */
  function unsaid(labels: string[], count: number, fresh: 'some' | 'every' = 'some'): string[] {
    const kept: string[] = [];
    for (const label of labels) {
      const stems = stemsOf(label);
      if (!stems[fresh]((stem) => !said.has(stem))) continue;
      for (const stem of stems) said.add(stem);
      if (kept.push(label) === count) break;
    }
    return kept;
  }

  const items = unsaid(shared('items', 0), SHOWN);
  const keywords = unsaid(shared('keywords'), SHOWN);
  const phrases = unsaid(shared('phrases'), SHOWN_PHRASES, 'every');
  const telling = shared('words').filter((word) => !DULL.test(word));
  const kinds = {
    items,
    keywords,
    concepts: unsaid(concepts, SHOWN),
    words: [...phrases, ...unsaid(telling.length > 0 ? telling : shared('words', 0), SHOWN)],
  };
  return Object.entries(kinds)
    .filter(([, labels]) => labels.length > 0)
    .map(([kind, labels]) => {
      // Headings have commas of their own.
      const separator = labels.some((label) => label.includes(',')) ? '; ' : ', ';
      return `Shared ${kind}: ${labels.join(separator)}`;
    });
}
