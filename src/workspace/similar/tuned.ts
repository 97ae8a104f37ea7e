import { basisOf, pairFeatures } from '../../articles/pairs/features';
import { topIndexes } from '../../base/collections';
import type { Task } from '../../base/task';
import { loadClassifier } from '../automl/classifier';
import type { Folder } from '../folder';
import type { OpenEvidence } from './evidence';

const CANDIDATES = 50;
/** It learns journals, which are far coarser than subjects, so it only settles near ties. */
const WEIGHT = 0.03;

/**
 * Raises the best scores by the tuned classifier's belief that each is similar to the article. False
 * if there is no classifier, or the library has changed since it was tuned.
 */
export async function addBeliefs(
  folder: Folder,
  { evidence, profile }: OpenEvidence,
  article: number,
  scores: Float32Array,
  task: Task,
): Promise<boolean> {
  const classifier = await loadClassifier(folder);
  if (!classifier || classifier.stamp !== basisOf(evidence)) return false;
  const candidates = topIndexes(scores, CANDIDATES);
  if (candidates.length === 0) return false;
  const featuresOf = pairFeatures(await profile([...candidates, article], task), evidence);
  const beliefs = await classifier.predict(featuresOf(candidates.length, [...candidates.keys()]));
  candidates.forEach((candidate, n) => (scores[candidate]! += WEIGHT * beliefs[n]!));
  return true;
}
