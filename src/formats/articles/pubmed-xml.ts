import type { Contributor, Heading } from '../record';
import { addAffiliation, addAuthorId } from './author-details';
import { type Draft, gather, type Layout } from './draft';
import { collective, person } from './names';
import { oneLine, plainText } from './text';
import { contentOf, type Element, select, textAt, textsAt } from './tree';
import type { XmlFormat } from './xml';

/** Paths from an Article, or from a BookDocument. */
const LAYOUT: Layout = {
  title: ['ArticleTitle', 'VernacularTitle', 'Book/BookTitle'],
  venue: ['Journal/Title', 'Journal/ISOAbbreviation'],
  volume: ['Journal/JournalIssue/Volume'],
  issue: ['Journal/JournalIssue/Issue'],
  pages: ['Pagination/MedlinePgn', 'Pagination/StartPage'],
  type: ['PublicationTypeList/PublicationType'],
  affiliations: ['Affiliation'],
  isbn: ['Book/Isbn'],
};

export const PUBMED_XML: XmlFormat = {
  format: 'PubMed XML',
  signature: /[<:]Pubmed(?:Book)?Article(?:Set)?[\s>/]/,
  elements: ['PubmedArticle', 'PubmedBookArticle'],
  draftOf,
};

function draftOf(entry: Element): Draft {
  const [book] = select(entry, 'BookDocument');
  const citation = book ?? select(entry, 'MedlineCitation')[0];
  const article = book ?? select(citation, 'Article')[0];
  const draft: Draft = gather(LAYOUT, (path) => textsAt(article, path));

  // Only these lists are the article's own: its references and corrections have such lists too.
  const ids = [
    ...select(
      entry,
      book ? 'BookDocument/ArticleIdList/ArticleId' : 'PubmedData/ArticleIdList/ArticleId',
    ),
    ...select(article, 'ELocationID').filter((id) => textAt(id, '@ValidYN') !== 'N'),
  ];
  const idsOf = (type: string) =>
    ids.filter((id) => textAt(id, '@IdType', '@EIdType') === type).map(contentOf);
  draft.pmid = textsAt(citation, 'PMID').slice(0, 1);
  draft.doi = idsOf('doi');
  draft.pmcid = idsOf('pmc');
  draft.pages ??= idsOf('pii').filter((id) => /^e?\d{1,7}$/i.test(id));

  const [date] = select(article, book ? 'Book/PubDate' : 'Journal/JournalIssue/PubDate');
  const parts = ['Year', 'Month', 'Day', 'MedlineDate'].flatMap((part) => textsAt(date, part));
  draft.year = parts.length > 0 ? [parts.join(' ')] : textsAt(article, 'ArticleDate/Year');

  const sections = select(article, 'Abstract/AbstractText');
  const [other] = select(citation, 'OtherAbstract');
  draft.abstract = (sections.length > 0 ? sections : select(other, 'AbstractText')).map(labelled);
  draft.keywords = textsAt(citation, 'KeywordList/Keyword').map(oneLine);
  draft.mesh = select(citation, 'MeshHeadingList/MeshHeading/DescriptorName').map(headingOf);
  draft.substances = select(citation, 'ChemicalList/Chemical/NameOfSubstance').map(headingOf);

  const [list] = [...select(article, 'AuthorList'), ...select(article, 'Book/AuthorList')].filter(
    (names) => textAt(names, '@Type') !== 'editors',
  );
  draft.authors = select(list, 'Author')
    .filter((author) => textAt(author, '@ValidYN') !== 'N')
    .map(authorOf);
  draft.moreAuthors = textAt(list, '@CompleteYN') === 'N';

  if (book) {
    const isChapter = textAt(book, 'ArticleTitle') !== '';
    draft.type = [isChapter ? 'chapter' : 'book'];
    if (isChapter) draft.venue = textsAt(book, 'Book/BookTitle');
  }
  return draft;
}

/** As the MEDLINE format writes it: "METHODS: …". */
function labelled(section: unknown): string {
  const label = textAt(section, '@Label');
  return label && label !== 'UNLABELLED' ? `${label}: ${contentOf(section)}` : contentOf(section);
}

function headingOf(element: unknown): Heading {
  const id = textAt(element, '@UI');
  return { name: contentOf(element), ...(id && { id: `MESH:${id}` }) };
}

function authorOf(element: unknown): Contributor {
  const part = (...paths: string[]) => plainText(textAt(element, ...paths));
  const body = part('CollectiveName');
  const author = body
    ? collective(body)
    : person(part('LastName'), part('ForeName', 'FirstName', 'Initials'), part('Suffix'));
  for (const id of select(element, 'Identifier')) {
    if (textAt(id, '@Source') === 'ORCID') addAuthorId(author, contentOf(id));
  }
  for (const address of textsAt(element, 'AffiliationInfo/Affiliation')) {
    addAffiliation(author, address);
  }
  return author;
}
