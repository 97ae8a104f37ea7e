import { digestOf } from '../base/digest';
import type { ArticleRecord } from '../formats/record';

/** The schemes that name one work everywhere, most durable first. A `key:` or `isbn:` does not. */
const WORK_SCHEMES = [
  'pmid',
  'doi',
  'bibcode',
  'arxiv',
  'pmcid',
  'wos',
  'scopus',
  'embase',
  'openalex',
];

export function schemeOf(id: string): string {
  return id.slice(0, id.indexOf(':'));
}

export function workIds({ ids }: ArticleRecord): string[] {
  const rank = (id: string) => WORK_SCHEMES.indexOf(schemeOf(id));
  return ids.filter((id) => rank(id) >= 0).sort((a, b) => rank(a) - rank(b));
}

/** Names a record by its citation, which stays when it is exported again with other details. */
export function recordId(record: ArticleRecord): string {
  const { title, year, venue, volume, pages, authors } = record;
  const citation = [workIds(record), title, year, venue, volume, pages, authors[0]?.family];
  return `record:${digestOf(citation).slice(0, 12)}`;
}
