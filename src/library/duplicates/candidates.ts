import { Numbering } from '../hashing';
import { forEachInList, KEYS, type Sketch } from '../sketch';

/**
 * A record is compared with at most this many earlier ones under each key, which keeps ten thousand
 * "Editorial"s linear. A true duplicate among them still meets its twin under a narrower key.
 */
const REACH = 16;

/** The pairs of records, earlier one first, that have enough in common to be worth comparing. */
export function candidatePairs(sketches: Sketch[]): [number, number][] {
  const size = sketches.reduce((sum, sketch) => sum + sketch[KEYS]!, 0);
  const keys = new Numbering(size);
  // The bearers of each key, as linked lists of entries.
  const latest = new Int32Array(size).fill(-1);
  const [bearer, previous] = [new Int32Array(size), new Int32Array(size)];
  const met = new Int32Array(sketches.length).fill(-1);
  const pairs: [number, number][] = [];
  let entries = 0;
  sketches.forEach((sketch, index) => {
    met[index] = index;
    forEachInList(sketch, KEYS, (hash) => {
      const key = keys.numberOf(hash);
      for (let at = latest[key]!, n = 0; at >= 0 && n < REACH; at = previous[at]!, n++) {
        const other = bearer[at]!;
        if (met[other] !== index) pairs.push([other, index]);
        met[other] = index;
      }
      bearer[entries] = index;
      previous[entries] = latest[key]!;
      latest[key] = entries++;
    });
  });
  return pairs;
}
