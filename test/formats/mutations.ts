import { pick, type Random } from '../../src/base/random';

/** What has a meaning in one format or another. */
const TOKENS = [
  ...'\n\t\r\0"\'{}[]()<>&\\$@,;|:=%#.-*/_ ',
  ...[
    '\ufeff',
    '\ud83d',
    '\u2028',
    '\xa0',
    '""',
    '\n\n',
    '<!--',
    '<![CDATA[',
    ']]>',
    '&#0;',
    '&#x110000;',
  ],
  ...['null', 'NaN', '1e999', '-1', '99999999999999999999', '__proto__', 'constructor', '[]', '{}'],
  ...[
    '\nER  - \n',
    '\nTY  - JOUR\n',
    '\n@string{',
    '\n[Term]\n',
    '%E0%A4%A',
    '\\toString',
    ' and ',
  ],
];

const below = (limit: number, random: Random) => Math.floor(random() * limit);

const MUTATIONS: ((text: string, at: number, random: Random) => string)[] = [
  (text, at, random) => text.slice(0, at) + pick(TOKENS, random) + text.slice(at),
  (text, at, random) => text.slice(0, at) + text.slice(at + 1 + below(40, random)),
  (text, at) => text.slice(0, at),
  (text, at, random) => text.slice(0, at) + text.slice(below(text.length, random)),
  // A word or a value gives way to a token.
  (text, at, random) =>
    text.slice(0, at) + text.slice(at).replace(/\w+/, () => pick(TOKENS, random)),
  (text, at, random) =>
    text.slice(0, at) + text.slice(at).replace(/"[^"]*"|\[[^[\]]*\]/, () => pick(TOKENS, random)),
  (text, at, random) => text.replaceAll(text.slice(at, at + 3) || '\n', () => pick(TOKENS, random)),
  (text, at, random) => {
    const lines = text.split('\n');
    lines.splice(below(lines.length, random), 0, ...lines.splice(at % lines.length, 1));
    return lines.join('\n');
  },
];

/** The text after one to four random edits. */
export function mutated(text: string, random: Random): string {
  for (let edits = 1 + below(4, random); edits > 0; edits--) {
    text = pick(MUTATIONS, random)(text, below(text.length, random), random);
  }
  return text;
}

/** The bytes with a few of them changed, and perhaps cut short. */
export function corrupted(bytes: Uint8Array, random: Random): Uint8Array {
  const copy = Uint8Array.from(bytes);
  for (let edits = 1 + below(4, random); edits > 0; edits--) {
    copy[below(copy.length, random)] = below(256, random);
  }
  return random() < 0.2 ? copy.subarray(0, below(copy.length, random)) : copy;
}
