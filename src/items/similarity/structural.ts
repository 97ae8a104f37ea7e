import { append, memoize } from '../../base/collections';
import { textAt } from '../../base/packed';
import type { Vocabulary } from '../vocabulary';
import { fingerprintOf } from './fingerprint';
import type { Measure } from './shortlist';

const tanimoto = (shared: number, a: number, b: number) => shared && shared / (a + b - shared);

/** The Tanimoto coefficient of two compounds' fingerprints. */
export function structuralMeasure({ smiles }: Vocabulary): Measure {
  const fingerprint = memoize((item: number) => fingerprintOf(textAt(smiles, item)));
  return {
    between(a, b) {
      const features = new Set(fingerprint(a));
      const shared = fingerprint(b).filter((feature) => features.has(feature)).length;
      return tanimoto(shared, features.size, fingerprint(b).length);
    },

    searchAmong(items) {
      const sizes = Int32Array.from(items, (item) => fingerprint(item).length);
      const lists = new Map<number, number[]>();
      items.forEach((item, position) => {
        for (const feature of fingerprint(item)) append(lists, feature, position);
      });
      const holders = new Map([...lists].map(([key, list]) => [key, Int32Array.from(list)]));
      const shared = new Int32Array(items.length);
      return (position, shortlist) => {
        shared.fill(0);
        for (const feature of fingerprint(items[position]!)) {
          const others = holders.get(feature)!;
          for (let i = 0; i < others.length; i++) shared[others[i]!]!++;
        }
        for (let other = 0; other < items.length; other++) {
          if (other === position) continue;
          shortlist.offer(other, tanimoto(shared[other]!, sizes[position]!, sizes[other]!));
        }
      };
    },
  };
}
