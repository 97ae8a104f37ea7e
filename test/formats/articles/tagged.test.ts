import { describe, expect, it } from 'vitest';
import { first, read, ris } from './reading';

const ORCID = '0000-0000-0000-001X';

describe('entries', () => {
  const [moss, dust] = [ris('TI  - Moss'), ris('T1  - Dust')];
  it.each([
    ['text and stray tags between them', `Record #1\n${moss}NL  - Stray\n\nLink: x\n2.\n${dust}`],
    ['a missing ER', `TY  - JOUR\nTI  - Moss\n${dust}`],
    ['a missing TY', `${moss}T1  - Dust\nER  - \n`],
    ['an empty tag', ris('TI  - Moss', 'AB  -') + dust],
    ['joined files', `\ufeff${moss}\ufeff${dust}`],
    ['one space before the dash', (moss + dust).replaceAll('  -', ' -')],
    ['spaces and dashes from a word processor', (moss + dust).replaceAll('  - ', '\xa0\xa0–\xa0')],
    ['MEDLINE without its second PMID', 'PMID- 1\nTI  - Moss\n\nDP  - 2020\nTI  - Dust\n'],
    ['numbered MEDLINE', '1:\nPMID- 1\nTI  - Moss\n\n2:\nPMID- 2\nTI  - Dust\n'],
  ])('are told apart despite %s', async (_, text) => {
    const { entries, records, problems } = await read(text);
    expect([entries, problems]).toEqual([2, []]);
    expect(records.map(({ record }) => record.title)).toEqual(['Moss', 'Dust']);
  });

  it('do not end at a wrapped line that looks like a tag', async () => {
    const record = await first(
      ris('TI  - Moss', 'AB  - Cells are', 'ER - positive and', 'ER rich.'),
    );
    expect(record.abstract).toBe('Cells are ER - positive and ER rich.');
  });

  it('are each read or reported, with their lines', async () => {
    const result = await read(
      `${moss}${ris('VL  - 1')}${ris('DO  - 10.5555/a')}TY  - JOUR\nTI  - Cu`,
    );
    expect(result.entries).toBe(4);
    expect(result.records.map(({ line }) => line)).toEqual([1, 7, 10]);
    expect(result.problems).toEqual([
      { line: 4, message: expect.stringContaining('no title, identifier or citation') },
      { line: 10, message: expect.stringContaining('ends before') },
    ]);
  });
});

it('reads every part of a MEDLINE record', async () => {
  const text = `PMID- 7
VI  - 12
IP  - 3
DP  - 2020 Mar-Apr
TI  - Glimmerol in
      moon moss.
PG  - 145-57
LID - 10.5555/Moss [doi]
FAU - Quill, Zoë A
AU  - Quill ZA
AUID- ORCID: ${ORCID}
AD  - Moss Institute,
      Nowhere.
AU  - van Tarn B
CN  - Frost Watchers
FIR - Fenn, Ida
IRAD- Elsewhere.
PT  - Journal Article
JT  - Imaginary Letters
RN  - 1234-56-7 (Glimmerol (hydrate))
RN  - 0 (Dusts)
CIN - Imag Lett. 2021. doi: 10.5555/other. PMID: 8
MH  - *Moss, Lunar/growth &
      development
OT  - frost
PMC - PMC9
`;
  expect(await first(text)).toEqual({
    ids: ['pmid:7', 'pmcid:PMC9', 'doi:10.5555/moss'],
    title: 'Glimmerol in moon moss.',
    authors: [
      {
        family: 'Quill',
        given: 'Zoë A.',
        orcid: ORCID,
        affiliations: ['Moss Institute, Nowhere.'],
      },
      { family: 'van Tarn', given: 'B.' },
      { family: 'Frost Watchers', collective: true },
    ],
    ...{ year: 2020, date: '2020-03', kind: 'article', venue: 'Imaginary Letters' },
    ...{ volume: '12', issue: '3', pages: '145-157', keywords: ['frost'] },
    mesh: [{ name: 'Moss, Lunar' }],
    substances: [{ name: 'Glimmerol (hydrate)', id: 'CAS:1234-56-7' }, { name: 'Dusts' }],
  });
});

it.each([
  [
    'a MEDLINE book',
    'PMID- 1\nBTI - Moss\nDP  - 2009',
    { title: 'Moss', kind: 'book', year: 2009 },
  ],
  ['a MEDLINE chapter', 'PMID- 1\nTI  - Dust\nBTI - Moss', { kind: 'chapter', venue: 'Moss' }],
  [
    'MEDLARS',
    'PT  - Thesis\nTI  - Moss\nSO  - Nowhere, 2020',
    { kind: 'thesis', venue: 'Nowhere' },
  ],
  [
    'keywords on lines',
    ris('TI  - A', 'KW  - moss, lunar', 'dust'),
    { keywords: ['moss, lunar', 'dust'] },
  ],
  [
    'wrapped keywords',
    '%0 Book\n%T A\n%K moss; cold\ndust; frost',
    { keywords: ['moss', 'cold dust', 'frost'] },
  ],
  [
    'a copyright notice',
    ris('TI  - A', 'AB  - Moss.', 'AB  - Copyright of X.'),
    { abstract: 'Moss.' },
  ],
  [
    'ADS objects',
    '%R 2020JMadeU..1....1Q\n%T A\n%O Émbar 1, Émbar 2',
    { objects: ['Émbar 1', 'Émbar 2'] },
  ],
  [
    'ADS addresses',
    ris('TI  - A', 'AU  - Quill, Z.', 'AU  - Tarn, B.', 'AD  - AA(-), AB(Moon (far side))'),
    { authors: [{ family: 'Quill' }, { affiliations: ['Moon (far side)'] }] },
  ],
  [
    'Embase addresses',
    ris('TI  - A', 'A1  - Quill, Z.', 'DB  - Embase', 'M1  - (Quill Z., z@example.org) Moon'),
    { authors: [{ affiliations: ['Moon'] }] },
  ],
  [
    'an Ovid ORCID',
    ris('TI  - A', 'A1  - Quill, Zoë', `AI  - Quill, Zoe; ORCID: https://orcid.org/${ORCID}`),
    { authors: [{ orcid: ORCID }] },
  ],
  [
    'PubTator',
    '7|t|Moss\n7|a|Glimmerol.\n7\t5\t14\tGlimmerol\tChemical\tD999999\n7\t0\t4\tMoss\tSpecies\t1',
    {
      ids: ['pmid:7'],
      abstract: 'Glimmerol.',
      substances: [{ name: 'Glimmerol', id: 'MESH:D999999' }],
    },
  ],
])('reads %s', async (_, text, expected) => {
  expect(await first(text)).toMatchObject(expected);
});

it('ties Web of Science addresses and ids to the right namesake', async () => {
  const { authors, ids } = await first(`FN Made up
VR 1.0
PT J
AU Xo, Y
   Xo, Y
AF Xo, Yan
   Xo, Yi
TI Moss
C1 [Xo, Yan; Xo,
   Yi] Moon.
   [Xo, Yi] Mars.
RI Xo, Yan/A-0000-2020
OI Xo, Yu/0000-0000-0000-0002; Xo,
   Yi/${ORCID}
CR Quill Z, 2019, DOI 10.5555/cited
UT WOS:000000000000001
ER
EF`);
  expect(ids).toEqual(['wos:000000000000001']);
  expect(authors).toEqual([
    { family: 'Xo', given: 'Yan', ids: ['wos:A-0000-2020'], affiliations: ['Moon'] },
    { family: 'Xo', given: 'Yi', orcid: ORCID, affiliations: ['Moon', 'Mars'] },
  ]);
});
