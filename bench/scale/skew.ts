/** Fictional names and words, and draws with the long tails that real ones have. */
import type { Random } from '../../src/base/random';

const SYLLABLES = ['b', 'c', 'd', 'f', 'g', 'k', 'l', 'm', 'n', 'p', 'r', 's', 't', 'v', 'z', 'tr']
  .flatMap((onset) => ['a', 'e', 'i', 'o', 'u'].map((vowel) => onset + vowel))
  .flatMap((open) => [open, `${open}n`, `${open}r`]);

/** A rank from 0, by Zipf and Mandelbrot's law: half of all draws are below `median`. */
export function skewed(median: number, chance: number): number {
  return Math.floor((median * chance) / (1 - chance));
}

/** A draw that is always the same for one number and purpose. */
export function chanceOf(number: number, purpose: number): number {
  let hash = Math.imul(number + 1, 0x9e3779b1) ^ Math.imul(purpose + 1, 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 16), 0x7feb352d);
  hash = Math.imul(hash ^ (hash >>> 15), 0x846ca68b);
  return ((hash ^ (hash >>> 16)) >>> 8) / 2 ** 24;
}

/** Another word for each rank, of two syllables or more. */
export function inventedWord(rank: number): string {
  let word = '';
  for (let rest = rank + SYLLABLES.length; rest > 0; rest = Math.floor(rest / SYLLABLES.length)) {
    word += SYLLABLES[rest % SYLLABLES.length]!;
  }
  return word;
}

export function inventedName(rank: number): string {
  return inventedWord(rank).replace(/^./, (first) => first.toUpperCase());
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function between(least: number, most: number, random: Random): number {
  return least + Math.floor(random() * (most - least + 1));
}
