import type { Span } from '../labels';
import { keyOf } from '../spelling';

const PAUSES = /[,;.:!?] | [([]|[)\]] |[/=<>%]/g;
const SHORT_WORD = /(?:^| )(?:[a-z]{1,3}|A|[A-Z][a-z]{1,2})(?: |$)/;

const bare = (text: string) => text.normalize('NFKD').replace(/[^\p{L}\d]/gu, '');

/** Short names, symbols and acronyms are told from ordinary words only by their capitals. */
export function isAcronym(label: string): boolean {
  const letters = bare(label);
  if (letters.length <= 3) return true;
  return letters.length <= 8 && !/\p{Ll}{4}/u.test(letters) && /.\p{Lu}|\d/u.test(letters);
}

/** Where in its key a name's words end. */
function breaksOf(name: string, separators: RegExp): number[] {
  return [...name.matchAll(separators)].map(({ index }) => keyOf(name.slice(0, index)).length);
}

/** Whether running text that has the same stem as a label is really a spelling of it. */
export function isSpellingOf(surface: string, label: string): boolean {
  if (!/\p{L}/u.test(surface) || surface.startsWith('+ ')) return false;
  if (surface === label) return true;
  // "New" is not the singular of "News".
  if (surface.length < 4 && keyOf(label).length > keyOf(surface).length) return false;
  if ((surface.match(PAUSES)?.length ?? 0) > (label.match(PAUSES)?.length ?? 0)) return false;
  // "A mine" is no amine, though "acetyl cysteine" is acetylcysteine and "MK 801" is MK801.
  const allowed = breaksOf(label, /[^\p{L}\d]|(?<=\p{L})\d/gu);
  if (!breaksOf(surface, /[ -]/g).every((offset) => allowed.includes(offset))) {
    if (keyOf(label).length < 10 || SHORT_WORD.test(surface)) return false;
  }
  if (!isAcronym(label)) return true;
  if (/^\d+\W+\p{L}{1,2}$/u.test(surface)) return false;
  if (bare(surface) === bare(label) || bare(surface) === `${bare(label)}s`) return true;
  // Databases shout some ordinary names, and authors vary the case of long acronyms.
  const sameWord = keyOf(surface) === keyOf(label);
  return sameWord && keyOf(label).length >= 5 && !/^\p{Lu}?\p{Ll}{1,4}$/u.test(surface);
}

/** Widens a span over the brackets that belong to it: "Ca(2+)", "(+)-catechin". */
export function closeBrackets(text: string, span: Span): void {
  const { start, end } = span;
  const inner = text.slice(start, end);
  if (/^[^([]*[)\]]/.test(inner) && /[([]/.test(text.charAt(start - 1))) span.start--;
  if (/[([][^)\]]*$/.test(inner)) {
    span.end += /^-?[)\]]/.exec(text.slice(end, end + 2))?.[0].length ?? 0;
  }
}
