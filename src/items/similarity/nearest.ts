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
  const search = measure.searchAmong?.(known) ?? tryEveryPair(measure, known);
  positions.forEach((position, i) => {
    const row = [position * count, (position + 1) * count] as const;
    search(i, new Shortlist(nearest.items.subarray(...row), nearest.similarities.subarray(...row)));
  });
  return { ...nearest, items: nearest.items.map((i) => positions[i] ?? -1) };
}

function tryEveryPair({ between }: Measure, items: number[]) {
  return (position: number, shortlist: Shortlist) => {
    for (let other = 0; other < items.length; other++) {
      if (other !== position) shortlist.offer(other, between(items[position]!, items[other]!));
    }
  };
}
