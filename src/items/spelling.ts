import { memoize } from '../base/collections';

const GREEK = (
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma ' +
  'sigma tau upsilon phi chi psi omega'
).split(' ');

const codeOf = (character: string) => character.charCodeAt(0);
const [PLUS, PRIME, DOT, ZERO] = [codeOf('+'), codeOf("'"), codeOf('.'), codeOf('0')];
const [E, F, H, I] = [codeOf('e'), codeOf('f'), codeOf('h'), codeOf('i')];
const [N, P, S, U] = [codeOf('n'), codeOf('p'), codeOf('s'), codeOf('u')];

/** For each ASCII character: its lower case if it belongs in a key, and otherwise 0. */
const ASCII = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code).toLowerCase();
  return /[a-z0-9+']/.test(character) ? codeOf(character) : 0;
});

const isDigit = (code: number) => code >= ZERO && code < ZERO + 10;
const isSymbol = (code: number) => code === PLUS || code === PRIME;
const isAccent = (code: number) => code >= 0x300 && code < 0x370;

/** How a character beyond ASCII is spelled in a key; empty for a separator. */
const respell = memoize((code: number): string => {
  const character = String.fromCharCode(code);
  if ('′’'.includes(character)) return "'";
  // A German sharp s in a chemical name is a beta, typed by someone who had no better key.
  if (character === 'ß') return 'beta';
  if (!/[\p{L}\p{N}⁺]/u.test(character)) return '';
  const plain = character.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return GREEK[codeOf(plain) - codeOf('α')] ?? plain.replace(/[^\p{L}\d+]/gu, '');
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
    let words = 0;
    for (let i = 0; i < text.length;) {
      const code = text.charCodeAt(i);
      const first = code < 128 ? ASCII[code]! : codeOf(respell(code) || '\0');
      if (first === 0) {
        i++;
        continue;
      }
      if (isDigit(first) && length > 0 && isDigit(codes[length - 1]!)) codes[length++] = DOT;
      keyStarts[words] = length;
      textStarts[words] = i;
      if (isSymbol(first)) {
        codes[length++] = first;
        i++;
      }
      for (; i < text.length && !isSymbol(first); i++) {
        const next = text.charCodeAt(i);
        if (next < 128) {
          const plain = ASCII[next]!;
          if (plain < ZERO) break;
          // "Sulphate" is "sulfate".
          if (plain === H && length > 3 && codes[length - 1] === P && codes[length - 3] === U) {
            codes[length - 1] = F;
          } else codes[length++] = plain;
        } else {
          const spelled = respell(next);
          if (spelled ? isSymbol(codeOf(spelled)) : !isAccent(next)) break;
          for (let k = 0; k < spelled.length; k++) codes[length++] = spelled.charCodeAt(k);
        }
      }
      keyEnds[words] = length;
      textEnds[words++] = i;
    }
    this.length = length;
    this.words = words;
    return this;
  }

  /** Where the key from `start` to `end` stops without a plural's s and the e of "-ine". */
  stemEnd(start: number, end: number): number {
    const { codes } = this;
    if (end - start > 3 && codes[end - 1] === S) end--;
    return end - start > 7 && codes[end - 1] === E && codes[end - 2] === N && codes[end - 3] === I
      ? end - 1
      : end;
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

/** The key without the endings that vary: of "flavonoids" and of "cyclosporine". */
export function stemOf(text: string): string {
  const key = keyOf(text);
  return key.slice(0, scratch.stemEnd(0, key.length));
}
