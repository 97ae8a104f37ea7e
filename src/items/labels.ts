import { packTexts, startsOf, textAt, type Texts } from './packed';
import { Spelling, stemOf } from './spelling';

/** Best first. A `word` is a synonym that is also an ordinary English word, such as "Combat". */
const KINDS = ['id', 'name', 'synonym', 'word'] as const;
export type LabelKind = (typeof KINDS)[number];

/** Anything that an item is called. */
export interface Label {
  text: string;
  kind: LabelKind;
}

export interface Span {
  start: number;
  end: number;
}

/** Every label of a vocabulary, hashed by its stem. It is all arrays, so it loads ready for use. */
export interface LabelIndex {
  texts: Texts;
  kinds: Uint8Array;
  items: Int32Array;
  /** Where each item's labels start. */
  starts: Uint32Array;
  hashes: Int32Array;
  /** A chained hash table: the first label of each bucket, and the next of each label, or -1. */
  buckets: Int32Array;
  chains: Int32Array;
  /** A Bloom filter of the keys' beginnings, by which a scan gives up on most words at once. */
  prefixes: Int32Array;
}

/** Longer names are systematic ones, which nobody writes into an abstract. */
const LONGEST_SCANNED_KEY = 80;
const WIDEST_GAP = 6;

/** FNV-1a. */
const EMPTY_HASH = 0x811c9dc5 | 0;
const extendHash = (hash: number, code: number) => Math.imul(hash ^ code, 0x01000193);
const slotOf = (hash: number, slots: number) => (hash ^ (hash >>> 15)) & (slots - 1);
const powerOfTwoAbove = (n: number) => 2 ** Math.ceil(Math.log2(n + 1));

const spelling = new Spelling();

export function indexLabels(labelsByItem: readonly Label[][]): LabelIndex {
  const labels = labelsByItem.flat();
  const index: LabelIndex = {
    texts: packTexts(labels.map(({ text }) => text)),
    kinds: new Uint8Array(labels.length),
    items: new Int32Array(labels.length),
    starts: startsOf(labelsByItem),
    hashes: new Int32Array(labels.length),
    buckets: new Int32Array(powerOfTwoAbove(labels.length)).fill(-1),
    chains: new Int32Array(labels.length),
    prefixes: new Int32Array(powerOfTwoAbove(Math.min(4 * labels.length + 1000, 2 ** 21))),
  };
  const { starts, buckets, prefixes } = index;
  labelsByItem.forEach((_, item) => index.items.fill(item, starts[item], starts[item + 1]));
  for (let label = labels.length - 1; label >= 0; label--) {
    const { text, kind } = labels[label]!;
    const { codes, length } = spelling.read(text);
    const scanned = kind !== 'id' && length <= LONGEST_SCANNED_KEY;
    let hash = EMPTY_HASH;
    for (let i = 0, end = spelling.stemEnd(0, length); i < end; i++) {
      hash = extendHash(hash, codes[i]!);
      if (scanned) prefixes[slotOf(hash, prefixes.length)]! |= 1 << (hash >>> 27);
    }
    const bucket = slotOf(hash, buckets.length);
    index.kinds[label] = KINDS.indexOf(kind);
    index.hashes[label] = hash;
    index.chains[label] = buckets[bucket]!;
    buckets[bucket] = label;
  }
  return index;
}

function labelAt(index: LabelIndex, label: number): Label & { item: number } {
  const kind = KINDS[index.kinds[label]!]!;
  return { text: textAt(index.texts, label), kind, item: index.items[label]! };
}

export function labelsOf(index: LabelIndex, item: number): Label[] {
  const start = index.starts[item]!;
  return Array.from({ length: index.starts[item + 1]! - start }, (_, i) =>
    labelAt(index, start + i),
  );
}

/** The labels that equal `text` but for case, punctuation and a plural's s. */
export function findLabels(index: LabelIndex, text: string): (Label & { item: number })[] {
  const stem = stemOf(text);
  if (!stem) return [];
  let hash = EMPTY_HASH;
  for (let i = 0; i < stem.length; i++) hash = extendHash(hash, stem.charCodeAt(i));
  const found = [];
  let label = index.buckets[slotOf(hash, index.buckets.length)]!;
  for (; label >= 0; label = index.chains[label]!) {
    if (index.hashes[label] === hash) found.push(labelAt(index, label));
  }
  return found.filter((candidate) => stemOf(candidate.text) === stem);
}

function hasHash({ buckets, chains, hashes }: LabelIndex, hash: number): boolean {
  let label = buckets[slotOf(hash, buckets.length)]!;
  while (label >= 0 && hashes[label] !== hash) label = chains[label]!;
  return label >= 0;
}

/**
 * Finds labels in running text, the longest first and none overlapping. `interpret` is offered
 * each run of words that hashes like a label, and says what it means there, if anything.
 */
export function scanLabels<T>(
  index: LabelIndex,
  text: string,
  interpret: (start: number, end: number) => T | undefined,
): T[] {
  const { prefixes } = index;
  const { codes, words, keyStarts, keyEnds, textStarts, textEnds } = spelling.read(text);
  const found: T[] = [];
  const lastWords: number[] = [];
  for (let first = 0; first < words; first++) {
    const start = keyStarts[first]!;
    let hash = EMPTY_HASH;
    for (let last = first, i = start; last < words; last++) {
      if (last > first && textStarts[last]! - textEnds[last - 1]! > WIDEST_GAP) break;
      const stemEnd = spelling.stemEnd(start, keyEnds[last]!);
      for (; i < stemEnd; i++) hash = extendHash(hash, codes[i]!);
      if (!(prefixes[slotOf(hash, prefixes.length)]! & (1 << (hash >>> 27)))) break;
      if (hasHash(index, hash)) lastWords.push(last);
    }
    while (lastWords.length > 0) {
      const last = lastWords.pop()!;
      const meaning = interpret(textStarts[first]!, textEnds[last]!);
      if (meaning === undefined) continue;
      found.push(meaning);
      first = last;
      lastWords.length = 0;
    }
  }
  return found;
}
