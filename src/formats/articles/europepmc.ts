import type { Contributor } from '../record';
import { addAffiliation, addAuthorId } from './author-details';
import { type Draft, gather, type Layout } from './draft';
import type { JsonFormat } from './json';
import { splitNames } from './name-lists';
import { collective, parseName, person } from './names';
import { substance } from './terms';
import { oneLine, plainText } from './text';
import { select, textAt, textsAt } from './tree';
import type { XmlFormat } from './xml';

/** The same in JSON and XML, for both the core and the lite results. */
const LAYOUT: Layout = {
  title: ['title'],
  abstract: ['abstractText'],
  year: ['journalInfo/yearOfPublication', 'pubYear'],
  type: ['pubTypeList/pubType', 'pubType'],
  venue: ['journalInfo/journal/title', 'journalTitle', 'bookOrReportDetails/publisher'],
  volume: ['journalInfo/volume', 'journalVolume'],
  issue: ['journalInfo/issue', 'issue'],
  pages: ['pageInfo'],
  keywords: ['keywordList/keyword'],
  mesh: ['meshHeadingList/meshHeading/descriptorName'],
  pmid: ['pmid'],
  pmcid: ['pmcid'],
  doi: ['doi'],
  link: ['id'],
};

export const EUROPE_PMC_JSON: JsonFormat = {
  format: 'Europe PMC JSON',
  fits: (result) =>
    ['authorString', 'pubYear', 'inEPMC', 'firstIndexDate'].some((key) => key in result),
  draftOf,
};

export const EUROPE_PMC_XML: XmlFormat = {
  format: 'Europe PMC XML',
  signature: /[<:](?:responseWrapper|resultList)[\s>]/,
  elements: ['result'],
  draftOf,
};

function draftOf(result: unknown): Draft {
  const draft: Draft = gather(LAYOUT, (path) => textsAt(result, path).map(oneLine));
  const source = textAt(result, 'source');
  if (source === 'MED') draft.pmid ??= textsAt(result, 'id');
  if (source === 'PPR') draft.type = ['preprint'];
  draft.date = [textAt(result, 'journalInfo/dateOfPublication', 'firstPublicationDate')];
  const listed = select(result, 'authorList/author').map(authorOf);
  draft.authors = listed.length > 0 ? listed : splitNames(oneLine(textAt(result, 'authorString')));
  draft.substances = select(result, 'chemicalList/chemical').map((chemical) =>
    substance(textAt(chemical, 'name'), textAt(chemical, 'registryNumber')),
  );
  return draft;
}

function authorOf(node: unknown): Contributor {
  const part = (...paths: string[]) => plainText(textAt(node, ...paths));
  const [family, body] = [part('lastName'), part('collectiveName')];
  let author = body ? collective(body) : parseName(part('fullName'));
  if (family) author = person(family, part('firstName', 'initials'));
  addAuthorId(author, textAt(node, 'authorId/value', 'authorId'));
  for (const address of textsAt(
    node,
    'authorAffiliationDetailsList/authorAffiliation/affiliation',
  )) {
    addAffiliation(author, address);
  }
  return author;
}
