import type { Vocabulary } from '../vocabulary';
import { createMeasure, type AnnotationCounts, type MeasureName } from './measures';
import { Shortlist, type Measure } from './shortlist';

/** A row of `count` neighbours for each item, best first, padded with -1 and similarity 0. */
export interface NearestItems {
  count: number;
  items: Int32Array;
  similarities: Float32Array;
}

/**
 * For each of `items`, the positions in that list of its nearest others. Ties go to the earlier
 * position. An item that is undefined has no neighbours and is nobody's.
 */
export function nearestItems(
  vocabulary: Vocabulary,
  items: readonly (number | undefined)[],
  count: number,
  measureName?: MeasureName,
  counts?: AnnotationCounts,
): NearestItems {
  const measure = createMeasure(vocabulary, measureName, counts);
  const nearest = {
    count,
    items: new Int32Array(items.length * count).fill(-1),
    similarities: new Float32Array(items.length * count),
  };
  if (count === 0) return nearest;
  const positions = [...items.keys()].filter((position) => items[position] !== undefined);
  const known = positions.map((position) => items[position]!);
  const shortlists = positions.map((position) => {
    const row = [position * count, (position + 1) * count] as const;
    return new Shortlist(nearest.items.subarray(...row), nearest.similarities.subarray(...row));
  });
  const search = measure.searchAmong?.(known);
  if (search) shortlists.forEach((shortlist, i) => search(i, shortlist));
  else tryEveryPair(measure, known, shortlists);
  return { ...nearest, items: nearest.items.map((i) => positions[i] ?? -1) };
}

function tryEveryPair({ between }: Measure, items: number[], shortlists: Shortlist[]): void {
  for (let i = 0; i < items.length; i++) {
    for (let j = 0; j < i; j++) {
      const similarity = between(items[i]!, items[j]!);
      shortlists[i]!.offer(j, similarity);
      shortlists[j]!.offer(i, similarity);
    }
  }
}
