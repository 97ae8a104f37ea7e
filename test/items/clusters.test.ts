import { expect, test } from 'vitest';
import { canonicalName } from '../../src/items/clusters/designations';
import { createLookup, itemsNamed } from '../../src/items/lookup';
import { createTagger } from '../../src/items/tagger';
import { article, source, starter, vocabularyOf } from './fixtures';

const links = source('links.csv', 'cluster,bibcode\nBerkeley 17,2001A&A...111..222X\n');
const vocabulary = await starter('clusters.csv', links);
const tag = createTagger(vocabulary);

test.each([
  ['NGC_0752', 'NGC 752'],
  ['ngc2451a', 'NGC 2451A'],
  ['Mel022', 'Melotte 22'],
  ['Messier 45', 'Melotte 22'],
  ['Cl VDBH 99', 'BH 99'],
  ['[FSR2007] 0342', 'FSR 342'],
  ['ESO 092 05', 'ESO 92-5'],
  ['NAME Orion Nebula Cluster', 'NGC 1976'],
  ['Aveni_Hunter_1', 'Aveni Hunter 1'],
])('%s is spelled %s', (name, id) => expect(canonicalName(name)).toBe(id));

test.each([
  ['M45, Melotte 22 and the Pleiades', ['Melotte 22', 'Melotte 22', 'Melotte 22']],
  ['NGC~2264, NGC2264 and NGC\\,2264', ['NGC 2264', 'NGC 2264', 'NGC 2264']],
  ['NGC 2264, 2547 and 6811', ['NGC 2264', 'NGC 2547', 'NGC 6811']],
  ['NGC 6791, 2420 pc from here', ['NGC 6791']],
  ['Berkeley 17 and Trumpler 5', ['Berkeley 17', 'Trumpler 5']],
  ['the clusters Be 29 and Tr 14', ['Berkeley 29', 'Trumpler 14']],
  ['h and $\\chi$ Persei', ['NGC 869', 'NGC 884']],
  ['the α Per cluster', ['Melotte 20']],
  ['the open cluster M7', ['NGC 6475']],
  ['the open cluster NGC 7826', ['NGC 7826']],
  ['a cluster fitted as by King 1962, with a King 3 model', []],
  ['the galaxy NGC 1097 and M31', []],
  ['the globular clusters NGC 104, Ruprecht 106 and M4', []],
  ['an M4 dwarf and an M7 V star in a cluster', []],
  ['a cluster star, sigma Ori E', []],
  ['Be 9 in cluster stars', []],
  ['the Berkeley 30 inch telescope', []],
  ['the Hyades stream and the Coma cluster', []],
  ['the M20 index of cluster galaxies', []],
  ['the protostars NGC 1333 IRAS 4 and NGC 2264-C', []],
  ['the Hyades and Pleiades superclusters', []],
  ['dust in the reflection nebula NGC 1333', []],
])('%s', (abstract, ids) => {
  expect(tag(article({ abstract })).map((mention) => mention.item)).toEqual(ids);
});

test('object tags and links name clusters, also those that the catalogue lacks', () => {
  const record = article({ ids: ['bibcode:2001A&A...111..222X'], objects: ['M  67', 'NGC  1097'] });
  expect(tag(record)).toMatchObject([
    { field: 'objects', item: 'NGC 2682', name: 'M67' },
    { field: 'links', item: 'Berkeley 17', recommendable: true },
  ]);
});

test('well-known names resolve with any catalogue, and a shared nickname is flagged', async () => {
  const lookup = createLookup(
    await vocabularyOf(
      'Cluster,Aliases,RA,Dec\nNGC_2682,,133,12\nKing_1,Kite,5,64\nKing_2,Kite,13,58\n',
    ),
  );
  expect(itemsNamed(lookup, 'm 67')).toEqual([{ id: 'NGC 2682', name: 'M67', index: 0 }]);
  expect(itemsNamed(lookup, 'the Pleiades')).toEqual([{ id: 'Melotte 22', name: 'Pleiades' }]);
  expect(itemsNamed(lookup, 'h and chi Per').map(({ id }) => id)).toEqual(['NGC 869', 'NGC 884']);
  expect(lookup.resolve('kite')).toMatchObject({ ambiguous: true, matches: { length: 2 } });
  expect(lookup.resolve('NGC 1097').matches).toEqual([]);
});
