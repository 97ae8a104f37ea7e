import type { ArticleRecord } from '../../formats/record';
import type { Span } from '../labels';
import type { Item } from '../lookup';

export type MentionField =
  'title' | 'abstract' | 'keywords' | 'mesh' | 'substances' | 'objects' | 'links';

/** A place where an article names an item. */
export interface Mention {
  /** The id of the folded item. */
  item: string;
  name: string;
  /** As the article has it. For a link, the item's name. */
  text: string;
  field: MentionField;
  /** Which entry of a field that is a list; otherwise 0. */
  entry: number;
  /** Where `text` lies in that entry. */
  start: number;
  end: number;
  /** False for classes and roles. */
  specific: boolean;
  /** False for those, for solvents and buffers, and for a name inside an enzyme's or a receptor's. */
  recommendable: boolean;
}

/** A name found in running text. */
export interface Finding extends Span {
  item: Item;
  /** The name only qualifies another thing, as in "nitric oxide synthase". */
  incidental?: boolean;
}

/** Finds names in an article's texts. It sees all at once, since one text explains another. */
export type Finder = (texts: string[]) => Finding[][];

export function overlap(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** Findings in order of position, without those that overlap an earlier list's or a longer one. */
export function withoutOverlaps<T extends Span>(...lists: T[][]): T[] {
  const kept: T[] = [];
  for (const list of lists) {
    for (const span of list.toSorted((a, b) => b.end - b.start - (a.end - a.start))) {
      if (!kept.some((other) => overlap(other, span))) kept.push(span);
    }
  }
  return kept.sort((a, b) => a.start - b.start);
}

/** A full stop after an initial or one of these abbreviations does not end a sentence. */
const SENTENCE_END =
  /(?<!\b(?:[A-Z]|al|e\.g|i\.e|vs|cf|ca|approx|Fig|No|Dr|St|sp|spp|var))[.?!]["”)]?\s+(?=[^a-z])/g;

/** The sentence around a mention, or the keyword or heading that it is, and its place in that. */
export function sentenceOf(article: ArticleRecord, mention: Mention): Span & { text: string } {
  const { field, entry, start, end } = mention;
  const text =
    field === 'title' || field === 'abstract'
      ? article[field]
      : field === 'keywords'
        ? article.keywords?.[entry]
        : undefined;
  if (text === undefined) return { text: mention.text, start: 0, end: mention.text.length };
  const breaks = [...text.matchAll(SENTENCE_END)].map((match) => match.index + match[0].length);
  const from = breaks.findLast((offset) => offset <= start) ?? 0;
  const to = breaks.find((offset) => offset >= end) ?? text.length;
  return { text: text.slice(from, to).trimEnd(), start: start - from, end: end - from };
}
