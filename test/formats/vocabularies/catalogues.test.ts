import fc from 'fast-check';
import { expect, test } from 'vitest';
import { directionOf, toEquatorial, toGalactic } from '../../../src/formats/vocabularies/sky';
import { describeItem } from '../../../src/items/vocabulary';
import { loadFiles, vocabularyOf } from '../../items/fixtures';

const near = (values) =>
  Object.fromEntries(Object.entries(values).map(([key, x]) => [key, expect.closeTo(x, 2)]));

const LAYOUT = `Byte-by-byte Description of file: table1.dat
------------------------------
   Bytes Format Units Label Explanations
------------------------------
   1-  8  A8    ---   Name  Cluster name
  10- 11  I2    h     RAh   Right ascension
  13- 14  I2    min   RAm   Right ascension
      16  A1    ---   DE-   Declination
  17- 18  I2    deg   DEd   Declination
  20- 21  I2  arcmin  DEm   Declination
  23- 26  I4    pc    Dist  ? Distance
  28- 30  F3.1  [yr]  Age   ? Age
  32- 35  F4.1  Sun  [Fe/H] ?=-9.9 Metallicity
------------------------------
`;
const FIXED = 'King 7   02 30 -00 30 1500 8.0 -9.9\n';

test.each(
  Object.entries({
    CSV: 'Cluster,RA_ICRS,DE_ICRS,Dist,logage,RV\nKing_7   ,37.5,-0.5,1500,8.0,nan\n',
    'decimal commas under a title':
      'My clusters\n\nName;RA;Dec;Dist;Age [Myr]\nKing 7;37,5;-0,5;1.500;100\n',
    'grouped thousands': 'Name,RA,Dec,Distance (pc),Age_Gyr\nKing 7,37.5,-0.5,"1,500",0.1\n',
    'units told by the values':
      'name\tra\tdec\tdistance\tage\nKing 7\t02:30:00\t−00:30:00\t1.5\t100\n',
    VizieR:
      '#\n#Column\tCluster\t(a8)\tName\nCluster|RAJ2000|DEJ2000|Dist|Age\n' +
      ' |"h:m:s"|"d:m:s"|kpc|Myr\n-----|---|---|--|--\nKing 7|02 30 00.0|-00 30 00|1.5|100\n',
    SIMBAD:
      '#|identifier|typ|coord1 (ICRS,J2000/2000)|dist|logt\n1|Cl King 7|OpC|02 30 00 -00 30 00|1500|8\n',
    'space-separated': '# Cluster RA DEC dist logt\nKing_7  37.5 -0.5 1500 8\n',
    VOTable: `<?xml version="1.0"?><VOTABLE><RESOURCE><TABLE><FIELD name="Cluster"/>
      <FIELD name="RAJ2000"/><FIELD name="DEJ2000"/><FIELD name="Dist" unit="kpc"/>
      <FIELD name="Age" unit="Gyr"/><DATA><TABLEDATA><TR><TD>King 7</TD><TD>37.5</TD><TD>-0.5</TD>
      <TD>1.5</TD><TD>0.1</TD></TR></TABLEDATA></DATA></TABLE></RESOURCE></VOTABLE>`,
    "a journal's table": LAYOUT + FIXED,
    'CDS fixed width': { 'table1.dat': FIXED, ReadMe: LAYOUT },
  }),
)('a catalogue as %s', async (_, content) => {
  const { vocabulary, files } = await loadFiles(
    typeof content === 'string' ? { content } : content,
  );
  expect([vocabulary.kind, vocabulary.ids, files[0].problems]).toEqual([
    'clusters',
    ['King 7'],
    [],
  ]);
  expect(describeItem(vocabulary, 0).features).toEqual(
    near({ ra: 37.5, dec: -0.5, distance: 1500, logAge: 8 }),
  );
});

test('a source column does not make a catalogue a link table', async () => {
  const { vocabulary } = await loadFiles({
    catalogue: 'Cluster,RA,Dec,Bibcode\nKing 1,5,64,2001A&A...111..222X\nTotal,5,64,\n',
    links: 'Cluster,PMID\nKing 1,12345678.0\n',
  });
  expect([vocabulary.ids, [...vocabulary.links]]).toEqual([
    ['King 1'],
    [['pmid:12345678', ['King 1']]],
  ]);
});

test('each row or value that is left out is explained', async () => {
  const { vocabulary, files } = await loadFiles({
    'mixed.csv': [
      'Name,Type,RA,Dec,Age',
      'NGC0188,OCl,12,85,4',
      'NGC0224,G,11,41,',
      'NGC0104,,6,-72,',
      ',OCl,1,1,',
      'NGC 188,OCl,13,85,',
      'NGC6611,Neb,far,-14,',
    ].join('\n'),
  });
  expect([vocabulary.ids, [...vocabulary.foreign]]).toEqual([
    ['NGC 188', 'NGC 6611'],
    ['NGC 224', 'NGC 104'],
  ]);
  expect(files[0].problems.map(({ line, message }) => `${line} ${message}`)).toEqual([
    expect.stringMatching(/^2 The ages could be in Myr or in Gyr/),
    expect.stringMatching(/^3 Left out 2 objects/),
    expect.stringMatching(/^5 This row has no name/),
    expect.stringMatching(/^6 This is NGC 188 again/),
    expect.stringMatching(/^7 "far" under RA is not a number/),
  ]);
});

const MEMBERS =
  'Source,RA_ICRS,DE_ICRS,Plx,Pmemb\n9007199254740993,359,-30,4,1\n' +
  '9007199254740994,3,-30,6,0.9\n9007199254740995,90,10,50,0.1\n';

test('member stars are averaged across 0h, without the unlikely ones', async () => {
  const vocabulary = await vocabularyOf(MEMBERS, 'Blanco_1_edr3.csv');
  expect(describeItem(vocabulary, 0)).toMatchObject({
    id: 'Blanco 1',
    features: near({ ra: 1, dec: -30.015, parallax: 5, distance: 200 }),
  });
  await expect(vocabularyOf(MEMBERS, 'result.csv')).rejects.toThrow(/which cluster/);
});

test('catalogues, aliases and members merge alike in any order', async () => {
  const files = Object.entries({
    rough: 'Name,RA,Dec\nM45,56,24\nKing 1,5,64\n',
    fine: 'Cluster,RA,Dec,logAge\nMelotte_22,56.6,24.1,8.1\nBlanco_1,0,-29,8\n',
    aliases: 'cluster,alias\nKing 1,Crown\n',
    'blanco1.csv': MEMBERS,
  });
  for (const order of [files, files.toReversed()]) {
    const { vocabulary } = await loadFiles(Object.fromEntries(order));
    expect(vocabulary.ids.map((_, index) => describeItem(vocabulary, index))).toMatchObject([
      { name: 'Pleiades', features: { ra: 56.6, logAge: 8.1 } },
      { name: 'Blanco 1', features: near({ ra: 1, logAge: 8 }) },
      { name: 'King 1', aliases: ['Crown'] },
    ]);
  }
});

test.each([
  [LAYOUT, /Add the two together/],
  [FIXED, /together with its ReadMe/],
  ['Name,RA,Dec\nNGC 104,6,-72\nNGC 288,13,-27\nPalomar 1,53,80\n', /not open clusters/],
  ['RA,Dec,Dist\n1,2,3\n', /no column that names its items/],
  ['<VOTABLE><TABLE><DATA><BINARY><STREAM/></BINARY></DATA></TABLE></VOTABLE>', /binary VOTable/],
])('catalogue %# is refused clearly', async (text, message) => {
  await expect(vocabularyOf(text)).rejects.toThrow(message);
});

test('Galactic coordinates', () => {
  expect(toEquatorial(0, 0)).toEqual([expect.closeTo(266.405, 2), expect.closeTo(-28.936, 2)]);
  fc.assert(
    fc.property(fc.nat(359), fc.integer({ min: -90, max: 90 }), (ra, dec) => {
      expect(directionOf(...toEquatorial(...toGalactic(ra, dec)))).toEqual(
        directionOf(ra, dec).map((value) => expect.closeTo(value, 6)),
      );
    }),
    { seed: 1 },
  );
});
