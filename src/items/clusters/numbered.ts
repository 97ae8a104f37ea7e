import type { Span } from '../labels';
import { keyOf } from '../spelling';
import { seriesNamed } from './designations';
import { SERIES, type Series } from './series';

/** A designation in running text, such as `NGC~2264`, or the bare 2547 of "NGC 2264 and 2547". */
export interface Numbered extends Span {
  id: string;
  series: Series;
  number: number;
  abbreviated: boolean;
  /** Where the list starts that it is a part of. */
  listStart: number;
}

const ACCENTS: Partial<Record<string, string>> = { a: 'aå', e: 'eé', n: 'nñ', s: 'sş', u: 'uü' };

const patternOf = (spelling: string) =>
  spelling.replace(/[aensu]/g, (letter) => `[${ACCENTS[letter]!}]`).replace(/[ -]/g, '[ –-]{1,2}');

const SPELLINGS = SERIES.flatMap(({ name, spellings, abbreviations }) => [
  ...[name, ...spellings].flatMap((spelling) => [spelling, spelling.toUpperCase()]),
  ...abbreviations,
]).sort((a, b) => b.length - a.length);

/** Spaces as people and TeX write them. */
const GAP = String.raw`(?:[\s~]|\\[,;: ]|\$\\?[,~ ]\$){0,3}`;
/** Not the start of a decimal, a longer number or a quantity. */
const NUMBER = String.raw`(\d{1,4})([A-Ba-b])?(?![\p{L}\d]|\.\d|,\d{3}\b(?!,)|\s?%)`;
const UNIT =
  /^[\s~$\\]*(?:[kM]?pc|[MG]yr|yr|K\b|mag|km|Å|AA|nm|[MGk]Hz|arc|deg|days?|(?:\w+ )?(?:stars|members|sources|objects|others?|clusters|spectra|giants|dwarfs)\b|models?\b|profiles?\b)/;

const DESIGNATION = new RegExp(
  String.raw`(?<![\p{L}\d_\\])(${SPELLINGS.map(patternOf).join('|')})(?:\.? ?|[-_]|${GAP})${NUMBER}`,
  'gu',
);
const NEXT_IN_LIST = new RegExp(String.raw`(?:,? (?:and|\\?&|or) |, ?|\/)${NUMBER}`, 'uy');

export function findNumbered(text: string): Numbered[] {
  const found: Numbered[] = [];
  for (const match of text.matchAll(DESIGNATION)) {
    const [whole, prefix = '', digits = '', letter = ''] = match;
    const series = seriesNamed(prefix);
    if (!series || isEnd(text, match.index + whole.length, series)) continue;
    const abbreviated = series.abbreviations.some((short) => keyOf(short) === keyOf(prefix));
    const previous = found.at(-1);
    const continues =
      previous && /^,? ?(?:and|\\?&|or)? ?$/.test(text.slice(previous.end, match.index));
    const listStart = continues ? previous.listStart : match.index;
    const add = (start: number, end: number, number: number, suffix: string) => {
      if (number < 1 || number > series.last) return false;
      const id = `${series.name} ${number}${suffix.toUpperCase()}`;
      return found.push({ start, end, id, series, number, abbreviated, listStart }) > 0;
    };
    let end = match.index + whole.length;
    if (!add(match.index, end, Number(digits), letter) || series.name === 'M') continue;
    for (;;) {
      NEXT_IN_LIST.lastIndex = end;
      const [joined, next = '', suffix = ''] = NEXT_IN_LIST.exec(text) ?? [];
      if (!joined) break;
      end += joined.length;
      // In "NGC 2264, 12 stars" and "NGC 6791, 4000 pc away" the list has ended.
      if ((series.last > 5000 && next.length < 3) || UNIT.test(text.slice(end, end + 30))) break;
      if (!add(end - next.length - suffix.length, end, Number(next), suffix)) break;
    }
  }
  return found;
}

/** After a surname, a number with a unit starts another phrase: "the Berkeley 4 m telescope". */
function isEnd(text: string, end: number, series: Series): boolean {
  if (series.name === 'NGC' || series.name === 'IC') return false;
  return /^[ -]?(?:c?m\b|meter|metre|inch|telescope|models?\b|profiles?\b)/.test(
    text.slice(end, end + 12),
  );
}
