import type { Problem } from './source';

/** A name in an author list. */
export interface Contributor {
  family: string;
  /** As full as the source has it: "Jane Q.", or initials only, as "J. Q.". */
  given?: string;
  /** "Jr.", "Sr.", "III". */
  suffix?: string;
  /** A consortium, committee or other body; its name is `family`. */
  collective?: true;
  /** Bare, as in 0000-0002-1825-0097. */
  orcid?: string;
  /** A database's own ids for the person: `scopus:…`, `wos:…`, `openalex:…`. */
  ids?: string[];
  affiliations?: string[];
}

/** An entry of a controlled vocabulary that a curator or a tagger attached to an article. */
export interface Heading {
  name: string;
  /** With its scheme: `MESH:D003474`, `CHEBI:3962`. */
  id?: string;
}

/** One entry of a literature export. Text is plain: no markup, entities or TeX accents. */
export interface ArticleRecord {
  /** `pmid:1`, `doi:10.1/x` (lower case), `bibcode:…`, `arxiv:…`, `key:…` and the like. */
  ids: string[];
  /** Empty if the entry has none. */
  title: string;
  authors: Contributor[];
  /** The source cut the author list short ("et al.", "and others"). */
  moreAuthors?: true;
  abstract?: string;
  year?: number;
  /** ISO 8601, as precise as the source: `2020`, `2020-03` or `2020-03-14`. */
  date?: string;
  kind?: 'article' | 'preprint' | 'conference' | 'book' | 'chapter' | 'thesis' | 'other';
  /** The journal, proceedings or containing book. */
  venue?: string;
  volume?: string;
  issue?: string;
  /** `12-19`, `L5` or an article number. */
  pages?: string;
  keywords?: string[];
  /** MeSH descriptors, without their qualifiers. */
  mesh?: Heading[];
  /** Substance lists, and PubTator's chemical annotations. */
  substances?: Heading[];
  /** Astronomical object tags, such as SIMBAD's. */
  objects?: string[];
  /** Those that the source does not tie to one author. */
  affiliations?: string[];
}

export interface LocatedRecord {
  line: number;
  record: ArticleRecord;
}

/** What a literature export held. */
export interface Export {
  /** For people: "RIS", "Scopus CSV". */
  format: string;
  /** Every entry in the file. Each is in `records`, or has a problem that says why not. */
  entries: number;
  records: LocatedRecord[];
  problems: Problem[];
  /** The headers of a table's columns that were not read. */
  unusedColumns?: string[];
}
