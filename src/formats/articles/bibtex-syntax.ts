import { MAX_ENTRY_LENGTH } from '../limits';
import { lineCounter } from '../lines';
import { CUT_SHORT, TOO_LONG } from './draft';

export interface BibEntry {
  line: number;
  type: string;
  key: string;
  /** By lower-case name. Values are still TeX, with `@string` abbreviations filled in. */
  fields: Map<string, string>;
  /** Its braces or quotes did not pair up, so its fields were told apart by their lines. */
  damaged: boolean;
}

const OPENING = /[\s,]*@[ \t]*([a-z][\w-]*)\s*([{(])/iy;
const NEXT_OPENING = /^[ \t]*(?:\}[ \t]*)?(?=@[ \t]*[a-z][\w-]*\s*[{(])/gim;
/** Scopus writes spaces in keys and field names, and Mendeley leaves keys empty. */
const KEY = /([^,={}\n]{0,500}|\s{1,20}[^,={}\n]{0,500})(?:,|(?=[})]|\n))/y;
const NAME = /([^\s={},"%][^={},"\n]{0,100})\s{0,100}=/y;
const WORD = /[^\s,#{}()"]+/y;
const GAP = /[\s,]+|%.*/y;
const FIELD_LINE = /^[ \t]*([a-z][\w -]{0,40})=/gim;
const SPACE = /\s*/y;

/** An entry ends at the next line that opens one, so a missing brace harms only its own entry. */
export function* bibEntries(
  text: string,
  firstLine = 1,
  abbreviations = new Map<string, string>(),
): Generator<BibEntry | { line: number; fault: string }> {
  const lineAt = lineCounter(text, firstLine);
  const strings = new Abbreviations(abbreviations, text.length);
  const starts = startsIn(text);
  for (const [i, start] of starts.entries()) {
    const scanner = new Scanner(text.slice(start, starts[i + 1]), strings);
    for (let opening; (opening = scanner.take(OPENING));) {
      const line = lineAt(start + opening.index + opening[0].indexOf('@'));
      const type = opening[1]!.toLowerCase();
      if (type === 'comment' || type === 'preamble') {
        scanner.at--;
        if (scanner.delimited() === undefined) break;
        continue;
      }
      const key = type === 'string' ? '' : (scanner.take(KEY)?.[1]?.trim() ?? '');
      const from = scanner.at;
      const fields = scanner.fields(opening[2] === '(' ? ')' : '}');
      if (type === 'string') {
        for (const [name, value] of fields ?? []) abbreviations.set(name, value);
      } else if (scanner.at - from > MAX_ENTRY_LENGTH || strings.isOverdrawn()) {
        yield { line, fault: TOO_LONG };
      } else {
        const found = fields ?? fieldsByLine(scanner.text.slice(from));
        const isLost = !fields && found.size === 0;
        yield isLost
          ? { line, fault: CUT_SHORT }
          : { line, type, key, fields: found, damaged: !fields };
      }
      if (!fields) break;
    }
  }
}

/** The offsets of the entries that begin a line. */
export function startsIn(text: string): number[] {
  return Array.from(text.matchAll(NEXT_OPENING), (match) => match.index + match[0].length);
}

/** `@string`s can be defined by each other, so their total expansion has a limit. */
class Abbreviations {
  private room: number;
  private refused = false;

  constructor(
    private readonly values: Map<string, string>,
    textLength: number,
  ) {
    this.room = MAX_ENTRY_LENGTH + 2 * textLength;
  }

  expand(word: string): string {
    const value = this.values.get(word.toLowerCase());
    if (value === undefined) return word;
    if (value.length > Math.min(this.room, MAX_ENTRY_LENGTH / 100)) this.refused = true;
    else this.room -= value.length;
    return this.refused ? '' : value;
  }

  /** Whether an expansion was refused since this was last asked. */
  isOverdrawn(): boolean {
    const { refused } = this;
    this.refused = false;
    return refused;
  }
}

class Scanner {
  at = 0;

  constructor(
    readonly text: string,
    private readonly strings: Abbreviations,
  ) {}

  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  /** The fields up to `close`, or undefined if they are not well formed. */
  fields(close: string): Map<string, string> | undefined {
    const fields = new Map<string, string>();
    for (;;) {
      while (this.take(GAP));
      if (this.text[this.at] === close) break;
      const name = this.take(NAME)?.[1]?.trim().toLowerCase();
      const value = name && this.value();
      if (name === undefined || value === undefined) return undefined;
      addField(fields, name, value);
    }
    this.at++;
    // A field after the end means that a brace too many closed the entry early.
    return /^[\s,]*[\w-]{1,40} *= *[{"\d]/.test(this.text.slice(this.at, this.at + 200))
      ? undefined
      : fields;
  }

  /** The text in the braces or quotes that open here. */
  delimited(): string | undefined {
    const { text } = this;
    const start = this.at + 1;
    const close = text[this.at] === '"' ? '"' : '}';
    const marks = /[{}"]/g;
    marks.lastIndex = start;
    for (let depth = 0; depth >= 0 && marks.test(text);) {
      this.at = marks.lastIndex;
      const mark = text[this.at - 1];
      const isUmlaut = mark === '"' && text[this.at - 2] === '\\';
      if (depth === 0 && mark === close && !isUmlaut) return text.slice(start, this.at - 1);
      if (mark !== '"') depth += mark === '{' ? 1 : -1;
    }
    this.at = text.length;
    return undefined;
  }

  private value(): string | undefined {
    for (let value = ''; ; this.at++) {
      this.take(SPACE);
      const isDelimited = /[{"]/.test(this.text[this.at] ?? '');
      const part = isDelimited ? this.delimited() : this.strings.expand(this.take(WORD)?.[0] ?? '');
      if (part === undefined) return undefined;
      value += part;
      this.take(SPACE);
      if (this.text[this.at] !== '#') return value;
    }
  }
}

function fieldsByLine(body: string): Map<string, string> {
  const fields = new Map<string, string>();
  const names = [...body.matchAll(FIELD_LINE)];
  for (const [i, name] of names.entries()) {
    const value = body.slice(name.index + name[0].length, names[i + 1]?.index).trim();
    const bare = value.replace(/^[{"]/, '').replace(/[}"]?,?(?:\s?\n\}[^]*)?$/, '');
    addField(fields, name[1]!.trim().toLowerCase(), bare);
  }
  return fields;
}

/** Of a repeated field the first counts, but some publishers write each keyword as one. */
function addField(fields: Map<string, string>, name: string, value: string): void {
  const known = fields.get(name);
  if (!known) fields.set(name, value);
  else if (name === 'keywords') fields.set(name, `${known}; ${value}`);
}
