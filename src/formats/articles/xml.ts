import { SaxesParser } from 'saxes';
import { messageOf } from '../../base/errors';
import { count } from '../../base/wording';
import { MAX_ELEMENTS, MAX_ENTRY_LENGTH, MAX_NESTING } from '../limits';
import { lineCounter } from '../lines';
import type { Part } from '../parts';
import { CUT_SHORT, type Draft, type Entry, type Reader, TOO_DEEP, TOO_LONG } from './draft';
import { Element } from './tree';

export interface XmlFormat {
  format: string;
  /** Found near the start of a file of this format. */
  signature: RegExp;
  /** The names of the elements that hold one entry. */
  elements: string[];
  draftOf: (element: Element) => Draft;
}

/** Faults that harm no text: HTML's entities are resolved later, and control characters dropped. */
const HARMLESS = /undefined entity|disallowed character\.|malformed character entity|"\]\]>"/;

const TOO_MANY = `it has more than ${count(MAX_ELEMENTS, 'element')}, the limit for one entry`;

/** Parses each entry by itself, so that a fault in one costs no other. */
export function xmlReader(format: XmlFormat): Reader {
  return {
    format: format.format,
    entriesIn: (part) => entriesIn(part, format),
    lastBreak(text) {
      let last = 0;
      for (const { start, end } of spansOf(text, format.elements)) last = end ?? start;
      return last;
    },
  };
}

function* entriesIn(part: Part, { elements, draftOf }: XmlFormat): Generator<Entry> {
  const { text } = part;
  const lineAt = lineCounter(text, part.line);
  for (const { start, end } of spansOf(text, elements)) {
    const line = lineAt(start);
    if (end === undefined) yield { line, fault: CUT_SHORT };
    else if (end - start > MAX_ENTRY_LENGTH) yield { line, fault: TOO_LONG };
    else {
      const parsed = parse(text.slice(start, end), line);
      yield typeof parsed === 'string' ? { line, fault: parsed } : { line, draft: draftOf(parsed) };
    }
  }
}

function* spansOf(text: string, names: string[]): Generator<{ start: number; end?: number }> {
  const marks = new RegExp(
    String.raw`<(?:!--|!\[CDATA\[|(/?)(?:\w{1,20}:)?(?:${names.join('|')})(?=[\s/>])[^<>]{0,2000}>)`,
    'g',
  );
  const unclosed = new Set<string>();
  let start: number | undefined;
  for (let mark; (mark = marks.exec(text));) {
    if (mark[1] === undefined) {
      const close = mark[0] === '<!--' ? '-->' : ']]>';
      const end = unclosed.has(close) ? -1 : text.indexOf(close, marks.lastIndex);
      if (end === -1) unclosed.add(close);
      else marks.lastIndex = end;
    } else if (mark[1] === '/') {
      // A closing tag alone is an entry whose opening tag is damaged.
      yield { start: start ?? mark.index, end: marks.lastIndex };
      start = undefined;
    } else {
      if (start !== undefined) yield { start };
      start = mark[0].endsWith('/>') ? undefined : mark.index;
      if (start === undefined) yield { start: mark.index, end: marks.lastIndex };
    }
  }
  if (start !== undefined) yield { start };
}

/** The element, or why it cannot be read. */
function parse(xml: string, firstLine: number): Element | string {
  const parser = new SaxesParser();
  const stack = [new Element('', {})];
  let top = stack[0]!;
  let [elements, formulas] = [0, 0];
  const addText = (text: string) => {
    top.text += formulas > 0 ? text.trim() : text;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', ({ name, attributes }) => {
    const element = new Element(name.slice(name.indexOf(':') + 1), attributes);
    top.children.push(element);
    if (++elements > MAX_ELEMENTS) throw new Error(TOO_MANY);
    if (stack.push((top = element)) > MAX_NESTING) throw new Error(TOO_DEEP);
    if (element.name === 'math') formulas++;
  });
  parser.on('closetag', () => {
    const { name, text } = stack.pop()!;
    top = stack.at(-1)!;
    if (name === 'math') formulas--;
    // `plainText` knows what to make of a superscript.
    if (name === 'sup') top.text += `<sup>${text}</sup>`;
    else if (formulas === 0 || name !== 'annotation') top.text += text;
  });
  parser.on('error', ({ message }) => {
    if (HARMLESS.test(message)) return;
    const cause = message.replace(/^\d+:\d+: /, '').replace(/\.$/, '');
    throw new Error(
      `its XML is malformed by line ${firstLine + parser.line - 1} (${cause.slice(0, 80)})`,
    );
  });
  try {
    // Files edited by hand have bare ampersands.
    parser.write(xml.replace(/&(?!#?\w{1,32};)/g, '&amp;')).close();
    return top.children[0]!;
  } catch (error) {
    return messageOf(error);
  }
}
