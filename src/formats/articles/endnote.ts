import { type Draft, gather, type Layout } from './draft';
import { namesIn } from './name-lists';
import { isFromPubMed } from './ris';
import type { Dialect } from './tagged';
import { textsAt } from './tree';
import type { XmlFormat } from './xml';

/** Where one of EndNote's two formats keeps each field. */
interface Places {
  layout: Layout;
  accession: string;
  origin: string[];
}

const TAGS: Places = {
  layout: {
    title: ['T', 'Q', '!'],
    authors: ['A'],
    affiliations: ['+'],
    abstract: ['X'],
    year: ['D'],
    date: ['8'],
    type: ['0'],
    venue: ['J', 'B'],
    volume: ['V'],
    issue: ['N'],
    pages: ['P'],
    keywords: ['K'],
    isbn: ['@'],
    key: ['F'],
    link: ['R', 'M', 'U', '2'],
    notes: ['Z'],
  },
  accession: 'M',
  origin: ['W', '~'],
};

const PATHS: Places = {
  layout: {
    title: ['titles/title', 'titles/translated-title', 'titles/short-title'],
    authors: ['contributors/authors/author'],
    affiliations: ['auth-address'],
    abstract: ['abstract'],
    year: ['dates/year'],
    date: ['dates/pub-dates/date'],
    type: ['ref-type/@name'],
    venue: ['titles/secondary-title', 'periodical/full-title', 'titles/alt-title'],
    volume: ['volume'],
    issue: ['number', 'issue'],
    pages: ['pages', 'custom7'],
    keywords: ['keywords/keyword'],
    isbn: ['isbn'],
    key: ['label'],
    link: [
      'electronic-resource-num',
      'accession-num',
      'custom2',
      'urls/related-urls/url',
      'urls/web-urls/url',
    ],
    notes: ['notes'],
  },
  accession: 'accession-num',
  origin: ['remote-database-provider', 'remote-database-name'],
};

export const ENDNOTE: Dialect = {
  format: 'EndNote tagged',
  tag: /%([A-Z\d!-/:-@[-`{-~])(?=\s|$)/my,
  start: '0',
  titles: ['T'],
  draftOf: ({ get }) => {
    const draft = draftOf(TAGS, get);
    // ADS writes "%= eprint: arXiv:…".
    draft.arxiv = get('=')?.flatMap((value) => /^eprint: (arXiv:\S+)/.exec(value)?.[1] ?? []);
    return draft;
  },
};

export const ENDNOTE_XML: XmlFormat = {
  format: 'EndNote XML',
  signature: /[<:](?:ref-type|source-app|rec-number|titles)[\s>]/,
  elements: ['record'],
  draftOf: (record) => {
    const draft = draftOf(PATHS, (path) => textsAt(record, path));
    // An element holds one name, even if it is wrapped.
    const names = textsAt(record, 'contributors/authors/author');
    return { ...draft, authors: namesIn(names.map((name) => name.replaceAll('\n', ' '))) };
  },
};

function draftOf(
  { layout, accession, origin }: Places,
  valuesAt: (place: string) => string[] | undefined,
): Draft {
  const draft = gather(layout, valuesAt);
  draft.authors &&= namesIn(draft.authors);
  if (isFromPubMed(origin.flatMap((place) => valuesAt(place) ?? []))) {
    draft.pmid = valuesAt(accession)?.filter((number) => /^\d+$/.test(number));
  }
  return draft;
}
