import { append } from '../../base/collections';
import { MAX_ENTRY_LENGTH } from '../limits';
import { endOfLine, lastLineThat } from '../lines';
import type { Part } from '../parts';
import { type Draft, type Entry, type Reader, TOO_LONG } from './draft';

/** A format whose entries are lines that each begin with a tag or continue the line before. */
export interface Dialect {
  format: string;
  /** Sticky. Matches a line up to its value, and captures the tag. */
  tag: RegExp;
  /** The tag that opens an entry. */
  start: string;
  /** The tag that closes one, if the format has such a tag. */
  end?: string;
  /** Tags that hold the title. Lines with a title are an entry even if nothing opened them. */
  titles: readonly string[];
  draftOf: (tags: Tags) => Draft;
}

export interface Tags {
  /** In the file's order. A value keeps its line breaks, without their indentation. */
  fields: TaggedField[];
  /** The values of a tag that are not empty. */
  get: (tag: string) => string[] | undefined;
}

export interface TaggedField {
  tag: string;
  value: string;
  line: number;
  offset: number;
  afterBlank: boolean;
}

export function taggedReader(dialect: Dialect): Reader {
  return {
    format: dialect.format,
    entriesIn: (part) => entriesIn(part, dialect),
    lastBreak: (text) => lastBreak(text, dialect),
  };
}

/** After a closing tag, or else before an opening one, or else at a blank line. */
function lastBreak(text: string, { tag: pattern, start, end }: Dialect): number {
  const lastWith = (tag: string) => lastLineThat(text, (line) => tagAt(line, 0, pattern) === tag);
  const closing = end && lastWith(end);
  if (closing) return endOfLine(text, closing) + 1;
  // The first line may be an entry's own opening one, and a blank line may lie inside that entry.
  const opening = lastWith(start);
  return opening || (tagAt(text, 0, pattern) === start ? 0 : text.lastIndexOf('\n\n') + 1);
}

function tagAt(text: string, offset: number, pattern: RegExp): string | undefined {
  pattern.lastIndex = offset;
  const typed = pattern.exec(text)?.[1];
  return pattern.ignoreCase ? typed?.toUpperCase() : typed;
}

function* entriesIn(part: Part, dialect: Dialect): Generator<Entry> {
  const { start, end, titles } = dialect;
  let fields: TaggedField[] = [];
  let opened = false;
  let titleAt = -1;
  let blankAt = -1;
  const take = (count: number, offset: number): Entry => {
    const taken = fields.slice(0, count);
    fields = fields.slice(count);
    opened = false;
    titleAt = blankAt = -1;
    const { line, offset: from } = taken[0]!;
    if (offset - from > MAX_ENTRY_LENGTH) return { line, fault: TOO_LONG };
    return { line, draft: dialect.draftOf(tagsOf(taken)) };
  };

  for (const field of fieldsIn(part, dialect)) {
    const { tag, offset } = field;
    if (tag === end) {
      if (opened || titleAt !== -1 || fields.length > 2) yield take(fields.length, offset);
      fields = [];
      continue;
    }
    if (tag === start) {
      if (opened || (titleAt !== -1 && field.afterBlank)) yield take(fields.length, offset);
      // Databases leave stray tags between entries.
      else if (titleAt === -1) fields = [];
      opened = true;
    }
    if (field.afterBlank) blankAt = fields.length;
    if (titles.includes(tag)) {
      // A second title, after a blank line, belongs to an entry that lacks its opening tag.
      if (!end && titleAt !== -1 && blankAt > titleAt) yield take(blankAt, offset);
      titleAt = fields.length;
    }
    fields.push(field);
  }
  if (opened || titleAt !== -1) {
    const doubt = `The file ends before this entry's ${end ?? ''} line. Check that it is complete.`;
    yield { ...take(fields.length, part.text.length), ...(end && part.isLast && { doubt }) };
  }
}

function* fieldsIn(part: Part, { tag: pattern, end }: Dialect): Generator<TaggedField> {
  const { text } = part;
  let field: TaggedField | undefined;
  let afterBlank = false;
  for (let offset = 0, { line } = part; offset < text.length; line++) {
    const lineEnd = endOfLine(text, offset);
    const tag = tagAt(text, offset, pattern);
    const value = text.slice(tag ? pattern.lastIndex : offset, lineEnd).trim();
    if (tag) {
      if (field) yield field;
      field = { tag, value, line, offset, afterBlank };
    } else if (field && value && value !== '```' && (end || !afterBlank || !isRule(value))) {
      field.value += field.value ? `\n${value}` : value;
    }
    afterBlank = !tag && !value;
    offset = lineEnd + 1;
  }
  if (field) yield field;
}

/** A number, heading or comment that stands between entries: "12.", "Record 3 of 9", "----". */
function isRule(text: string): boolean {
  return /^(?:[#<=*-]|\d+[.:]?$|record\b)/i.test(text);
}

function tagsOf(fields: TaggedField[]): Tags {
  const values = new Map<string, string[]>();
  for (const { tag, value } of fields) if (value) append(values, tag, value);
  return { fields, get: (tag) => values.get(tag) };
}
