import { expect, it } from 'vitest';
import { readDataset } from '../../src/datasets/dataset';
import { loadVocabulary } from '../../src/items/load';
import { createLookup } from '../../src/items/lookup';
import { readTypedItems } from '../../src/workspace/typed-items';

const source = (text) => ({ name: 'test', bytes: Buffer.from(text) });
const datasetOf = (...items) =>
  readDataset(source(`user,item\n${items.map((i) => `u,"${i}"\n`).join('')}`)).dataset;
const ids = (...args) => readTypedItems(...args).map(({ id }) => id);

const plain = datasetOf('2', '4', '2,4-zorbol', 'N,N-quibbline', 'Wobbline');
it.each([
  ['2,4', ['2', '4']],
  ['2,4-zorbol,n,n-quibbline, wobbline,', ['2,4-zorbol', 'N,N-quibbline', 'Wobbline']],
  ['4; 2,4-zorbol\n2', ['4', '2,4-zorbol', '2']],
])('reads %j', (text, expected) => expect(ids(text, plain)).toEqual(expected));

it('suggests a name, and wants at least one', () => {
  expect(() => ids('woblin', plain)).toThrow('No item is called "woblin". Did you mean Wobbline?');
  expect(() => ids(' , ', plain)).toThrow(/one or more/);
});

it("gives aliases in the dataset's spelling, and keeps what only the vocabulary knows", async () => {
  const catalogue =
    'Cluster,RA,Dec\nMelotte_22,56.6,24.1\nNGC_2682,132.8,11.8\nNGC_188,11.8,85.2\n';
  const lookup = createLookup((await loadVocabulary([source(catalogue)])).vocabulary);
  expect(ids('pleiades,M67,ngc188', datasetOf('Melotte_22', 'NGC_2682'), lookup)).toEqual([
    'Melotte_22',
    'NGC_2682',
    'NGC 188',
  ]);
});
