import { MAX_ENTRY_LENGTH, MAX_NESTING } from '../limits';
import { lineCounter } from '../lines';
import { CUT_SHORT, type Draft, type Reader, TOO_DEEP, TOO_LONG } from './draft';
import { isObject } from './tree';

export type JsonObject = Record<string, unknown>;

export interface JsonFormat {
  format: string;
  fits: (object: JsonObject) => boolean;
  draftOf: (object: JsonObject) => Draft;
}

/** The keys under which an API's answer lists its entries. */
const LIST_KEY =
  /"(items|results?|docs|documents|PubTator3|data|records|works|articles)"\s{0,20}:\s{0,20}$/;
const MAX_MENDED_LENGTH = 100_000;
const MALFORMED = 'its JSON is malformed';

type Found = { start: number } & ({ end: number; object: JsonObject } | { fault: string });
/** The brackets that are open, outermost first. A list is an array of entries. */
type Brackets = ('object' | 'array' | 'list')[];

/**
 * Reads one object, a list, JSON Lines, or pages of an API's answers. Gives undefined if no object
 * in the file's `beginning` is of any of the `formats`.
 */
export function jsonReader(beginning: string, formats: readonly JsonFormat[]): Reader | undefined {
  const formatOf = (object: JsonObject) => formats.find(({ fits }) => fits(object));
  let main: JsonFormat | undefined;
  for (const found of objectsIn(beginning, [])) {
    if ('object' in found) main = formatOf(found.object);
    if (main) break;
  }
  if (!main) return undefined;

  const { format, draftOf } = main;
  const open: Brackets = [];
  return {
    format,
    *entriesIn({ text, line: firstLine }) {
      const lineAt = lineCounter(text, firstLine);
      for (const found of objectsIn(text, open)) {
        const line = lineAt(found.start);
        yield 'fault' in found
          ? { line, fault: found.fault }
          : { line, draft: (formatOf(found.object)?.draftOf ?? draftOf)(found.object) };
      }
    },
    lastBreak(text) {
      let last = 0;
      for (const found of objectsIn(text, [...open])) if ('object' in found) last = found.end;
      return last;
    },
  };
}

/** Finds the entries by their brackets and parses each by itself, so a fault costs only one. */
function* objectsIn(text: string, open: Brackets): Generator<Found> {
  const marks = /["[\]{}]/g;
  let entry: { start: number; depth: number } | undefined;
  for (;;) {
    const at = marks.test(text) ? marks.lastIndex - 1 : text.length;
    const mark = text[at];
    if (mark === '"') {
      marks.lastIndex = endOfString(text, at);
    } else if (mark === '{') {
      if (!entry && (open.at(-1) ?? 'list') === 'list') entry = { start: at, depth: open.length };
      open.push('object');
    } else if (mark === '[') {
      const inEnvelope =
        entry && open.length - entry.depth < 3 && !open.includes('array', entry.depth);
      const isList = !open.length || (inEnvelope && isListOfEntries(text, at));
      if (isList) entry = undefined;
      open.push(isList ? 'list' : 'array');
    } else if (mark) {
      open.pop();
    }

    const isTooDeep = open.length > MAX_NESTING;
    if (!entry) {
      if (isTooDeep) yield { start: at, fault: TOO_DEEP };
      if (isTooDeep || !mark) return;
    } else if (isTooDeep || !mark || open.length <= entry.depth) {
      const { start, depth } = entry;
      const json = text.slice(start, at + 1);
      const result = isTooDeep ? TOO_DEEP : mark ? parse(json) : CUT_SHORT;
      entry = undefined;
      open.splice(depth);
      if (typeof result !== 'string') {
        yield { start, end: at + 1, object: result };
        continue;
      }
      const next = nextSibling(text, start, isTooDeep ? text.length : at);
      const isLast = next === -1 && (isTooDeep || !mark);
      yield { start, fault: isLast ? `${result}, and nothing after it could be read` : result };
      if (isLast) return;
      if (next !== -1) marks.lastIndex = next;
    }
  }
}

/** A missing bracket swallows what follows, so reading resumes at a line that starts as this did. */
function nextSibling(text: string, start: number, end: number): number {
  const indent = /(?:^|\n)\[?([ \t]*)$/.exec(text.slice(Math.max(0, start - 40), start))?.[1];
  return indent === undefined ? -1 : text.slice(0, end).indexOf(`\n${indent}{`, start);
}

function isListOfEntries(text: string, at: number): boolean {
  const key = LIST_KEY.exec(text.slice(Math.max(0, at - 60), at))?.[1];
  const next = key && text.slice(at + 1, at + 100).trimStart()[0];
  return next === '{' || (next === ']' && key !== 'data');
}

/** A string that lacks its closing quote ends with its line. */
function endOfString(text: string, start: number): number {
  const marks = /["\\\n]/g;
  marks.lastIndex = start + 1;
  while (marks.test(text)) {
    if (text[marks.lastIndex - 1] !== '\\') return marks.lastIndex;
    marks.lastIndex++;
  }
  return text.length;
}

function parse(json: string, isMended = false): JsonObject | string {
  if (json.length > MAX_ENTRY_LENGTH) return TOO_LONG;
  try {
    const object = JSON.parse(json) as JsonObject;
    // Crossref wraps a single work in a message.
    return isObject(object.message) ? object.message : object;
  } catch {
    if (isMended || json.length > MAX_MENDED_LENGTH) return MALFORMED;
    // Python writes NaN for a missing number, and people leave a comma after the last value.
    const mended = json.replace(
      /"(?:[^"\\\n]|\\.)*"?|NaN|-?Infinity|,(?=\s{0,100}[\]}])/g,
      (token) => (token.startsWith('"') ? token : token === ',' ? '' : 'null'),
    );
    if (mended !== json) return parse(mended, true);
    return MALFORMED;
  }
}
