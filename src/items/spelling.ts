import { memoize } from '../base/collections';

const GREEK = (
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma ' +
  'sigma tau upsilon phi chi psi omega'
).split(' ');

const codeOf = (character: string) => character.charCodeAt(0);
const [PLUS, PRIME, DOT, F, H, P, S] = Array.from("+'.fhps", codeOf) as [number, ...number[]];

/** For each ASCII character: its lower case if it is a letter or a digit, and otherwise 0. */
const ASCII = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code).toLowerCase();
  return /[a-z0-9]/.test(character) ? codeOf(character) : 0;
});

const isDigit = (code: number | undefined) => code !== undefined && code >= 48 && code <= 57;

/** How a character beyond ASCII is spelled in a key; empty for a separator. */
const respell = memoize((code: number): string => {
  const character = String.fromCharCode(code);
  if ('′’'.includes(character)) return "'";
  // A German sharp s in a chemical name is a beta, typed by someone who had no better key.
  if (character === 'ß') return 'beta';
  if (!/[\p{L}\p{N}⁺]/u.test(character)) return '';
  const plain = character.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return GREEK[codeOf(plain) - codeOf('α')] ?? plain;
});

/**
 * Text as names are compared: in lower case, without accents, spaces and punctuation, and with
 * Greek letters spelled out, so that "β-Carotene" and "beta carotene" have one key. Plus signs and
 * primes stay, as words of their own, and so does a break between digits.
 *
 * One instance is reused for every text, because tagging reads millions of words.
 */
export class Spelling {
  codes = new Uint16Array(0);
  length = 0;
  words = 0;
  /** Where each word lies in `codes`, and where in the text. */
  keyStarts = new Int32Array(0);
  keyEnds = new Int32Array(0);
  textStarts = new Int32Array(0);
  textEnds = new Int32Array(0);

  read(text: string): this {
    this.reserve(text.length);
    const { codes, keyStarts, keyEnds, textStarts, textEnds } = this;
    let length = 0;
    let word = -1;
    let inWord = false;
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      const spelled = code < 128 ? '' : respell(code);
      let first = code < 128 ? ASCII[code]! : spelled ? codeOf(spelled) : 0;
      if (code === PLUS || code === PRIME) first = code;
      if (first === 0) {
        // An accent that follows its letter does not end the word.
        if (inWord && code >= 0x300 && code < 0x370) textEnds[word] = i + 1;
        else inWord = false;
        continue;
      }
      const symbol = first === PLUS || first === PRIME;
      if (!inWord || symbol) {
        if (length > 0 && isDigit(first) && isDigit(codes[length - 1])) codes[length++] = DOT!;
        keyStarts[++word] = length;
        textStarts[word] = i;
      }
      inWord = !symbol;
      // "Sulphate" is "sulfate".
      if (first === H && codes[length - 1] === P && /^sulph$/i.test(text.slice(i - 4, i + 1))) {
        codes[length - 1] = F!;
      } else codes[length++] = first;
      for (let k = 1; k < spelled.length; k++) codes[length++] = spelled.charCodeAt(k);
      keyEnds[word] = length;
      textEnds[word] = i + 1;
    }
    this.length = length;
    this.words = word + 1;
    return this;
  }

  /** Where the key from `start` to `end` stops once a plural's s is cut off. */
  stemEnd(start: number, end: number): number {
    return end - start > 3 && this.codes[end - 1] === S ? end - 1 : end;
  }

  private reserve(characters: number): void {
    if (characters <= this.keyEnds.length) return;
    const size = 2 * characters;
    // Some ligatures unfold into as many as 18 characters.
    this.codes = new Uint16Array(10 * size);
    this.keyStarts = new Int32Array(size);
    this.keyEnds = new Int32Array(size);
    this.textStarts = new Int32Array(size);
    this.textEnds = new Int32Array(size);
  }
}

const scratch = new Spelling();

/** What two spellings of one name have in common. */
export function keyOf(text: string): string {
  const { codes, length } = scratch.read(text);
  let key = '';
  for (let i = 0; i < length; i++) key += String.fromCharCode(codes[i]!);
  return key;
}

/** The key without a plural's s. */
export function stemOf(text: string): string {
  const key = keyOf(text);
  return key.slice(0, scratch.stemEnd(0, key.length));
}
