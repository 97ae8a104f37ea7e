import anyAscii from 'any-ascii';

const GREEK: Record<string, string> = {
  α: 'alpha',
  β: 'beta',
  γ: 'gamma',
  δ: 'delta',
  ε: 'epsilon',
  κ: 'kappa',
  λ: 'lambda',
  σ: 'sigma',
  ω: 'omega',
};
const NOT_ASCII = /[^ -~]/;
/** A Greek letter used as a symbol, not as part of a Greek word. */
const GREEK_SYMBOL = /(?<!\p{sc=Greek})[αβγδεκλσω](?!\p{sc=Greek})/gu;

/** Lower-case ASCII, in which two databases' spellings of a title or a name can be compared. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  if (!NOT_ASCII.test(lower)) return lower;
  return anyAscii(lower.replace(GREEK_SYMBOL, (letter) => GREEK[letter]!)).toLowerCase();
}

export function wordsOf(text: string): string[] {
  return fold(text).match(/[a-z0-9]+/g) ?? [];
}

/** Folded, with only its letters and digits left. */
export function compact(text: string): string {
  return fold(text).replace(/[^a-z0-9]+/g, '');
}

/** Dice's coefficient: 1 for equal sets, 0 for disjoint ones. */
export function overlap<T>(a: ReadonlySet<T>, b: ReadonlySet<T>): number {
  return (2 * sharedCount(a, b)) / (a.size + b.size || 1);
}

export function sharedCount<T>(a: ReadonlySet<T>, b: ReadonlySet<T>): number {
  let shared = 0;
  for (const value of a) if (b.has(value)) shared++;
  return shared;
}
