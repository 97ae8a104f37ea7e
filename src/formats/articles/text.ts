import { decodeHTMLStrict } from 'entities/decode';
import { fromTex } from './tex';

const BLOCKS = 'p|br|div|h[1-6]|li|ul|ol|sec|title|list|list-item|abstract|abstracttext';
const INLINE =
  'a|b|i|u|em|strong|su[bp]|inf|span|font|small|sc|scp|tt|it|italic|bold|underline|monospace|' +
  'roman|astrobj|ext-link|uri|xref|named-content|styled-content|(?:inline-|disp-)?formula|' +
  'inline-graphic|alternatives|tex|tex-math|math|m(?:i|n|o|row|su[bp]|subsup|text|frac|space)';
const ATTRIBUTES = String.raw`(?:\s[\w:-]{1,40}\s?=[^<>]{0,500})?\s?/?>`;
// Only known names count as tags, so that "a<b and c>d" and "<5 mg" stay as they are.
const BLOCK_TAG = new RegExp(`</?(?:[a-z]{2,5}\\d?:)?(?:${BLOCKS})${ATTRIBUTES}`, 'gi');
const INLINE_TAG = new RegExp(`</?(?:[a-z]{2,5}\\d?:[\\w-]{1,30}|${INLINE})${ATTRIBUTES}`, 'gi');
/** A formula's TeX source, given beside its MathML. */
const TEX_COPY = /<((?:\w{2,5}:)?(?:tex-math|annotation))\b[^<>]{0,200}>[^<]*<\/\1>/g;

/* eslint-disable no-control-regex -- control characters are among what is cleaned away */
const UNTIDY =
  /[\u0300-\u036f\0-\x1f$&\\{~\x7f-\xa0\xad\u2000-\u200b\u2028-\u202f\ufeff]|<[/a-zA-Z]| {2}/;
const INVISIBLE = /\x1b\[[\d;]{0,20}m|[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\ufeff]/g;
/* eslint-enable no-control-regex */

/** One line of plain Unicode, without entities, markup or TeX. */
export function plainText(text: string): string {
  if (!UNTIDY.test(text)) return text.trim();
  let plain = withoutEntities(text);
  if (plain.includes('>')) {
    plain = (/<(?:mml:)?math\b/.test(plain) ? plain.replace(TEX_COPY, '') : plain)
      .replace(/(\d)<sup>(?=[-−+]?\d)/gi, '$1^')
      .replace(BLOCK_TAG, ' ')
      .replace(INLINE_TAG, '');
  }
  // Some publishers spell Greek letters in braces: "{beta}-amyloid".
  plain = plain.replace(/\{(alpha|beta|gamma|delta|epsilon|kappa|mu|omega)\}/g, (_, name: string) =>
    fromTex(`\\${name}`, true),
  );
  return oneLine(fromTex(plain, false).replace(INVISIBLE, '')).normalize();
}

/** Some databases escape their text twice: `&amp;lt;`. */
export function withoutEntities(text: string): string {
  return text.includes('&') ? decodeHTMLStrict(decodeHTMLStrict(text)) : text;
}

export function oneLine(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

/** The terms of a list. Where no stronger separator occurs, commas do, but not those in brackets or
 * in "1,2-diol". */
export function splitList(list: string): string[] {
  return /[;|\n]/.test(list) ? [list] : list.split(/(?:,(?!\d)|(?<!\d),)(?![^()]{0,100}\))/);
}
