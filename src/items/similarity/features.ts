import { toGalactic } from '../../formats/vocabularies/sky';
import type { Vocabulary } from '../vocabulary';
import { featureColumn } from './physical';
import type { Measure } from './shortlist';

/** A cluster's are the SeEn paper's: Galactic longitude and latitude, and parallax. */
function featuresOf(vocabulary: Vocabulary): Float64Array[] {
  if (vocabulary.kind !== 'clusters') return [...vocabulary.features.values()];
  const dec = featureColumn(vocabulary, 'dec');
  const distance = featureColumn(vocabulary, 'distance');
  const angles = Array.from(featureColumn(vocabulary, 'ra'), (ra, i) => toGalactic(ra, dec[i]!));
  return [
    Float64Array.from(angles, ([longitude]) => longitude),
    Float64Array.from(angles, ([, latitude]) => latitude),
    featureColumn(vocabulary, 'parallax').map((value, i) => value || 1000 / distance[i]!),
  ];
}

/** From 0 at the least value to 1 at the greatest. */
function scaled(values: Float64Array): Float64Array {
  const known = values.filter((value) => !Number.isNaN(value)).sort();
  const [least = 0, greatest = 0] = [known[0], known.at(-1)];
  return values.map((value) =>
    greatest > least ? (value - least) / (greatest - least) : value && value / value,
  );
}

/**
 * Cosine, or Jaccard (the sum of minima over the sum of maxima), of features scaled to 0..1.
 * A feature that either item lacks is left out, and the result shrinks by its share.
 */
export function featureMeasure(vocabulary: Vocabulary, formula: 'cosine' | 'jaccard'): Measure {
  const columns = featuresOf(vocabulary)
    .filter((values) => values.some((value) => !Number.isNaN(value)))
    .map(scaled);
  const cosine = formula === 'cosine';
  return {
    between(a, b) {
      let [common, first, second, known] = [0, 0, 0, 0];
      for (const values of columns) {
        const [x, y] = [values[a]!, values[b]!];
        if (Number.isNaN(x + y)) continue;
        known++;
        common += cosine ? x * y : Math.min(x, y);
        first += cosine ? x * x : Math.max(x, y);
        second += y * y;
      }
      const whole = cosine ? Math.sqrt(first * second) : first;
      return common && (common / whole) * (known / columns.length);
    },
  };
}
