import { packTexts, startsOf, textAt, type Texts } from '../base/packed';
import { keyOf, Spelling, stemOf } from './spelling';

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
  /** A Bloom filter of the stems and their beginnings, by which a scan drops most words at once. */
  prefixes: Int32Array;
}

/** Longer names are systematic ones, which nobody writes into an abstract. */
const LONGEST_SCANNED_KEY = 80;
const WIDEST_GAP = 6;

/** FNV-1a. */
const EMPTY_HASH = 0x811c9dc5 | 0;
const extendHash = (hash: number, code: number) => Math.imul(hash ^ code, 0x01000193);
const slotOf = (hash: number, slots: number) => (hash ^ (hash >>> 15)) & (slots - 1);
const beginningBit = (hash: number) => 1 << (hash >>> 27);
const wholeBit = (hash: number) => 1 << (hash >>> 22);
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
    prefixes: new Int32Array(powerOfTwoAbove(Math.min(labels.length + 1000, 2 ** 21))),
  };
  const { starts, buckets, prefixes } = index;
  labelsByItem.forEach((_, item) => index.items.fill(item, starts[item], starts[item + 1]));
  for (let label = labels.length - 1; label >= 0; label--) {
    const { text, kind } = labels[label]!;
    const { codes, length, keyEnds } = spelling.read(text);
    const scanned = kind !== 'id' && length <= LONGEST_SCANNED_KEY;
    let hash = EMPTY_HASH;
    for (let i = 0, word = 0, end = spelling.stemEnd(0, length); i < end; i++) {
      hash = extendHash(hash, codes[i]!);
      if (i >= keyEnds[word]!) word++;
      // Text may break where the label does, or early in a long word: "acetyl cysteine".
      const mayBreak = keyEnds[word]! - i <= 3 || (i >= 3 && i < 16 && length >= 10);
      if (scanned && mayBreak) prefixes[slotOf(hash, prefixes.length)]! |= beginningBit(hash);
    }
    if (scanned) prefixes[slotOf(hash, prefixes.length)]! |= wholeBit(hash);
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

/** The labels that equal `text` but for case, punctuation and their ending. */
export function findLabels(index: LabelIndex, text: string): (Label & { item: number })[] {
  const stem = stemOf(text);
  if (!stem) return [];
  let hash = EMPTY_HASH;
  for (let i = 0; i < stem.length; i++) hash = extendHash(hash, stem.charCodeAt(i));
  const found = [];
  let next = index.buckets[slotOf(hash, index.buckets.length)]!;
  for (; next >= 0; next = index.chains[next]!) {
    if (index.hashes[next] === hash) found.push(labelAt(index, next));
  }
  // The E of "vitamin E" is no ending.
  const endsInLetter = (name: string) => /\b.$/.test(name);
  return found.filter(
    (label) =>
      stemOf(label.text) === stem &&
      (keyOf(label.text) === keyOf(text) || !(endsInLetter(label.text) || endsInLetter(text))),
  );
}

function hasHash({ buckets, chains, hashes }: LabelIndex, hash: number): boolean {
  let label = buckets[slotOf(hash, buckets.length)]!;
  while (label >= 0 && hashes[label] !== hash) label = chains[label]!;
  return label >= 0;
}

/** The starts and ends, in turn, of the runs of words that hash like a label. Ends ascend. */
function candidateRuns(index: LabelIndex, text: string): number[] {
  const { prefixes } = index;
  const { codes, words, keyStarts, keyEnds, textStarts, textEnds } = spelling.read(text);
  const runs: number[] = [];
  for (let first = 0; first < words; first++) {
    const start = keyStarts[first]!;
    let hash = EMPTY_HASH;
    for (let last = first, i = start; last < words; last++) {
      if (last > first && textStarts[last]! - textEnds[last - 1]! > WIDEST_GAP) break;
      const stemEnd = spelling.stemEnd(start, keyEnds[last]!);
      for (; i < stemEnd; i++) hash = extendHash(hash, codes[i]!);
      const bits = prefixes[slotOf(hash, prefixes.length)]!;
      if (!(bits & beginningBit(hash))) break;
      if (!(bits & wholeBit(hash))) continue;
      // "Of", "in" and "as" are symbols too, but never in lower case.
      if (i - start < 3 && text.charCodeAt(textStarts[first]!) === codes[start]) continue;
      if (hasHash(index, hash)) runs.push(textStarts[first]!, textEnds[last]!);
    }
  }
  return runs;
}

/**
 * Finds labels in running text, the longest first and none overlapping. `interpret` is offered
 * each run of words that hashes like a label, and says what it means there, if anything.
 */
export function scanLabels<T extends Span>(
  index: LabelIndex,
  text: string,
  interpret: (start: number, end: number) => T | undefined,
): T[] {
  const runs = candidateRuns(index, text);
  const found: T[] = [];
  let taken = 0;
  for (let shortest = 0, next = 0; shortest < runs.length; shortest = next) {
    const start = runs[shortest]!;
    while (next < runs.length && runs[next] === start) next += 2;
    for (let run = next - 2; run >= shortest && start >= taken; run -= 2) {
      const meaning = interpret(start, runs[run + 1]!);
      if (!meaning) continue;
      found.push(meaning);
      taken = meaning.end;
    }
  }
  return found;
}
