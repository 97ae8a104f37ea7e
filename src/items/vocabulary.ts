import { textAt, type Lists, type Texts } from '../base/packed';
import type { ClusterFeatures } from '../formats/vocabularies/content';
import { labelsOf, type LabelIndex } from './labels';

export type VocabularyKind = 'compounds' | 'clusters' | 'terms';

/** Plain data that `v8.serialize` can cache. An item is an index into its arrays. */
export interface Vocabulary {
  kind: VocabularyKind;
  /** Lasting: `CHEBI:3962`, `NGC 2264`. */
  ids: string[];
  /** As people say them: "curcumin", "Pleiades". */
  names: string[];
  labels: LabelIndex;
  definitions: Texts;
  smiles: Texts;
  /** By is-a. */
  parents: Lists;
  /** Those that it has itself. It also has its parents'. */
  roles: Lists;
  /** How many distinct descendants each item has, itself included. */
  descendants: Float64Array;
  /** The item that a salt, a charge state or a usual stereoisomer counts as; else the item itself. */
  folded: Int32Array;
  /** 0 for classes and roles. */
  specific: Uint8Array;
  /** 0 for those, and for solvents, buffers and what every laboratory uses. */
  recommendable: Uint8Array;
  /** Numeric columns, with NaN where a value is missing. A cluster's are its `ClusterFeatures`. */
  features: Map<string, Float64Array>;
  /** For an article's id, the ids of the items that link tables tie to it. */
  links: Map<string, string[]>;
  /** The ids of the objects that a catalogue lists as something else than open clusters. */
  foreign: Set<string>;
}

export interface ItemDescription {
  id: string;
  name: string;
  aliases: string[];
  definition?: string;
  smiles?: string;
  /** The values that are known. */
  features: ClusterFeatures & Partial<Record<string, number>>;
  specific: boolean;
  recommendable: boolean;
}

export function describeItem(vocabulary: Vocabulary, index: number): ItemDescription {
  const name = vocabulary.names[index]!;
  return {
    id: vocabulary.ids[index]!,
    name,
    aliases: labelsOf(vocabulary.labels, index)
      .filter(({ kind, text }) => kind !== 'id' && text !== name)
      .map(({ text }) => text),
    definition: textAt(vocabulary.definitions, index) || undefined,
    smiles: textAt(vocabulary.smiles, index) || undefined,
    features: Object.fromEntries(
      [...vocabulary.features]
        .map(([feature, values]) => [feature, values[index]!] as const)
        .filter(([, value]) => !Number.isNaN(value)),
    ),
    specific: vocabulary.specific[index] === 1,
    recommendable: vocabulary.recommendable[index] === 1,
  };
}
