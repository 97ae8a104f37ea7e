import { addAffiliation, addAuthorId } from './author-details';
import { type Draft, gather, type Layout } from './draft';
import type { JsonFormat } from './json';
import { splitNames } from './name-lists';
import { parseName } from './names';
import type { Dialect } from './tagged';
import { oneLine, plainText, splitList } from './text';
import { contentOf, select, textAt, textsAt } from './tree';
import type { XmlFormat } from './xml';

const KEYS: Layout = {
  title: ['title'],
  abstract: ['abstract'],
  year: ['year'],
  date: ['pubdate'],
  type: ['doctype'],
  venue: ['pub'],
  volume: ['volume'],
  issue: ['issue'],
  pages: ['page_range', 'page'],
  keywords: ['keyword'],
  bibcode: ['bibcode', 'alternate_bibcode'],
  doi: ['doi'],
  isbn: ['isbn'],
  link: ['identifier'],
};

/** The answer of the search API. */
export const ADS_JSON: JsonFormat = {
  format: 'ADS JSON',
  fits: (doc) => 'bibcode' in doc,
  draftOf: (doc) => {
    const parallel = (key: string) => select(doc, key).map(contentOf);
    const addresses = parallel('aff');
    const orcids = ['orcid_pub', 'orcid_user', 'orcid_other'].map(parallel);
    const authors = parallel('author').map((name, i) => {
      const author = parseName(plainText(name));
      for (const address of plainText(addresses[i] ?? '').split(';'))
        addAffiliation(author, address);
      for (const list of orcids) addAuthorId(author, list[i] ?? '');
      return author;
    });
    const moreAuthors = Number(textAt(doc, 'author_count')) > authors.length;
    return { ...gather(KEYS, (key) => textsAt(doc, key)), authors, moreAuthors };
  },
};

const TAGS: Layout = {
  title: ['T'],
  abstract: ['B'],
  affiliations: ['F'],
  year: ['D'],
  venue: ['J'],
  volume: ['V'],
  pages: ['P'],
  lastPage: ['L'],
  keywords: ['K'],
  objects: ['O'],
  bibcode: ['R'],
};

export const ADS_TAGGED: Dialect = {
  format: 'ADS tagged',
  tag: /%([A-Z])(?=\s|$)/my,
  start: 'R',
  titles: ['T'],
  draftOf: ({ get }) => {
    const draft = gather(TAGS, (tag) => get(tag)?.map(oneLine));
    return {
      ...draft,
      authors: splitNames(oneLine(get('A')?.join('; ') ?? ''), true),
      keywords: draft.keywords?.flatMap(splitList),
      objects: draft.objects?.flatMap(splitList),
      link: get('Y')?.flatMap((ids) => ids.replaceAll('eprintid: ', '').split(/;\s/)),
    };
  },
};

/** Paths in the reference XML, then in Dublin Core. */
const PATHS: Layout = {
  title: ['title'],
  authors: ['author', 'creator'],
  abstract: ['abstract', 'description'],
  affiliations: ['affiliation'],
  year: ['pubdate', 'date'],
  type: ['@type'],
  venue: ['journal', 'source'],
  volume: ['volume'],
  pages: ['page'],
  lastPage: ['lastpage'],
  keywords: ['keywords/keyword'],
  bibcode: ['bibcode'],
  doi: ['DOI'],
  link: ['eprintid', 'identifier'],
};

export const ADS_XML: XmlFormat = {
  format: 'ADS XML',
  signature: /ads\.harvard\.edu\/schema\/abs\/[\d.]+\/(?:abstracts|references|dc)/,
  elements: ['record'],
  draftOf: (record): Draft => {
    const draft = gather(PATHS, (path) => textsAt(record, path));
    // The journal comes as a whole citation: "Weather, vol. 73, issue 1".
    draft.venue &&= draft.venue[0]!.split(',', 1);
    draft.keywords ??= textsAt(record, 'subject').flatMap(splitList);
    return draft;
  },
};
