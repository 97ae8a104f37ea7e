import { UserError } from '../../base/errors';
import { listOf } from '../../base/wording';
import type { Vocabulary } from '../vocabulary';
import { featureMeasure } from './features';
import { physicalMeasure } from './physical';
import { semanticMeasure, type Formula } from './semantic';
import type { Measure } from './shortlist';
import { structuralMeasure } from './structural';

/** The first twelve share information by MICA and measure it intrinsically, unless named otherwise. */
export const MEASURES = [
  'lin',
  'resnik',
  'jc',
  'lin-dishin',
  'resnik-dishin',
  'jc-dishin',
  'lin-extrinsic',
  'resnik-extrinsic',
  'jc-extrinsic',
  'lin-dishin-extrinsic',
  'resnik-dishin-extrinsic',
  'jc-dishin-extrinsic',
  'tanimoto',
  'physical',
  'cosine',
  'jaccard',
] as const;

export type MeasureName = (typeof MEASURES)[number];

/** How often each item, by index, is used. The extrinsic measures need it. */
export type AnnotationCounts = ReadonlyMap<number, number>;

/** What the vocabulary lacks for this measure, if anything. */
function lack(vocabulary: Vocabulary, name: MeasureName): string | undefined {
  const { kind, features, smiles, parents } = vocabulary;
  switch (name) {
    case 'tanimoto':
      return smiles.joined ? undefined : 'structures as SMILES';
    case 'physical':
      return kind === 'clusters' && (features.has('ra') || features.has('logAge'))
        ? undefined
        : 'the positions or ages of clusters';
    case 'cosine':
    case 'jaccard':
      return features.has('ra') || (kind !== 'clusters' && features.size > 0)
        ? undefined
        : 'numeric features';
    default:
      return parents.values.length > 0 ? undefined : 'a hierarchy of terms';
  }
}

export function supportedMeasures(vocabulary: Vocabulary): MeasureName[] {
  return MEASURES.filter((name) => !lack(vocabulary, name));
}

/** Lin for an ontology, the physical measure for clusters, and none for a bare list of names. */
export function defaultMeasure(vocabulary: Vocabulary): MeasureName | undefined {
  return supportedMeasures(vocabulary)[0];
}

export function createMeasure(
  vocabulary: Vocabulary,
  name = defaultMeasure(vocabulary),
  counts?: AnnotationCounts,
): Measure {
  if (!name) {
    throw new UserError(
      'This vocabulary has only names, so its items cannot be compared. ' +
        'Add parents, SMILES or numeric columns to it.',
    );
  }
  const missing = lack(vocabulary, name);
  if (missing) {
    const others = supportedMeasures(vocabulary).filter((other) => !other.includes('-'));
    throw new UserError(
      `The ${name} measure needs ${missing}, which this vocabulary lacks. ` +
        (others.length > 0 ? `Choose ${listOf(others, 'or')}.` : 'Add a file that has them.'),
    );
  }
  if (name === 'tanimoto') return structuralMeasure(vocabulary);
  if (name === 'physical') return physicalMeasure(vocabulary);
  if (name === 'cosine' || name === 'jaccard') return featureMeasure(vocabulary, name);
  const [formula, ...options] = name.split('-');
  const extrinsic = options.includes('extrinsic');
  if (extrinsic && !counts?.size) {
    throw new UserError(
      `The ${name} measure needs counts of the items' use. Build a dataset first.`,
    );
  }
  const sharing = options.includes('dishin') ? 'dishin' : 'mica';
  return semanticMeasure(vocabulary, formula as Formula, sharing, extrinsic ? counts : undefined);
}
