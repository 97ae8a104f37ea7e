import type { Contributor } from '../record';
import { addAffiliation, addAuthorId } from './author-details';
import { type Draft, gather, type Layout } from './draft';
import type { JsonFormat, JsonObject } from './json';
import { parseName } from './names';
import { plainText } from './text';
import { isObject, select, textAt, textsAt } from './tree';

const LAYOUT: Layout = {
  title: ['title', 'display_name'],
  abstract: ['abstract'],
  year: ['publication_year'],
  date: ['publication_date'],
  type: ['type', 'type_crossref'],
  venue: [
    'primary_location/source/display_name',
    'primary_location/raw_source_name',
    'host_venue/display_name',
  ],
  volume: ['biblio/volume'],
  issue: ['biblio/issue'],
  pages: ['biblio/first_page'],
  lastPage: ['biblio/last_page'],
  keywords: ['keywords/display_name', 'keywords/keyword'],
  doi: ['doi', 'ids/doi'],
  pmid: ['ids/pmid'],
  pmcid: ['ids/pmcid'],
  link: ['id', 'primary_location/landing_page_url'],
};
/** In lists of works, OpenAlex gives no more authors than this. */
const LISTED_AUTHORS = 100;

export const OPENALEX: JsonFormat = {
  format: 'OpenAlex JSON',
  fits: (work) => 'authorships' in work || textAt(work, 'id').includes('openalex.org/W'),
  draftOf: (work) => {
    const draft: Draft = gather(LAYOUT, (path) => textsAt(work, path));
    draft.abstract ??= [abstractOf(work)];
    draft.authors = select(work, 'authorships').map(authorOf);
    draft.moreAuthors =
      work.is_authors_truncated === true || draft.authors.length === LISTED_AUTHORS;
    draft.mesh = select(work, 'mesh').map((heading) => {
      const id = textAt(heading, 'descriptor_ui');
      return { name: textAt(heading, 'descriptor_name'), ...(id && { id: `MESH:${id}` }) };
    });
    // Of a work's copies, only arXiv's has an identifier that others cite.
    const copies = textsAt(work, 'locations/landing_page_url');
    draft.link = (draft.link ?? []).concat(copies.filter((link) => link.includes('arxiv.org/')));
    return draft;
  },
};

/** The abstract comes as the positions of each of its words. */
function abstractOf({ abstract_inverted_index: index }: JsonObject): string {
  return Object.entries(isObject(index) ? index : {})
    .flatMap(([word, at]) => (Array.isArray(at) ? at.map((n) => ({ word, at: Number(n) })) : []))
    .sort((a, b) => a.at - b.at)
    .map(({ word }) => word.slice(0, 200))
    .join(' ');
}

/** The name as printed is preferred to the profile's, since profiles join namesakes. */
function authorOf(authorship: unknown): Contributor {
  const author = parseName(plainText(textAt(authorship, 'raw_author_name', 'author/display_name')));
  for (const path of ['raw_orcid', 'author/orcid', 'author/id']) {
    addAuthorId(author, textAt(authorship, path));
  }
  const printed = textsAt(authorship, 'raw_affiliation_strings');
  const addresses = printed.length > 0 ? printed : textsAt(authorship, 'institutions/display_name');
  for (const address of addresses) addAffiliation(author, address);
  return author;
}
