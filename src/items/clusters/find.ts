import { memoize } from '../../base/collections';
import { indexLabels, scanLabels, type Span } from '../labels';
import { itemsNamed, type Item, type Lookup } from '../lookup';
import { withoutOverlaps, type Finder } from '../mentions/mention';
import { isSpellingOf } from '../mentions/surface';
import { bestCandidates } from '../ranking';
import type { Vocabulary } from '../vocabulary';
import { contextOf, type Context } from './context';
import { parseDesignation } from './designations';
import { findNumbered, type Numbered } from './numbered';
import { GLOBULARS, MIXED_SERIES } from './series';
import { NICKNAMES, nicknameOf } from './well-known';

/** Abbreviations that are also everyday words, isotopes, galaxies or black holes. */
const RISKY =
  /^(?:(?:BH|To|Tom|St|Do|Bo|Ki|Pi|LP|Mrk|Mark|Col|Ber|Bas)\W*\d+|Be\W*(?:[7-9]|10)|Be-\d+)$/;

const NEBULA = /(?:reflection|emission) nebula|H ?II region|dark cloud/i;

/** Finds designations, nicknames and the catalogue's own names of open clusters. */
export function createClusterFinder(vocabulary: Vocabulary, lookup: Lookup): Finder {
  const nicknames = indexLabels(
    NICKNAMES.filter(({ text }) => !parseDesignation(text)).map(({ text }) => [
      { text, kind: 'name' },
    ]),
  );
  const inCatalogue = memoize((surface: string): Item[] => {
    if (parseDesignation(surface) || nicknameOf(surface) || !/^\p{Lu}/u.test(surface)) return [];
    const found = bestCandidates(vocabulary, surface, ({ text }) => isSpellingOf(surface, text));
    return found.length === 1 ? itemsNamed(lookup, vocabulary.ids[found[0]!.item]!) : [];
  });

  function numbered(text: string, found: Numbered, article: string): Item[] {
    const { id, series, start, end, listStart } = found;
    const context = contextOf(text, found, listStart);
    if (context.namesake || !isCredible(text.slice(start, end), found, context, article)) return [];
    const items = itemsNamed(lookup, id);
    if (items.length > 0 || series.name === 'M') return items;
    // The catalogue lacks this number, which could be a galaxy's, so the text must vouch for it.
    const isOther = GLOBULARS.has(id) || vocabulary.foreign.has(id);
    return context.calledOpenCluster && !isOther ? [{ id, name: id }] : [];
  }

  function nicknamed(text: string, span: Span, article: string): Item[] {
    const surface = text.slice(span.start, span.end);
    const nickname = nicknameOf(surface);
    if (!nickname || !isCapitalised(surface, nickname.text)) return [];
    const { namesake, star } = contextOf(text, span);
    if (namesake || (nickname.shared && (star || !/cluster/i.test(article)))) return [];
    return itemsNamed(lookup, nickname.text);
  }

  /** A catalogue's other names count if they are called a cluster, or are plainly a designation. */
  function catalogued(text: string, span: Span): Item[] {
    const surface = text.slice(span.start, span.end);
    const [item] = inCatalogue(surface);
    if (!item) return [];
    const { calledCluster, nearClusters, namesake } = contextOf(text, span);
    const isDesignation = /^\p{L}{3}.*\d/u.test(surface) && item.id.startsWith(surface.slice(0, 3));
    const credible = calledCluster || /cluster$/i.test(surface) || (isDesignation && nearClusters);
    return credible && !namesake ? [item] : [];
  }

  return (texts) => {
    const article = texts.join(' ');
    const named = ({ start, end }: Span, items: Item[]) =>
      items.length > 0 ? { start, end, items } : undefined;
    return texts.map((text) =>
      withoutOverlaps(
        scanLabels(nicknames, text, (start, end) =>
          named({ start, end }, nicknamed(text, { start, end }, article)),
        ),
        findNumbered(text).flatMap((found) => named(found, numbered(text, found, article)) ?? []),
        scanLabels(vocabulary.labels, text, (start, end) =>
          named({ start, end }, catalogued(text, { start, end })),
        ),
      ).flatMap(({ start, end, items }) => items.map((item) => ({ start, end, item }))),
    );
  };
}

/** Whether what looks like a designation is one, rather than a spectral type or an isotope. */
function isCredible(surface: string, found: Numbered, context: Context, article: string): boolean {
  const { id, series, number, abbreviated } = found;
  if (series.name === 'M' && number < 10) return context.calledCluster && !context.star;
  if (nicknameOf(id)?.shared) return context.nearClusters;
  const aboutClusters = /cluster/i.test(article);
  // A young cluster shares its number with the nebula around it.
  if (series.name === 'NGC' || series.name === 'IC') return aboutClusters || !NEBULA.test(article);
  if (series.name === 'M') return aboutClusters || number >= 34;
  if (RISKY.test(surface)) {
    return context.calledCluster || (abbreviated && aboutClusters && article.includes(series.name));
  }
  if (MIXED_SERIES.has(series.name)) return context.nearClusters;
  // A series that runs into the thousands cannot be told from years by its numbers.
  return aboutClusters || (!abbreviated && series.last < 1000);
}

/** A nickname has a capital somewhere, unlike a double cluster of galaxies, and an acronym all. */
function isCapitalised(surface: string, nickname: string): boolean {
  if (nickname === nickname.toUpperCase()) return surface === nickname;
  return /\p{Lu}/u.test(surface) && !/[,;.] /.test(surface);
}
