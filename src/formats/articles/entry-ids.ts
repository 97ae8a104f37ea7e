import { unique } from '../../base/collections';
import { quoted } from '../../base/wording';
import { type Doubt, type Draft, ID_FIELDS } from './draft';
import { completed, evidentIdentifier, identifierIn, schemeOf } from './identifiers';
import { oneLine, withoutEntities } from './text';

const NAMES = {
  pmid: 'a PMID',
  pmcid: 'a PMCID',
  doi: 'a DOI',
  bibcode: 'a bibcode',
  arxiv: 'an arXiv id',
  embase: 'an Embase number',
};
/** An id with a line to itself. One in a sentence ("Erratum in: … PMID: 1") is another work's. */
const LABELLED_LINE =
  /(?<=^|^PMID: \d{1,9} )(?:PMC?ID|DOI|arXiv|ADS Bibcode): ?\S+(?=$| PMCID| \[)/gim;
const BETWEEN_LINKS = /[\n|]|[;,] |[ ;](?=http)|,(?=[A-Z]{3,10} \d)/;

/** The identifiers of the work that a draft describes. */
export function idsIn(draft: Draft, doubt: Doubt): string[] {
  const stated = completed(statedIds(draft, doubt));
  const keys = draft.key?.map(oneLine).filter(Boolean) ?? [];
  const hints = hintsIn(draft).concat(keys);
  if (hints.length === 0) return stated;

  // What a field of its own states is surer than what a link or a note suggests.
  const settled = new Set(['key', 'isbn', ...stated.map(schemeOf)]);
  const hinted = hints
    .map((hint) => evidentIdentifier(hint.trim()))
    .filter((id) => id !== undefined)
    .filter((id) => !settled.has(schemeOf(id)));
  return completed([...stated, ...hinted, ...keys.map((key) => `key:${key}`)]);
}

export function isbnsIn(fields: readonly string[]): string[] {
  const numbers = fields.flatMap((field) => field.match(/\d[\d-]{8,15}[\dX]/gi) ?? []);
  return unique(numbers.flatMap((number) => identifierIn('isbn', number) ?? []));
}

function statedIds(draft: Draft, doubt: Doubt): string[] {
  const ids: string[] = [];
  for (const scheme of ID_FIELDS) {
    for (const value of draft[scheme] ?? []) {
      const before = ids.length;
      for (const text of withoutEntities(value).split(/\n|[;,] (?=10\.|http)/)) {
        const id = identifierIn(scheme, oneLine(text));
        if (id) ids.push(id);
      }
      if (ids.length === before && /[1-9]/.test(value)) {
        doubt(`${quoted(value)} is not ${NAMES[scheme]}, and was left out.`);
      }
    }
  }
  return ids;
}

function hintsIn({ link, notes, venue, pages }: Draft): string[] {
  const hints = link?.flatMap((links) => links.split(BETWEEN_LINKS)) ?? [];
  for (const note of notes ?? [])
    for (const [line] of note.matchAll(LABELLED_LINE)) hints.push(line);
  // "arXiv preprint arXiv:2101.00001" stands for a journal, and "arXiv:2101.00001" for pages.
  const eprint = /arXiv: ?\S+/i.exec(`${venue?.[0] ?? ''} ${pages?.[0] ?? ''}`);
  if (eprint) hints.push(eprint[0]);
  return hints;
}
