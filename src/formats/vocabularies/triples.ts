/** RDF's syntaxes, read a triple at a time. */
import { pipeline } from 'node:stream/promises';
import type { SaxesTagNS } from 'saxes';
import { messageOf } from '../../base/errors';
import { shorten } from '../../base/wording';
import { MAX_NESTING, MAX_TEXT_BYTES, Refusal, sizeOf, tooDeep } from '../limits';
import { piecesOf } from '../parts';

export interface Triple {
  subject: { termType: string; value: string };
  predicate: { value: string };
  object: { termType: string; value: string; language?: string };
}

export type Syntax = 'RDF/XML' | 'Turtle';

/** For addresses that a file gives relative to itself. */
export const BASE = 'http://vocabulary.invalid/';

export async function forEachTriple(text: string, syntax: Syntax, visit: (triple: Triple) => void) {
  try {
    const parser = await (syntax === 'Turtle' ? turtleParser(text) : xmlParser(text));
    await pipeline(piecesOf(text), parser, async (triples: AsyncIterable<unknown>) => {
      for await (const triple of triples) visit(triple as Triple);
    });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const cause = shorten(messageOf(error), 150).replace(/\s+/g, ' ');
    throw new Refusal(`is not valid ${syntax} (${cause}). Download it again.`);
  }
}

async function turtleParser(text: string): Promise<NodeJS.ReadWriteStream> {
  // The parser has no limit of its own. Brackets in text, addresses and comments do not count.
  const marks = /\\[^]|"""|'{3}|["'<>#\n[\]()]/g;
  let [depth, closing] = [0, ''];
  for (const [mark] of text.matchAll(marks)) {
    if (closing) closing = mark === closing || (mark === '\n' && closing.length < 3) ? '' : closing;
    else if (mark === '[' || mark === '(') depth++;
    else if (mark === ']' || mark === ')') depth--;
    else if (/^["'<#]/.test(mark)) closing = { '<': '>', '#': '\n' }[mark] ?? mark;
    if (depth > MAX_NESTING) throw tooDeep();
  }
  // In the bundle, a CommonJS package that is loaded late has only its default export.
  const { StreamParser } = (await import('n3')).default;
  return new StreamParser({ baseIRI: BASE });
}

async function xmlParser(text: string): Promise<NodeJS.ReadWriteStream> {
  if (!/<\/(?:\w+:)?RDF>/.test(text.slice(-10_000))) throw new Error('it ends too early');
  const { RdfXmlParser } = (await import('rdfxml-streaming-parser')).default;
  class BoundedParser extends RdfXmlParser {
    private depth = 0;

    protected override onTag(tag: SaxesTagNS): void {
      if (++this.depth > MAX_NESTING) throw tooDeep();
      super.onTag(tag);
    }

    protected override onCloseTag(): void {
      this.depth--;
      super.onCloseTag();
    }

    protected override onDoctype(doctype: string): void {
      checkEntities(doctype, text);
      super.onDoctype(doctype);
    }
  }
  return new BoundedParser({ baseIRI: BASE, validateUri: false, trackPosition: true });
}

/** Ontologies shorten their addresses by entities. One entity is never expanded within another. */
function checkEntities(doctype: string, text: string): void {
  const longest = doctype.split(/["']/).reduce((most, value) => Math.max(most, value.length), 0);
  let length = text.length;
  for (let at = text.indexOf('&'); at !== -1; at = text.indexOf('&', at + 1)) length += longest;
  if (length <= MAX_TEXT_BYTES) return;
  throw new Refusal(
    `has entities that could expand to more than ${sizeOf(MAX_TEXT_BYTES)}, the limit for such a file. Use its Turtle or OBO edition.`,
  );
}
