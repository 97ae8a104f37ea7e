import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fingerprintOf } from '../../src/items/similarity/fingerprint';
import { createMeasure, defaultMeasure, MEASURES } from '../../src/items/similarity/measures';
import { nearestItems } from '../../src/items/similarity/nearest';
import { ontology, vocabularyOf } from './fixtures';

const similarity = (vocabulary, name, a, b, counts) =>
  createMeasure(vocabulary, name, counts).between(
    vocabulary.ids.indexOf(a),
    vocabulary.ids.indexOf(b),
  );

const metals = await vocabularyOf(
  ontology({
    metal: [],
    precious: ['metal'],
    coinage: ['metal'],
    platinum: ['precious'],
    palladium: ['precious'],
    copper: ['coinage'],
    gold: ['precious', 'coinage'],
    silver: ['precious', 'coinage'],
  }),
);

test.each([
  ['', [0.587787, 0.390795, 0.353035]],
  ['-dishin', [0.293893, 0.195398, 0.292366]],
  ['-extrinsic', [0.451985, 0.300919, 0.322574]],
  ['-dishin-extrinsic', [0.225993, 0.15046, 0.281528]],
])("copper and gold have DiShIn's published Resnik, Lin and JC%s", (variant, values) => {
  const counts = new Map(metals.ids.map((id, i) => [i, /gold|silver/.test(id) ? 2 : 1]));
  ['resnik', 'lin', 'jc'].forEach((formula, i) => {
    expect(similarity(metals, formula + variant, 'copper', 'gold', counts)).toBeCloseTo(
      values[i],
      5,
    );
  });
});

describe('nearest items', () => {
  test('are positions among those given, ties going to the earlier', () => {
    const items = ['silver', 'unknown', 'copper', 'gold', 'metal'].map((id) =>
      metals.ids.includes(id) ? metals.ids.indexOf(id) : undefined,
    );
    expect([...nearestItems(metals, items, 2).items]).toEqual([2, 3, -1, -1, 0, 3, 0, 2, -1, -1]);
  });

  test('are what comparing every pair gives, by every measure', async () => {
    const term = fc.record({
      parents: fc.array(fc.nat(), { maxLength: 3 }),
      smiles: fc.stringMatching(/^[CNO]{1,6}$/),
      size: fc.nat(9),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(term, { minLength: 2, maxLength: 25 }), async (terms) => {
        const rows = terms.map(({ parents, smiles, size }, i) => {
          const above = i === 0 ? [] : [0, ...parents].map((parent) => `t${parent % i}`);
          return `t${i},${above.join('|')},${smiles},${size},${i % 3}`;
        });
        const vocabulary = await vocabularyOf(['name,parents,smiles,size,x', ...rows].join('\n'));
        const items = [...terms.keys()].reverse();
        const counts = new Map(terms.map(({ size }, i) => [i, size]));
        for (const name of MEASURES.filter((name) => name !== 'physical')) {
          const { between } = createMeasure(vocabulary, name, counts);
          const expected = items.flatMap((a) => {
            const best = items
              .map((b, position) => ({ position, value: a === b ? 0 : Math.fround(between(a, b)) }))
              .filter(({ value }) => value > 0)
              .sort((p, q) => q.value - p.value);
            return [0, 1, 2].map((rank) => best[rank]?.position ?? -1);
          });
          expect([...nearestItems(vocabulary, items, 3, name, counts).items], name).toEqual(
            expected,
          );
        }
      }),
      { seed: 1, numRuns: 15 },
    );
  });
});

test('a cycle in an ontology does no harm', async () => {
  const vocabulary = await vocabularyOf(ontology({ r: [], a: ['b', 'r'], b: ['a'], c: ['b'] }));
  expect(similarity(vocabulary, 'lin', 'a', 'b')).toBe(1);
});

test('fingerprints see structures, not spellings', () => {
  const sorted = (smiles) => fingerprintOf(smiles).sort();
  expect(sorted('C1=CC=C(O)C=C1')).toEqual(sorted('[H]Oc1ccccc1'));
  expect(sorted('C1CCC(O)CC1')).not.toEqual(sorted('Oc1ccccc1'));
  expect(fingerprintOf('C1CC(')).toEqual([]);
});

test('Tanimoto ranks a homologue above an unrelated compound', async () => {
  const vocabulary = await vocabularyOf(
    'name,smiles\nhexanol,CCCCCCO\noctanol,CCCCCCCCO\nfuran,c1ccoc1',
  );
  expect(defaultMeasure(vocabulary)).toBe('tanimoto');
  expect(similarity(vocabulary, 'tanimoto', 'hexanol', 'octanol')).toBeGreaterThan(0.8);
  expect(similarity(vocabulary, 'tanimoto', 'hexanol', 'furan')).toBe(0);
});

test('cosine and Jaccard compare features scaled to 0..1', async () => {
  const vocabulary = await vocabularyOf('name,x,y\nlow,10,0\nmid,20,4\nhigh,30,4');
  expect(similarity(vocabulary, 'cosine', 'mid', 'high')).toBeCloseTo(1.5 / Math.sqrt(2.5));
  expect(similarity(vocabulary, 'jaccard', 'mid', 'high')).toBeCloseTo(0.75);
});

test('the physical measure crosses 0h and allows for missing values', async () => {
  const clusters = await vocabularyOf(
    'Cluster,RA,Dec,Dist,logAge\nKing 1,359.9,60,1000,8\nKing 2,0.1,60,1000,8\n' +
      'King 3,0.1,60,,8\nKing 4,180,-60,4000,9.5\n',
  );
  expect(defaultMeasure(clusters)).toBe('physical');
  expect([...nearestItems(clusters, [0, 1, 2, 3], 3).items.subarray(0, 3)]).toEqual([1, 2, 3]);
  expect(similarity(clusters, 'physical', 'King 1', 'King 2')).toBeCloseTo(0.775, 3);
});

test('a measure that cannot work says what is missing', async () => {
  expect(() => createMeasure(metals, 'tanimoto')).toThrow(/needs structures.*Choose lin/);
  expect(() => createMeasure(metals, 'lin-extrinsic')).toThrow(/needs counts/);
  const list = await vocabularyOf('apple\npear\n');
  expect(() => nearestItems(list, [0, 1], 1)).toThrow(/only names/);
});
