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

/** Most names are, and can skip the work that the others need. */
const ONE_WORD = /^[A-Za-z]+$/;

export function fullName({ family, given }: Contributor): string {
  return given ? `${family}, ${given}` : family;
}

/** Larger for a name that is spelled out than for initials or capitals. */
export function fullnessOf(name: string): number {
  return name.match(/\p{Ll}/gu)?.length ?? 0;
}

export function readName({ family, given = '', suffix }: Contributor): Name {
  const { words, particles } = readGiven(given);
  const { whole, parts } = readFamily(particles + family);
  return { family: whole, familyParts: parts, given: words, suffix };
}

function readFamily(family: string) {
  if (ONE_WORD.test(family)) return { whole: withoutUmlauts(family.toLowerCase()), parts: [] };
  const words = wordsOf(family);
  const parts = words.length > 1 ? words.filter((word) => !PARTICLES.has(word)) : [];
  return {
    whole: withoutUmlauts(words.join('')),
    parts: parts.filter((_, i) => i === 0 || i === parts.length - 1).map(withoutUmlauts),
  };
}

/** "Berg, Jan van der" is "van der Berg, Jan". "Le" and "Do" are also given names, so case decides. */
function readGiven(given: string) {
  if (ONE_WORD.test(given)) return { words: [given.toLowerCase()], particles: '' };
  const pieces = given.split(' ');
  let end = pieces.length;
  while (end > 1 && PARTICLES.has(pieces[end - 1]!)) end--;
  const words: string[] = fold(pieces.slice(0, end).join(' ')).match(/-?[a-z0-9]+/g) ?? [];
  return {
    words,
    particles: pieces
      .slice(end)
      .map((particle) => `${particle} `)
      .join(''),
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

/** The first given name, whole if it is hyphenated, or else the first initial. */
export function callingName({ given: [first = '', second] }: Name): string {
  const letters = lettersOf(first);
  return letters.length > 1 && second?.startsWith('-') ? letters + lettersOf(second) : letters;
}

/** Whether there is more to the given names than the calling name. */
export function hasMiddleName({ given: [first = '', ...rest] }: Name): boolean {
  return rest.some((word) => lettersOf(first).length === 1 || !word.startsWith('-'));
}
