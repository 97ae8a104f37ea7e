import { memoize } from '../../base/collections';
import { labelsOf, scanLabels, type Span } from '../labels';
import { itemAt } from '../lookup';
import { bestCandidates, type Candidate } from '../ranking';
import { keyOf } from '../spelling';
import type { Vocabulary } from '../vocabulary';
import { abbreviates, findDefinitions, longFormStart, occurrences } from './abbreviations';
import { withoutOverlaps, type Finder, type Finding } from './mention';
import { balanced, isAcronym, isSpellingOf } from './surface';

/** What a field's language adds to plain matching of names. */
export interface Usage {
  /** Whether a short label is understood without an explanation. */
  isFamiliar: (label: Candidate) => boolean;
  /** Adjusts a name to its surroundings, or rejects it. */
  inContext: <T extends Finding>(text: string, finding: T) => T | undefined;
}

export const PLAIN_USAGE: Usage = {
  isFamiliar: ({ text, kind }) => keyOf(text).length > (kind === 'name' ? 2 : 3),
  inContext: (_, finding) => finding,
};

/** What a spelling can mean. A doubtful one counts only if the article also names the item plainly. */
interface Reading {
  items: number[];
  doubtful: boolean;
}

type Hit = Finding & { reading: Reading };

/** Finds the labels of an ontology or a list, and the abbreviations that an article gives them. */
export function createTermFinder(vocabulary: Vocabulary, usage: Usage): Finder {
  const item = memoize((index: number) => itemAt(vocabulary, index));
  const read = memoize((surface: string) => readingOf(vocabulary, usage, surface));

  const scan = (text: string): Hit[] =>
    scanLabels(vocabulary.labels, text, (start, end) => {
      const reading = read(text.slice(start, end));
      if (reading.items.length === 0) return undefined;
      const hit = { ...balanced(text, { start, end }), item: item(reading.items[0]!), reading };
      return usage.inContext(text, hit);
    });

  /** The item that each short form stands for, or null where the article means something else. */
  function abbreviationsIn(texts: string[], hits: Hit[][]): Map<string, number | null> {
    const meanings = new Map<string, number | null>();
    texts.forEach((text, i) => {
      for (const definition of findDefinitions(text)) {
        const { short, after } = definition;
        if (meanings.has(short)) continue;
        const name = hits[i]!.find(({ end, reading }) => end === after && !reading.doubtful);
        const listed = read(short);
        if (name && standsFor(short, text, name, listed)) meanings.set(short, name.item.index!);
        else if (isAcronym(short) && longFormStart(text, definition) !== undefined) {
          meanings.set(short, null);
        }
      }
    });
    return meanings;
  }

  return (texts) => {
    const hits = texts.map(scan);
    const abbreviations = abbreviationsIn(texts, hits);
    const plain = new Set(
      hits.flat().flatMap((hit) => (hit.reading.doubtful ? [] : hit.item.index)),
    );
    return texts.map((text, i) => {
      const names = hits[i]!.flatMap(({ reading, ...finding }): Finding[] => {
        if (abbreviations.has(text.slice(finding.start, finding.end))) return [];
        if (!reading.doubtful) return [finding];
        const confirmed = reading.items.find((index) => plain.has(index));
        return confirmed === undefined ? [] : [{ ...finding, item: item(confirmed) }];
      });
      const shortForms = [...abbreviations].flatMap(([short, index]) =>
        index === null
          ? []
          : occurrences(text, short).flatMap(
              (span) => usage.inContext(text, { ...span, item: item(index) }) ?? [],
            ),
      );
      return shortForms.length > 0 ? withoutOverlaps([...names, ...shortForms]) : names;
    });
  };
}

function standsFor(short: string, text: string, name: Span & Hit, listed: Reading): boolean {
  if (listed.items.includes(name.item.index!)) return true;
  return abbreviates(short, text.slice(name.start, name.end));
}

function readingOf(vocabulary: Vocabulary, usage: Usage, surface: string): Reading {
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
    items: candidates.map(({ item }) => folded[item]!),
    doubtful: short && (rival !== undefined || best.kind === 'word' || !usage.isFamiliar(best)),
  };
}
