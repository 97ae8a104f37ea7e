import { memoize } from '../../base/collections';
import { labelsOf, scanLabels } from '../labels';
import { itemAt, type Item } from '../lookup';
import { bestCandidates, type Candidate } from '../ranking';
import { keyOf } from '../spelling';
import type { Vocabulary } from '../vocabulary';
import { abbreviates, abbreviatesWords, findDefinitions, occurrences } from './abbreviations';
import { overlap, type Finder, type Finding } from './mention';
import { closeBrackets, isAcronym, isSpellingOf } from './surface';

/** What a field's language adds to plain matching of names. */
export interface Usage {
  /** Whether a short label is understood without an explanation. */
  isFamiliar: (label: Candidate) => boolean;
  /** Adjusts a finding to its surroundings, in place. False if there it is no name after all. */
  fitToContext: (text: string, finding: Finding) => boolean;
  /** The part of a role's name that may name an item: the "dopamine" of "dopamine agonist". */
  qualifierOf: (name: string) => string | undefined;
}

export const PLAIN_USAGE: Usage = {
  isFamiliar: ({ text, kind }) => keyOf(text).length > (kind === 'name' ? 2 : 3),
  fitToContext: () => true,
  qualifierOf: () => undefined,
};

/** What a spelling can mean. A doubtful one counts only if the article also names the item plainly. */
interface Reading {
  items: Item[];
  doubtful: boolean;
  bracketed: boolean;
  qualifier?: string;
}

type Hit = Finding & { reading: Reading };

/** Finds the labels of an ontology or a list, and the abbreviations that an article gives them. */
export function createTermFinder(vocabulary: Vocabulary, usage: Usage): Finder {
  const itemOf = memoize((index: number) => itemAt(vocabulary, index));
  const read = memoize((surface: string) => readingOf(vocabulary, usage, surface, itemOf));

  const scan = (text: string): Hit[] =>
    scanLabels(vocabulary.labels, text, (start, end) => {
      const reading = read(text.slice(start, end));
      const item = reading.items[0];
      if (!item) return undefined;
      const hit = { start, end, item, incidental: false, reading };
      if (reading.bracketed) closeBrackets(text, hit);
      return usage.fitToContext(text, hit) ? hit : undefined;
    });

  /** The item that each short form stands for, or null where the article means something else. */
  function abbreviationsIn(texts: string[], hits: Hit[][]): Map<string, Item | null> {
    const meanings = new Map<string, Item | null>();
    texts.forEach((text, i) => {
      for (const definition of findDefinitions(text)) {
        const { short, after } = definition;
        if (meanings.has(short)) continue;
        const name = hits[i]!.find(({ end, reading }) => end === after && !reading.doubtful);
        const { items } = read(short);
        if (
          name &&
          (items.includes(name.item) || abbreviates(short, text.slice(name.start, after)))
        ) {
          meanings.set(short, name.item);
        } else if (items.length > 0 && isAcronym(short) && abbreviatesWords(text, definition)) {
          meanings.set(short, null);
        }
      }
    });
    return meanings;
  }

  return (texts) => {
    const hits = texts.map(scan);
    const abbreviations = abbreviationsIn(texts, hits);
    const isNamedPlainly = (item: Item) =>
      hits.some((list) => list.some((hit) => hit.item === item && !hit.reading.doubtful));

    return texts.map((text, i) => {
      const findings: Finding[] = [];
      for (const hit of hits[i]!) {
        const { start, end, reading } = hit;
        const item = reading.doubtful ? reading.items.find(isNamedPlainly) : hit.item;
        if (!item || (abbreviations.size > 0 && abbreviations.has(text.slice(start, end))))
          continue;
        hit.item = item;
        findings.push(hit);
        const inner = reading.qualifier === undefined ? undefined : read(reading.qualifier);
        if (inner?.items[0] && !inner.doubtful) {
          const innerEnd = start + reading.qualifier!.length;
          findings.push({ start, end: innerEnd, item: inner.items[0], incidental: true });
        }
      }
      for (const [short, item] of abbreviations) {
        for (const { start, end } of item ? occurrences(text, short) : []) {
          const finding = { start, end, item: item!, incidental: false };
          if (!usage.fitToContext(text, finding)) continue;
          if (!findings.some((other) => overlap(other, finding))) findings.push(finding);
        }
      }
      return abbreviations.size > 0 ? findings.sort((a, b) => a.start - b.start) : findings;
    });
  };
}

function readingOf(
  vocabulary: Vocabulary,
  usage: Usage,
  surface: string,
  itemOf: (index: number) => Item,
): Reading {
  const { labels, folded } = vocabulary;
  const candidates = bestCandidates(
    vocabulary,
    surface,
    ({ text, kind }) =>
      kind !== 'id' &&
      surface.length > 1 &&
      (kind !== 'word' || (isAcronym(text) && /\p{Lu}.*\p{Lu}/u.test(surface))) &&
      isSpellingOf(surface, text),
  );
  // Of several items with one long name, people mean the best known, which has the most names.
  const fame = ({ item }: Candidate) => labelsOf(labels, item).length;
  const [best, rival] = candidates.sort((a, b) => fame(b) - fame(a));
  const short = best !== undefined && (isAcronym(best.text) || best.kind === 'word');
  return {
    items: candidates.map(({ item }) => itemOf(folded[item]!)),
    bracketed: /[()[\]]/.test(surface),
    qualifier: best && !vocabulary.specific[best.item] ? usage.qualifierOf(surface) : undefined,
    doubtful: short && (rival !== undefined || best.kind === 'word' || !usage.isFamiliar(best)),
  };
}
