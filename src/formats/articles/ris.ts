import { type Draft, gather, type Layout } from './draft';
import { namesIn } from './name-lists';
import type { Dialect, Tags } from './tagged';

const LAYOUT: Layout = {
  title: ['TI', 'T1', 'CT', 'TT', 'BT', 'ST'],
  abstract: ['AB', 'N2'],
  affiliations: ['AD'],
  year: ['PY', 'Y1'],
  date: ['DA'],
  type: ['TY'],
  venue: ['JF', 'JO', 'T2', 'JA', 'J2', 'J1'],
  volume: ['VL'],
  issue: ['IS', 'CP'],
  pages: ['SP', 'C7'],
  lastPage: ['EP'],
  keywords: ['KW'],
  doi: ['DO', 'DI'],
  pmid: ['PM'],
  isbn: ['SN'],
  key: ['ID'],
  link: ['AN', 'UR', 'L2', 'U1', 'C2', 'C3', 'M3'],
  notes: ['N1'],
};

const RIS: Dialect = {
  format: 'RIS',
  tag: /[ \t]{0,8}([A-Z][A-Z\d])[ \xa0]{2,4}[-–]/y,
  start: 'TY',
  end: 'ER',
  titles: ['TI', 'T1'],
  draftOf,
};

/**
 * "ER - positive" can begin a wrapped line, so tags with other spacing or case count only in a file
 * that opens an entry with such a tag.
 */
export function risDialect(text: string): Dialect {
  const isLoose = /^[ \t]{0,8}(?:TY[ \t\xa0]?|[Tt]y {0,4})[-–]/m.test(text.slice(0, 100_000));
  if (!isLoose) return RIS;
  return { ...RIS, tag: /[ \t]{0,8}([A-Z][A-Z\d])(?:[ \t\xa0]{1,4}[-–]|-(?=\s|$))/iy };
}

function draftOf({ get, fields }: Tags): Draft {
  const draft = gather(LAYOUT, get);
  const all = (...tags: string[]) => tags.flatMap((tag) => get(tag) ?? []);
  const names = fields.filter(({ tag, value }) => value && (tag === 'AU' || tag === 'A1'));
  const isRepeated = get('A1')?.[0] === get('AU')?.[0];
  draft.authors = namesIn(isRepeated ? all('AU') : names.map(({ value }) => value));
  // EBSCO adds its copyright notice as a second abstract.
  draft.abstract &&= draft.abstract.filter((text) => !text.startsWith('Copyright of '));
  if (get('TI') ?? get('T1')) draft.venue ??= get('BT');
  draft.type = [
    ...all('TY'),
    ...all('M3').filter((type) => /^(?:preprint|conference)/i.test(type)),
  ];

  // Each database has its own use for the custom tags.
  const origin = all('DB', 'DP', 'UR').join(' ');
  const numbers = (...tags: string[]) => all(...tags).filter((value) => /^\d+$/.test(value));
  if (/embase/i.test(origin)) {
    draft.pmid ??= numbers('C5');
    draft.embase = all('U2').filter((value) => /^L\d+$/.test(value));
    const addresses = all('M1').filter((value) => value.startsWith('('));
    if (addresses.length > 0) draft.affiliations = addresses;
  } else if (/scopus/i.test(origin)) {
    draft.pmid ??= numbers('C2');
  } else if (/Ovid MEDLINE/i.test(origin)) {
    draft.pmid ??= numbers('ID', 'AN').slice(0, 1);
  } else if (isFromPubMed(all('DB', 'DP'))) {
    draft.pmid ??= numbers('AN');
  }
  draft.link = [
    ...(draft.link ?? []),
    ...all('L3').filter((value) => value.startsWith('10.')),
    ...all('C1').flatMap((value) => /^eprint: (.+)/.exec(value)?.[1] ?? []),
  ];
  // Ovid: "Doe, Jane; ORCID: https://orcid.org/0000-…".
  draft.authorIds = get('AI')?.map((value) =>
    value.replace(/; ORCID: \S{0,30}orcid\.org/g, '').replace(/^ORCID: \S{0,30}orcid\.org\//, ''),
  );
  // ProCite, as ADS writes it, has all keywords in one field.
  draft.keywords &&= draft.keywords.map((list) => list.replace(/(?<=\S)\/\s/g, '; '));
  return draft;
}

/** Whether an accession number is a PMID, going by the database's and its provider's names. */
export function isFromPubMed(names: readonly string[]): boolean {
  return names.some((name) => /^(?:NLM|PubMed|MEDLINE)\b/i.test(name));
}
