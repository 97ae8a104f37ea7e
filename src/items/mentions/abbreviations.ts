import type { Span } from '../labels';

/** A short form in brackets, which stands for the words before it: "docosahexaenoic acid (DHA)". */
export interface Definition {
  short: string;
  /** Where the words before the bracket end. */
  after: number;
}

const BRACKETED = /[([]([^\s()[\],;=<>]{2,12})(?:[)\]]|[,;] )/g;

export function findDefinitions(text: string): Definition[] {
  const definitions: Definition[] = [];
  for (const { 1: short = '', index } of text.matchAll(BRACKETED)) {
    // Roman numerals are oxidation states and list items.
    if (!/[A-Z]/.test(short) || /^[IVX]+$/.test(short)) continue;
    definitions.push({ short, after: text[index - 1] === ' ' ? index - 1 : index });
  }
  return definitions;
}

const lettersOf = (text: string) => text.toLowerCase().replace(/[^\p{L}]/gu, '');

/** Whether `short` could be made from `name`: it starts alike and has no letters of its own. */
export function abbreviates(short: string, name: string): boolean {
  const letters = lettersOf(short.replace(/(?<=[A-Z])s$/, ''));
  const long = lettersOf(name);
  const initials = name.toLowerCase().match(/(?<!\p{L})\p{L}/gu) ?? [];
  const strangers = letters.split('').filter((letter) => !long.includes(letter)).length;
  return (
    letters.length < long.length &&
    initials.slice(0, 2).includes(letters[0] ?? '') &&
    strangers <= (letters.length > 2 ? 1 : 0)
  );
}

/**
 * Whether a short form abbreviates the words before it. Letters are matched from the right,
 * and the first must begin a word (Schwartz and Hearst, Pacific Symposium on Biocomputing 2003).
 */
export function abbreviatesWords(text: string, { short, after }: Definition): boolean {
  const letters = lettersOf(short);
  const from = Math.max(0, after - 16 * letters.length);
  const before = text.slice(from, after).toLowerCase();
  let position = before.length;
  for (let i = letters.length - 1; i >= 0; i--) {
    do position = position > 0 ? before.lastIndexOf(letters[i]!, position - 1) : -1;
    while (i === 0 && position > 0 && /\p{L}/u.test(before[position - 1]!));
    if (position < 0) return false;
  }
  return true;
}

/** Where `word` stands in `text` as a word of its own. */
export function occurrences(text: string, word: string): Span[] {
  const spans: Span[] = [];
  for (let start = text.indexOf(word); start >= 0; start = text.indexOf(word, start + 1)) {
    const end = start + word.length;
    if (!/[\p{L}\d]/u.test(text.charAt(start - 1) + text.charAt(end))) spans.push({ start, end });
  }
  return spans;
}
