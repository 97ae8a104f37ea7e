import type { Problem } from '../source';

/** The relations of ChEBI that say which terms are forms of one substance, and what it is for. */
export type RelationKind = 'role' | 'part' | 'conjugate' | 'tautomer';

/** An entry of an ontology, a thesaurus or a list. Several files may each describe a part of it. */
export interface Term {
  id: string;
  /** Empty if the file gives none. */
  name: string;
  /** As good as the name, where a synonym may be rare or loose. */
  otherNames?: string[];
  synonyms: string[];
  /** Former ids, MeSH tree numbers, and the same thing's ids in other schemes. */
  otherIds: string[];
  /** By id, other id or name. */
  parents: string[];
  relations: { kind: RelationKind; target: string }[];
  definition?: string;
  smiles?: string;
  formula?: string;
  features?: Partial<Record<string, number>>;
}

export function newTerm(id: string, name = ''): Term {
  return { id, name, synonyms: [], otherIds: [], parents: [], relations: [] };
}

/** ICRS degrees, parsecs, milliarcseconds (a year), km/s, log10 of years, and [Fe/H]. */
export type ClusterFeature =
  | 'ra'
  | 'dec'
  | 'distance'
  | 'parallax'
  | 'pmRa'
  | 'pmDec'
  | 'radialVelocity'
  | 'logAge'
  | 'metallicity';

export type ClusterFeatures = Partial<Record<ClusterFeature, number>>;

/** A row of an astronomical catalogue, or the mean of one cluster's member stars. */
export interface SkyObject {
  line: number;
  /** The main name first. */
  names: string[];
  /** The catalogue says that it is something else than an open cluster. */
  foreign: boolean;
  features: ClusterFeatures;
}

/** Names and ids that stand for one item. */
export interface Equivalence {
  line: number;
  ids: string[];
  names: string[];
}

/** A curator's statement that an article is about an item. */
export interface Link {
  line: number;
  item: string;
  /** As in `ArticleRecord.ids`. */
  article: string;
}

export type Content =
  | { holds: 'terms'; terms: Term[] }
  | { holds: 'catalogue'; objects: SkyObject[]; ofClusters: boolean }
  | { holds: 'members'; objects: SkyObject[]; namedByFile: boolean }
  | { holds: 'aliases' | 'mappings'; rows: Equivalence[] }
  | { holds: 'links'; links: Link[] }
  | { holds: 'layout' };

/** What one file held. `format` is for people: "OBO", "VOTable". */
export type VocabularyFile = Content & { format: string; problems: Problem[] };
