import { MAX_ENTRY_LENGTH } from '../limits';
import { lastLineThat } from '../lines';
import type { Part } from '../parts';
import type { Heading } from '../record';
import { type Draft, type Entry, type Reader, TOO_LONG } from './draft';

const PASSAGE = /^([^\s|]{1,40})\|([ta])\|/;

/** "1|t|title" and "1|a|abstract", then a line for each annotation, with tabs between its parts. */
export const PUBTATOR: Reader = {
  format: 'PubTator',
  entriesIn,
  lastBreak: (text) => lastLineThat(text, (row) => PASSAGE.exec(row)?.[2] === 't'),
};

function* entriesIn({ text, line: firstLine }: Part): Generator<Entry> {
  let current: { id: string; line: number; length: number; draft: Draft } | undefined;
  const finished = ({ line, length, draft }: NonNullable<typeof current>): Entry =>
    length > MAX_ENTRY_LENGTH ? { line, fault: TOO_LONG } : { line, draft };
  for (const [i, row] of text.split('\n').entries()) {
    const [head, id, part] = PASSAGE.exec(row) ?? [];
    if (id && (id !== current?.id || part === 't')) {
      if (current) yield finished(current);
      current = {
        id,
        line: firstLine + i,
        length: 0,
        draft: { ...documentId(id), substances: [] },
      };
    }
    if (!current) continue;
    current.length += row.length;
    if (head) {
      current.draft[part === 't' ? 'title' : 'abstract'] = [row.slice(head.length)];
    } else {
      const [owner, , , name = '', type, concept] = row.split('\t', 6);
      if (owner === current.id && type === 'Chemical') {
        current.draft.substances!.push(chemical(name, concept));
      }
    }
  }
  if (current) yield finished(current);
}

/** Documents are named by their PMID, or by whatever their annotator chose. */
export function documentId(id: string): Draft {
  return /^\d{1,9}$/.test(id) ? { pmid: [id] } : { key: [id] };
}

/** An annotation's concept is a MeSH or ChEBI id, or -1 if it has none. */
export function chemical(name: string, concept = ''): Heading {
  const id = /^(?:MESH:)?([CD]\d{6,9})$/i.exec(concept.trim())?.[1];
  if (id) return { name, id: `MESH:${id}` };
  return /^CHEBI:\d+$/.test(concept) ? { name, id: concept } : { name };
}
