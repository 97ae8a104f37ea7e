import type { ColumnField } from './column-fields';
import type { Field, Layout } from './draft';
import { WOS_LAYOUT } from './wos';

/** The headers that databases and people write, best first, without case or punctuation. */
const HEADERS: Partial<Record<Field, string>> = {
  title: `title articletitle documenttitle itemtitle primarytitle papertitle titles displayname
    originaltitle titel titre titulo titolo`,
  authors: `authorfullnames authors author authornames authorname authorlist authorstring creators
    authorshipsrawauthorname authorshipsauthordisplayname autoren autor auteurs auteur autores
    firstauthor`,
  groups: 'groupauthors corporateauthors',
  authorIds: `authorsid orcids orcid researcherids authorshipsauthorid authorshipsauthororcid`,
  affiliations: `addresses authoraddresses authoraffiliations affiliations affiliation authoraddress
    authorshipsrawaffiliationstrings`,
  abstract: 'abstract abstractnote abstracttext abstracts notesabstract summary',
  year: 'year publicationyear pubyear yearpublished yearofpublication jahr annee ano',
  date: `date publicationdate dateofpublication datepublished pubdate published coverdate issuedate
    earlyaccessdate`,
  type: `documenttype itemtype publicationtype doctype contenttype entrytype referencetype
    typeofreference pubtype type documentidentifier`,
  venue: `sourcetitle journal journaltitle journalname publicationtitle journalbook publication venue
    secondarytitle primarylocationsourcedisplayname sourcetitleanthologytitle pub booktitle source`,
  volume: 'volume vol journalvolume bibliovolume',
  issue: 'issue issuenumber journalissue biblioissue number',
  pages: `pages page pagination pageinfo pagestart startpage firstpage bibliofirstpage artno
    articlenumber`,
  lastPage: 'pageend endpage lastpage bibliolastpage',
  keywords: `keywords keyword authorkeywords indexkeywords keywordsplus manualtags automatictags tags
    subjects ieeeterms inspeccontrolledterms keywordsdisplayname emtreemedicalindextermsmajorfocus
    emtreemedicalindexterms`,
  mesh: 'meshterms meshheadings meshdescriptorname mesh',
  substances: `chemicals chemicalscas substances casregistrynumbers emtreedrugindextermsmajorfocus
    emtreedrugindexterms`,
  objects: 'objects simbadobjects',
  doi: 'doi itemdoi dois doilink doiurl idsdoi',
  pmid: 'pmid pubmedid medlinepmid idspmid pubmed',
  pmcid: 'pmcid pmc idspmcid',
  bibcode: 'bibcode adsbibcode',
  arxiv: 'arxiv arxivid',
  embase: 'pui embaseid',
  isbn: 'isbn isbns',
  key: 'key citationkey citekey bibtexkey id',
  link: `eid utuniquewosid ut lensid centralid publicationid accessionnumber url link articleurl
    adsurl externalurl fulltextlink`,
  notes: 'extra',
};
const RANKED = Object.entries(HEADERS).flatMap(([field, names]) =>
  names.split(/\s+/).map((name) => ({ field: field as Field, name })),
);
const KNOWN = new Map(RANKED.map(({ name, field }, rank) => [name, { field, rank }]));
const WOS_TAGS = new Map(
  Object.entries(WOS_LAYOUT).flatMap(([field, tags]) =>
    tags.map((tag, rank) => [tag.toLowerCase(), { field: field as Field, rank }] as const),
  ),
);

/** Each row is searched in all columns that are read, however few cells it has. */
const MOST_READ = 200;

/** A header as the built-in names are written. */
export function headerKey(header: string): string {
  return header
    .slice(0, 100)
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '');
}

export interface Columns {
  /** The indexes of each field's columns. */
  layout: Layout<number>;
  /** Headers that are neither read nor set to `ignore`. */
  unused: string[];
  /** The number of columns that are read. */
  known: number;
  /** Whether the columns are enough to take the rows for articles. */
  listsArticles: boolean;
}

export function columnsOf(header: string[], chosen: Record<string, ColumnField> = {}): Columns {
  const squeeze = (name: string) => name.replace(/\s/g, '').toLowerCase();
  const choices = new Map(Object.entries(chosen).map(([name, field]) => [squeeze(name), field]));
  const keys = header.map(headerKey);
  const builtIn = keys.includes('ti') && !keys.includes('title') ? WOS_TAGS : KNOWN;

  const read: { field: Field; rank: number; index: number }[] = [];
  const unused: string[] = [];
  for (const [index, name] of header.entries()) {
    const choice = choices.get(squeeze(name));
    const meaning = choice ? { field: choice, rank: -1 } : builtIn.get(keys[index]!);
    if (!meaning) unused.push(name);
    else if (meaning.field !== 'ignore') read.push({ ...meaning, field: meaning.field, index });
  }
  const layout: Partial<Record<Field, number[]>> = {};
  for (const { field, rank, index } of read.sort((a, b) => a.rank - b.rank).slice(0, MOST_READ)) {
    // Beside a column for the journal, "Source" names the database.
    if (rank >= 0 && keys[index] === 'source' && layout.venue) unused.push(header[index]!);
    else (layout[field] ??= []).push(index);
  }

  // Tables of other things cite articles too, and "Ti" is also titanium: so a title from a tag, or
  // an identifier, needs the company of other bibliographic columns.
  const isIdentifier = (field: Field) => /^(?:doi|pmid|pmcid|bibcode|arxiv)$/.test(field);
  const isChosen = read.some(
    ({ field, rank }) => rank < 0 && (isIdentifier(field) || field === 'title' || field === 'link'),
  );
  const isDescribed = Boolean(layout.authors ?? layout.abstract) || !unused.some(Boolean);
  const listsArticles =
    builtIn === WOS_TAGS
      ? Boolean(layout.year ?? layout.link) && Boolean(layout.authors ?? layout.venue)
      : (layout.title?.some((index) => keys[index] !== 'displayname') ?? false) ||
        (isDescribed && read.some(({ field }) => isIdentifier(field) || field === 'title'));
  return {
    layout,
    unused: unused.filter(Boolean),
    known: read.length,
    listsArticles: isChosen || listsArticles,
  };
}
