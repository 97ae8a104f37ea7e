import { distance } from 'fastest-levenshtein';
import { fold, overlap, wordsOf } from '../fold';

/** Titles are compared over this many characters at most. */
const COMPARED_LENGTH = 400;
/** What databases add to a title: "[Review] [52 refs]", "[Erratum appears in…]", markup. */
const ANNOTATION =
  /(?:\s?\[[^[\]]{1,60}\]\.?){1,4}$|\[(?:erratum|retraction|republished|reprint) .*|\((?:provisional|structured) abstract\)|<\/?[a-z]{1,6}>/g;
/** How an erratum cites its article: "(vol 360, pg 542, 2009)" or "(Lancet (2009) 360 (542-544))". */
const CITED_ARTICLE = /\((?:vol \d+, pg|[^()]{3,80}\(\d{4}\) \d+).*/;
const NOTICE =
  /^\W*(?:\w+ )?(?:errat|corrigend|correction to|correction:|retract|addend|reply|comment|re:|response to:)|\b(?:erratum|corrigendum|correction|reply)\W*$/;
/** Words that tell the papers of a series, or two objects of study, apart. */
const DESIGNATOR = /\d+|\b(?:[ivx]{1,5}|alpha|beta|gamma|delta)\b/g;

/** A title without annotations, case, accents, spaces or punctuation. */
export function titleKey(title: string): string {
  return bare(title)
    .replace(CITED_ARTICLE, '')
    .replace(/[^a-z0-9]+/g, '');
}

function bare(title: string): string {
  const folded = fold(title.slice(0, COMPARED_LENGTH));
  const stripped = /[[(<]/.test(folded) ? folded.replace(ANNOTATION, '') : folded;
  return /[a-z]/.test(stripped) ? stripped : folded;
}

export interface Title {
  key: string;
  words: Set<string>;
  designators: string[];
  /** Set for an erratum, a comment or a reply, which repeats the title of another work. */
  notice: boolean;
}

export function readTitle(title: string): Title {
  const whole = bare(title);
  const text = whole.replace(CITED_ARTICLE, '');
  return {
    key: titleKey(title),
    words: new Set(wordsOf(text)),
    designators: text.match(DESIGNATOR) ?? [],
    notice: text !== whole || NOTICE.test(text),
  };
}

export type TitleMatch =
  /** Equal, but for a slip in typing or scanning. */
  | 'same'
  /** One has a subtitle or a translation added, or some words differ. */
  | 'close'
  | 'unknown'
  | 'different';

export function matchTitles(a: Title, b: Title): TitleMatch {
  if (!a.key || !b.key) return 'unknown';
  if (a.notice !== b.notice) return 'different';
  if (a.key === b.key) return 'same';
  const [short, long] = a.key.length <= b.key.length ? [a, b] : [b, a];
  if (short.key.length >= 20 && long.key.includes(short.key)) return 'close';
  if (!short.designators.every((designator) => long.designators.includes(designator))) {
    return 'different';
  }
  const edits = distance(a.key, b.key) / long.key.length;
  const sameDesignators = a.designators.length === b.designators.length;
  if (edits <= 0.05 && sameDesignators && !replacesAWord(a, b)) return 'same';
  return edits <= 0.25 || overlap(a.words, b.words) >= 0.75 ? 'close' : 'different';
}

/** "In rats" and "in dogs" are only a few letters apart, but that is no slip. */
function replacesAWord(a: Title, b: Title): boolean {
  const ownWords = (title: Title, other: Title) =>
    [...title.words].filter((word) => word.length > 2 && !other.key.includes(word)).join('');
  const [x, y] = [ownWords(a, b), ownWords(b, a)];
  return x !== '' && y !== '' && distance(x, y) > Math.max(x.length, y.length) / 3;
}

/** Short enough to head many works: "Editorial", "Book reviews", "Vitamin D". */
export function isGeneric(title: Title): boolean {
  return title.words.size < 4 || title.key.length < 20;
}
