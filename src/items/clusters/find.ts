import { memoize } from '../../base/collections';
import { indexLabels, scanLabels } from '../labels';
import type { Item, Lookup } from '../lookup';
import { withoutOverlaps, type Finder, type Finding } from '../mentions/mention';
import { isSpellingOf } from '../mentions/surface';
import { bestCandidates } from '../ranking';
import type { Vocabulary } from '../vocabulary';
import { isOpenCluster, parseDesignation } from './designations';
import { findNumbered, type Numbered } from './numbered';
import { GLOBULARS, MIXED_SERIES } from './series';
import { NICKNAMES, nicknameOf } from './well-known';

/** A cluster's name also labels the stream that it sheds, and a computer. */
const NOT_THE_CLUSTER =
  /^[\s$}-]*(?:super-?cluster|supercomputer|stream|(?:moving|kinematic|stellar kinematic) group|(?:dwarf )?(?:spheroidal|galax)|dSph)/i;
/** "Sigma Ori E" and "M7 V" are stars. */
const A_STAR = /^[\s$~-]*(?:[A-E]{1,2}|I{1,3}|I?V)\b(?!-)/;
const CLUSTER_AFTER = /^[\s$})]*(?:(?:open|star|stellar|young|galactic|embedded) )*clusters?\b/i;
const CLUSTER_BEFORE = /\bclusters?[\s,:(]*(?:of |in )?[\s$\\]*$/i;
const OPEN_CLUSTER_BEFORE = /\b(?:open|Galactic) (?:star |stellar )?clusters?[\s,:(]*$/;
/** Abbreviations that are also everyday words, isotopes or the names of galaxies. */
const RISKY = /^(?:(?:To|Tom|St|Do|Bo|Ki|Pi|LP|Mrk|Mark|Col|Ber|Bas)\W*\d+|Be\W*(?:7|9|10))$/;

/** Finds designations, nicknames and the catalogue's own names of open clusters. */
export function createClusterFinder(vocabulary: Vocabulary, lookup: Lookup): Finder {
  const nicknames = indexLabels(
    NICKNAMES.filter(({ text }) => !parseDesignation(text)).map(({ text }) => [
      { text, kind: 'name' },
    ]),
  );
  const itemsOf = (name: string): Item[] => {
    const { matches, ambiguous } = lookup.resolve(name);
    return ambiguous ? [] : matches.map(({ folded }) => folded);
  };

  function numberedItem(text: string, found: Numbered, article: string): Item | undefined {
    const { series, id, start, end, listStart } = found;
    const before = text.slice(Math.max(0, listStart - 40), listStart);
    const after = text.slice(end, end + 40);
    const beside = CLUSTER_BEFORE.test(before) || CLUSTER_AFTER.test(after);
    const aboutClusters = /cluster/i.test(article);
    if (found.abbreviated) {
      const risky = RISKY.test(text.slice(start, end));
      if (!aboutClusters || (risky && !beside && !article.includes(series.name))) return undefined;
    }
    if (series.name === 'M') {
      // Below 10 it is far more often a spectral type.
      const trusted = found.number < 10 ? beside && !A_STAR.test(after) : found.number >= 34;
      if (!trusted && (found.number < 10 || !aboutClusters)) return undefined;
    } else if (series.name !== 'NGC' && series.name !== 'IC' && !aboutClusters) {
      if (MIXED_SERIES.has(series.name) || series.last > 1000) return undefined;
    }
    if (nicknameOf(id)?.shared && !aboutClusters) return undefined;
    const [listed] = [id, id.replace(/(?<=\d)[A-Z]$/, '')].flatMap(itemsOf);
    if (listed || series.name === 'M' || GLOBULARS.has(id) || vocabulary.foreign.has(id))
      return listed;
    return OPEN_CLUSTER_BEFORE.test(before) && !/globular/i.test(before)
      ? { id, name: id }
      : undefined;
  }

  function nicknamed(text: string, start: number, end: number, article: string) {
    const surface = text.slice(start, end);
    const nickname = nicknameOf(surface);
    if (!nickname || !isCapitalised(surface, nickname.text)) return undefined;
    if (nickname.shared) {
      const after = text.slice(end, end + 40);
      if (A_STAR.test(after) || !/cluster/i.test(article)) return undefined;
    }
    return { start, end, items: itemsOf(nickname.text) };
  }

  /** A catalogue's other names count if they have a number, or are called a cluster. */
  const catalogued = memoize((surface: string) => {
    if (parseDesignation(surface) || nicknameOf(surface) || !/^\p{Lu}/u.test(surface)) return [];
    const found = bestCandidates(vocabulary, surface, ({ text }) => isSpellingOf(surface, text));
    return found.length === 1 ? itemsOf(vocabulary.ids[found[0]!.item]!) : [];
  });

  function fromCatalogue(text: string, start: number, end: number) {
    const surface = text.slice(start, end);
    const items = catalogued(surface);
    if (items.length === 0) return undefined;
    const isMainName = items[0]!.id.slice(0, 3) === surface.slice(0, 3) || isOpenCluster(surface);
    const called = /cluster$/i.test(surface) || CLUSTER_AFTER.test(text.slice(end, end + 40));
    return called || (isMainName && /^\p{L}{3}.*\d/u.test(surface))
      ? { start, end, items }
      : undefined;
  }

  return (texts) => {
    const article = texts.join(' ');
    return texts.map((text) => {
      const numbered = findNumbered(text).flatMap((found) => {
        const item = numberedItem(text, found, article);
        return item ? [{ start: found.start, end: found.end, items: [item] }] : [];
      });
      return withoutOverlaps(
        scanLabels(nicknames, text, (start, end) => nicknamed(text, start, end, article)),
        numbered,
        scanLabels(vocabulary.labels, text, (start, end) => fromCatalogue(text, start, end)),
      )
        .filter(({ end }) => !NOT_THE_CLUSTER.test(text.slice(end, end + 40)))
        .flatMap(({ start, end, items }) => items.map((item): Finding => ({ start, end, item })));
    });
  };
}

/** A nickname has a capital somewhere, unlike a double cluster of galaxies, and an acronym all. */
function isCapitalised(surface: string, nickname: string): boolean {
  if (nickname === nickname.toUpperCase()) return surface === nickname;
  return /\p{Lu}/u.test(surface) && !/[,;.] /.test(surface);
}
