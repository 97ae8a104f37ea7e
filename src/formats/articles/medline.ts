import type { Contributor, Heading } from '../record';
import { addAffiliation, addAuthorId } from './author-details';
import { type Draft, gather, type Layout } from './draft';
import { collective, parseName } from './names';
import type { Dialect, Tags } from './tagged';
import { substance } from './terms';
import { oneLine, plainText } from './text';

const LAYOUT: Layout = {
  title: ['TI', 'TT', 'BTI'],
  abstract: ['AB', 'OAB'],
  year: ['DP'],
  type: ['PT'],
  venue: ['JT', 'TA'],
  volume: ['VI'],
  issue: ['IP'],
  pages: ['PG'],

  pmid: ['PMID'],
  pmcid: ['PMC'],
  isbn: ['ISBN'],
  link: ['4099', '4100'],
};

/** PubMed's own text format, also saved as .nbib. */
export const MEDLINE: Dialect = {
  format: 'MEDLINE',
  // A word processor may have changed the spaces and the dash.
  tag: /([A-Z][A-Z\d]{1,3}|4\d{3})(?:(?<=^.{4})|[ \xa0]{1,3})[-–](?=\s|$)/my,
  start: 'PMID',
  titles: ['TI'],
  draftOf,
};

/** ADS's imitation of it, without PMIDs. Its SO line has the journal, where TA has only a code. */
export const MEDLARS: Dialect = {
  ...MEDLINE,
  format: 'MEDLARS',
  start: 'PT',
  draftOf: (tags) => ({ ...draftOf(tags), venue: tags.get('SO')?.[0]?.split(',', 1) }),
};

function draftOf(tags: Tags): Draft {
  const draft: Draft = gather(LAYOUT, tags.get);
  const locations = [...(tags.get('LID') ?? []), ...(tags.get('AID') ?? [])].map(oneLine);
  const marked = (mark: string) =>
    locations.filter((id) => id.endsWith(mark)).map((id) => id.slice(0, -mark.length).trim());
  draft.doi = marked('[doi]');
  draft.pages ??= marked('[pii]').filter((id) => /^e?\d{1,7}$/i.test(id));
  draft.mesh = tags.get('MH')?.map(unwrapped);
  draft.keywords = tags.get('OT')?.map(unwrapped);
  draft.substances = [
    ...(tags.get('RN') ?? []).map(registered),
    ...(tags.get('NM') ?? []).map((name) => ({ name })),
  ];
  const book = tags.get('BTI');
  if (book) {
    draft.type = [tags.get('TI') ? 'chapter' : 'book'];
    if (tags.get('TI')) draft.venue = book;
  }
  return Object.assign(draft, authorsIn(tags));
}

function unwrapped(value: string): string {
  return value.includes('\n') ? oneLine(value) : value;
}

/** "50-78-2 (Aspirin)". */
function registered(value: string): Heading {
  const open = value.indexOf('(');
  if (open === -1) return { name: '' };
  return substance(value.slice(open + 1).replace(/\)$/, ''), value.slice(0, open).trim());
}

/** An author's full name (FAU), short name (AU), ids and addresses follow each other. */
function authorsIn(tags: Tags): Pick<Draft, 'authors' | 'affiliations'> {
  const authors: Contributor[] = [];
  const affiliations: string[] = [];
  // Until 2013 a record had one address, before all of its authors.
  let current: Contributor | undefined;
  let awaitsShortName = false;
  for (const { tag, value } of tags.fields) {
    if (!value) continue;
    if (tag === 'AU' && awaitsShortName) {
      awaitsShortName = false;
    } else if (tag === 'FAU' || tag === 'AU' || tag === 'CN') {
      authors.push((current = (tag === 'CN' ? collective : parseName)(plainText(value))));
      awaitsShortName = tag === 'FAU';
    } else if (tag === 'FED' || tag === 'ED' || tag === 'FIR' || tag === 'IR') {
      current = { family: value };
    } else if (tag === 'AUID' && current) {
      addAuthorId(current, oneLine(value));
    } else if (tag === 'AD') {
      if (current && !value.startsWith('AA(')) addAffiliation(current, value);
      else affiliations.push(oneLine(value));
    }
  }
  return affiliations.length > 0 ? { authors, affiliations } : { authors };
}
