import type { Heading } from '../record';
import type { Draft, Entry, Reading } from './draft';
import { MAX_ENTRY_LENGTH, TOO_LONG } from './limits';

/** "1|t|title" and "1|a|abstract", then a line for each annotation, with tabs between its parts. */
export function readPubtator(text: string): Reading {
  return { format: 'PubTator', entries: entriesIn(text) };
}

function* entriesIn(text: string): Generator<Entry> {
  let current: { id: string; line: number; length: number; draft: Draft } | undefined;
  const finished = ({ line, length, draft }: NonNullable<typeof current>): Entry =>
    length > MAX_ENTRY_LENGTH ? { line, fault: TOO_LONG } : { line, draft };
  for (const [i, row] of text.split('\n').entries()) {
    const [head, id, part] = /^([^\s|]{1,40})\|([ta])\|/.exec(row) ?? [];
    if (id && (id !== current?.id || part === 't')) {
      if (current) yield finished(current);
      current = { id, line: i + 1, length: 0, draft: { ...documentId(id), substances: [] } };
    }
    if (!current) continue;
    current.length += row.length;
    if (head) {
      current.draft[part === 't' ? 'title' : 'abstract'] = [row.slice(head.length)];
    } else {
      const [owner, , , name = '', type, concept] = row.split('\t');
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
