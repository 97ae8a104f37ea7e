import fc from 'fast-check';
import { expect, it } from 'vitest';
import { topIndexes } from '../../src/base/collections';

it('picks the top as a stable sort would', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -3, max: 3 }), { maxLength: 60, size: 'max' }),
      fc.nat(8),
      (scores, count) => {
        const allowed = (index) => index % 5 > 0;
        const sorted = [...scores.keys()].filter(allowed).sort((a, b) => scores[b] - scores[a]);
        expect(topIndexes(scores, count, allowed)).toEqual(sorted.slice(0, count));
      },
    ),
    { seed: 1 },
  );
});
