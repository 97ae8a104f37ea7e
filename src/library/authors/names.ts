import type { Contributor } from '../../formats/record';
import { fold, wordsOf } from '../fold';

/** A personal name, in the form in which it is compared with another. */
export interface Name {
  /** Letters only: "vanderberg". */
  family: string;
  /** The first and last words of a family name of several, which some sources keep alone. */
  familyParts: string[];
  /** Names and initials. A leading hyphen ties one to the one before: ["xiao", "-ming"]. */
  given: string[];
  suffix?: string;
}

const PARTICLES = new Set(
  'van von der den de del della di da das do dos du la le el al ter ten bin ibn mc o d'.split(' '),
);

export function fullName({ family, given }: Contributor): string {
  return given ? `${family}, ${given}` : family;
}

export function readName({ family, given = '', suffix }: Contributor): Name {
  const givenWords: string[] = fold(given).match(/-?[a-z0-9]+/g) ?? [];
  const familyWords = wordsOf(family);
  // "Berg, Jan van der" is "van der Berg, Jan". "Le" and "Do" are also given names, so case decides.
  const trailing = / (?:[a-z]{2,5} ?)+$/.exec(given.slice(-20))?.[0].trim().split(' ') ?? [];
  if (trailing.length > 0 && trailing.every((word) => PARTICLES.has(word))) {
    familyWords.unshift(...givenWords.splice(-trailing.length));
  }
  const parts = familyWords.length > 1 ? familyWords.filter((word) => !PARTICLES.has(word)) : [];
  return {
    family: withoutUmlauts(familyWords.join('')),
    familyParts: parts.filter((_, i) => i === 0 || i === parts.length - 1).map(withoutUmlauts),
    given: givenWords,
    suffix,
  };
}

/** Müller is also Mueller. Short names are left, for Xue is not Xu. */
function withoutUmlauts(family: string): string {
  return family.length < 6 ? family : family.replace(/([aou])e(?=[^aeiou])/g, '$1');
}

export function lettersOf(givenWord: string): string {
  return givenWord.startsWith('-') ? givenWord.slice(1) : givenWord;
}

/** Whether one person could have written both names. */
export function areCompatible(a: Name, b: Name): boolean {
  const [short, long] = a.family.length <= b.family.length ? [a, b] : [b, a];
  const sameFamily =
    short.family === long.family ||
    (long.familyParts.length > 0 &&
      (long.family.startsWith(short.family) || long.family.endsWith(short.family)));
  const otherGeneration = a.suffix && b.suffix && a.suffix !== b.suffix;
  return sameFamily && !otherGeneration && givenNamesAgree(a.given, b.given);
}

/** Each name equals the other's or is its initial. Later names may be left out. */
export function givenNamesAgree(a: string[], b: string[]): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  const aligned = short.every((word, i) => {
    const [x, y] = [lettersOf(word), lettersOf(long[i]!)];
    return x.length === 1 || y.length === 1 ? x[0] === y[0] : x === y;
  });
  if (!aligned) return short.map(lettersOf).join('') === long.map(lettersOf).join('');
  // Half of a hyphenated name cannot be left out: Xiao is not Xiao-Ming.
  const next = long[short.length];
  const cut = next?.startsWith('-') === true && next.length > 2;
  return !(cut && lettersOf(short.at(-1) ?? '').length > 1);
}
