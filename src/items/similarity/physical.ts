import type { ClusterFeature } from '../../formats/vocabularies/content';
import { directionOf } from '../../formats/vocabularies/sky';
import type { Vocabulary } from '../vocabulary';
import type { Measure } from './shortlist';

/** For each quantity, its weight and the difference at which two clusters are half alike in it. */
const POSITION = { weight: 0.4, scale: 500 }; // parsecs
const AGE = { weight: 0.3, scale: 0.3 }; // dex
const MOTION = { weight: 0.2, scale: 2 }; // milliarcseconds a year
const METALLICITY = { weight: 0.1, scale: 0.1 }; // dex

/** What a missing value earns: about as much as two unrelated clusters do. */
const UNKNOWN = 0.25;
/** Where a distance is missing, the sky positions are compared as if both were this far away. */
const TYPICAL_DISTANCE = 2000;

export function featureColumn({ features, ids }: Vocabulary, feature: ClusterFeature) {
  return features.get(feature) ?? new Float64Array(ids.length).fill(NaN);
}

/** A weighted mean of how alike two clusters are in 3-D position, age, motion and metallicity. */
export function physicalMeasure(vocabulary: Vocabulary): Measure {
  const column = (feature: ClusterFeature) => featureColumn(vocabulary, feature);
  const [dec, distance, age] = [column('dec'), column('distance'), column('logAge')];
  const [pmRa, pmDec, metallicity] = [column('pmRa'), column('pmDec'), column('metallicity')];
  const directions = Float64Array.from(
    [...column('ra')].flatMap((ra, i) => directionOf(ra, dec[i]!)),
  );

  const likeness = ({ weight, scale }: typeof AGE, squared: number) =>
    weight * (squared >= 0 ? (scale * scale) / (scale * scale + squared) : UNKNOWN);
  const gap = (values: Float64Array, a: number, b: number) => (values[a]! - values[b]!) ** 2;

  function position(a: number, b: number): number {
    let chord = 0;
    for (let axis = 0; axis < 3; axis++) chord += gap(directions, 3 * a + axis, 3 * b + axis);
    const squared = gap(distance, a, b) + distance[a]! * distance[b]! * chord;
    // Clusters side by side on the sky may still lie far behind one another.
    return squared >= 0
      ? likeness(POSITION, squared)
      : likeness(POSITION, TYPICAL_DISTANCE ** 2 * chord) / 2;
  }

  return {
    between(a, b) {
      if (a === b) return 1;
      if (Number.isNaN(dec[a]! + dec[b]!) && Number.isNaN(age[a]! + age[b]!)) return 0;
      return (
        position(a, b) +
        likeness(AGE, gap(age, a, b)) +
        likeness(MOTION, gap(pmRa, a, b) + gap(pmDec, a, b)) +
        likeness(METALLICITY, gap(metallicity, a, b))
      );
    },
  };
}
