import type { Contributor } from '../record';
import { addAffiliation, addAuthorId } from './author-details';
import { type Draft, gather, type Layout } from './draft';
import type { JsonFormat, JsonObject } from './json';
import { isBody, parseName, person, undivided } from './names';
import { plainText, splitList } from './text';
import { contentOf, select, textAt, textsAt } from './tree';

const LAYOUT: Layout = {
  title: ['title', 'original-title'],
  abstract: ['abstract'],
  type: ['type'],
  venue: [
    'container-title',
    'short-container-title',
    'container-title-short',
    'journalAbbreviation',
  ],
  volume: ['volume'],
  issue: ['issue'],
  pages: ['page', 'article-number', 'page-first'],
  keywords: ['keyword'],
  doi: ['DOI', 'doi'],
  pmid: ['PMID'],
  pmcid: ['PMCID'],
  isbn: ['ISBN'],
  key: ['citation-key', 'id'],
  link: ['URL', 'number'],
  notes: ['note'],
};
/** The issue's date comes first: `issued` is the earliest one, often that of the online version. */
const DATES = ['published-print', 'issued', 'published', 'published-online', 'posted'];

/** Crossref's works are CSL with a few more keys, and with lists for titles. */
export const CROSSREF: JsonFormat = {
  format: 'Crossref JSON',
  fits: (work) =>
    'DOI' in work && (Array.isArray(work.title) || !('title' in work || 'id' in work)),
  draftOf,
};

export const CSL: JsonFormat = {
  format: 'CSL JSON',
  fits: (item) =>
    ['DOI', 'PMID', 'issued', 'container-title'].some((key) => key in item) ||
    ('title' in item && (Array.isArray(item.author) || CSL_TYPE.test(textAt(item, 'type')))),
  draftOf,
};

const CSL_TYPE = /^(?:article|book|chapter|paper-|thesis|report|manuscript|webpage|document)/;

function draftOf(item: JsonObject): Draft {
  const draft: Draft = gather(LAYOUT, (key) => textsAt(item, key));
  const [title, subtitle] = [draft.title?.[0], textAt(item, 'subtitle')];
  if (title && subtitle && !title.includes(subtitle)) draft.title = [`${title}: ${subtitle}`];
  draft.abstract &&= draft.abstract.map((text) =>
    text.replace(/^<jats:title>Abstract<\/jats:title>/i, ''),
  );
  draft.keywords &&= draft.keywords.flatMap(splitList);
  draft.authors = select(item, 'author').map(authorOf);
  draft.year = DATES.map((key) => dateAt(item, key))
    .filter(Boolean)
    .slice(0, 1);
  return draft;
}

function dateAt(item: JsonObject, key: string): string {
  const [parts] = select(item, `${key}/date-parts`);
  const date = Array.isArray(parts) ? parts.map(contentOf).join('-') : contentOf(parts);
  return date || textAt(item, `${key}/raw`, `${key}/literal`, key);
}

function authorOf(name: unknown): Contributor {
  const words = (...keys: string[]) => plainText(keys.map((key) => textAt(name, key)).join(' '));
  const family = words('dropping-particle', 'non-dropping-particle', 'family').replace(
    /(?<=['’]) /,
    '',
  );
  const [given, literal] = [words('given'), words('literal', 'name')];
  let author: Contributor;
  if (given) author = person(family, given, words('suffix'));
  // Publishers also put a whole name, or a body's, into `family`.
  else if (family)
    author = /,|\b\p{Lu}\. /u.test(family) || isBody(family) ? parseName(family) : person(family);
  else if (literal) author = undivided(literal);
  else author = parseName(plainText(contentOf(name)));
  addAuthorId(author, textAt(name, 'ORCID'));
  for (const address of textsAt(name, 'affiliation/name')) addAffiliation(author, address);
  return author;
}
