import { unique } from '../base/collections';
import type { ArticleRecord, Contributor } from '../formats/record';
import { COMMON_FAMILIES } from './authors/common-families';
import { callingName, hasMiddleName, lettersOf, readName, type Name } from './authors/names';
import { articleTraits, authorTraits } from './authors/traits';
import { duplicateKeys } from './duplicates/keys';
import { hashOf } from './hashing';

/**
 * A record as hashes: enough to find the few others that it must be compared with. Sketches are
 * stored, so that a small import does not have to read every record of a large library.
 *
 * The layout is the year, the list of duplicate keys, the list of the article's traits, and then for
 * each person the fields of `Field`, the list of their family name's parts and the list of their own
 * traits. A list is its length and then its values.
 */
export type Sketch = Int32Array;

export const Field = {
  position: 0,
  family: 1,
  /** The given names and any suffix. */
  given: 2,
  initial: 3,
  /** These two are 0 if the given name is only an initial. */
  callingName: 4,
  firstLetters: 5,
  /** 0 for none. */
  orcid: 6,
  flags: 7,
} as const;
export const Flag = { commonFamily: 1, middleName: 2 } as const;
const FIELD_COUNT = 8;

export function sketchOf(record: ArticleRecord): Sketch {
  const values = [record.year ?? 0];
  const list = (entries: number[]) => {
    values.push(entries.length);
    for (const entry of entries) values.push(entry);
  };
  list(duplicateKeys(record));
  list(articleTraits(record));
  record.authors.forEach((author, position) => {
    if (author.collective) return;
    const name = readName(author);
    values.push(position, ...fieldsOf(author, name));
    list(
      unique(name.familyParts)
        .filter((part) => part !== name.family)
        .map((part) => hashOf(part)),
    );
    list(authorTraits(author));
  });
  return new Int32Array(values);
}

function fieldsOf({ orcid }: Contributor, name: Name): number[] {
  const letters = name.given.map(lettersOf);
  const spelledOut = (letters[0]?.length ?? 0) > 1;
  return [
    hashOf(name.family),
    hashOf(name.given.join(' '), hashOf(name.suffix ?? '')),
    letters[0]?.charCodeAt(0) ?? 0,
    spelledOut ? hashOf(callingName(name)) : 0,
    spelledOut
      ? hashOf(
          letters
            .filter((word) => word.length > 1)
            .join('')
            .slice(0, 3),
        )
      : 0,
    orcid ? hashOf(orcid) : 0,
    (COMMON_FAMILIES.has(name.family) ? Flag.commonFamily : 0) |
      (hasMiddleName(name) ? Flag.middleName : 0),
  ];
}

/** Where the lists of a sketch begin. */
export const KEYS = 1;
export const traitsIn = (sketch: Sketch) => afterList(sketch, KEYS);
export const partsIn = (person: number) => person + FIELD_COUNT;
export const ownTraitsIn = (sketch: Sketch, person: number) => afterList(sketch, partsIn(person));

export function forEachInList(sketch: Sketch, list: number, take: (value: number) => void): void {
  for (let at = list + 1, end = afterList(sketch, list); at < end; at++) take(sketch[at]!);
}

/** Calls `take` with the place where each person's fields begin. */
export function forEachPerson(sketch: Sketch, take: (person: number) => void): void {
  let person = afterList(sketch, traitsIn(sketch));
  for (; person < sketch.length; person = afterList(sketch, ownTraitsIn(sketch, person)))
    take(person);
}

function afterList(sketch: Sketch, list: number): number {
  return list + 1 + sketch[list]!;
}

/** Sketches as one list of lists, for storage. */
export function packSketches(sketches: Sketch[]): Uint8Array {
  const packed = new Int32Array(sketches.reduce((size, { length }) => size + 1 + length, 0));
  let at = 0;
  for (const sketch of sketches) {
    packed[at] = sketch.length;
    packed.set(sketch, at + 1);
    at = afterList(packed, at);
  }
  return new Uint8Array(packed.buffer);
}

export function unpackSketches(bytes: Uint8Array): Sketch[] {
  const packed = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  const sketches: Sketch[] = [];
  for (let at = 0; at < packed.length; at = afterList(packed, at)) {
    sketches.push(packed.subarray(at + 1, afterList(packed, at)));
  }
  return sketches;
}
