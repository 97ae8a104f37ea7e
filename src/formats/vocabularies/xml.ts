import { SaxesParser } from 'saxes';
import { messageOf } from '../../base/errors';
import { shorten } from '../../base/wording';
import { MAX_NESTING, Refusal, tooDeep } from '../limits';

export interface XmlElement {
  /** The names of the element and of those around it, outermost first, without prefixes. */
  path: readonly string[];
  attributes: Partial<Record<string, string>>;
  /** Trimmed. Of use only for an element without children. */
  text: string;
  line: number;
}

/** The name of the outermost element, if `text` is XML. */
export function rootOf(text: string): string | undefined {
  const start = text.slice(0, 100_000).trimStart();
  if (!/^<(?:[?!]|[\w:]+[\s>])/.test(start)) return undefined;
  return /<(?:\w+:)?(\w+)[\s>]/.exec(start.replace(/<!--[^]*?(?:-->|$)/g, ''))?.[1];
}

/** Visits each element as it closes, so that a file of any size needs little memory. */
export function forEachElement(xml: string, visit: (element: XmlElement) => void) {
  const parser = new SaxesParser();
  const path: string[] = [];
  let text = '';
  parser.on('opentag', (tag) => {
    if (path.push(tag.name.slice(tag.name.indexOf(':') + 1)) > MAX_NESTING) throw tooDeep();
    text = '';
  });
  parser.on('text', (piece) => (text += piece));
  parser.on('cdata', (piece) => (text += piece));
  parser.on('closetag', ({ attributes }) => {
    visit({ path, attributes, text: text.trim(), line: parser.line });
    path.pop();
  });
  parser.on('error', (error) => {
    throw new Refusal(`is damaged XML (${shorten(messageOf(error), 100)}). Download it again.`);
  });
  parser.write(xml.trimStart()).close();
}
