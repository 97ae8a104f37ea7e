import { describe, expect, it } from 'vitest';
import { UnknownColumnsError } from '../../../src/formats/articles/column-fields';
import { first, read, records, workbook } from './reading';

const MOSS = { ids: ['pmid:90000001'], title: 'Moss', authors: [], year: 2020, date: '2020-03-14' };
const HEADER = 'Title,Date,PMID';

it.each([
  [
    'semicolons and other headers',
    'ARTICLE_TITLE;Publication date;PubMed ID\nMoss;14.3.2020;90000001',
  ],
  ['notes above the header', `Title,My search\n\n${HEADER}\nMoss,2020-03-14,90000001`],
  ['a repeated header and a total', `${HEADER}\nMoss,2020-03-14,90000001\n,,\n${HEADER}\nTotal,,1`],
  ['formatted numbers', `${HEADER}\nMoss,43904,"90,000,001"`],
  ['guarded cells', `${HEADER},Volume\nMoss,="3/14/2020",90000001.0,NA`],
  ['a row for each field', 'TITLE,Moss\nDATE,14 Mar 2020\nMEDLINE PMID,90000001\nVOLUME,\n'],
  ['a cell in another format', `${HEADER},Note\nMoss,2020-03-14,90000001,"x\n@misc{a, title={B}}"`],
  [
    'a workbook',
    workbook([['Notes']], [['My search'], HEADER.split(','), ['Moss', '2020-03-14', 90000001]]),
  ],
])('reads a table with %s', async (_, content) => {
  expect(await records(content)).toEqual([MOSS]);
});

it.each([
  [
    'Authors,Author full names,Title,Authors with affiliations,Chemicals/CAS\n"Quill Z.A.","Quill, Zoë A. (10000000001)",A,"Quill Z.A., Moon, Far Side","glimmerol, 1234-56-7; Dust, "',
    {
      authors: [{ given: 'Zoë A.', ids: ['scopus:10000000001'], affiliations: ['Moon, Far Side'] }],
      substances: [{ name: 'glimmerol', id: 'CAS:1234-56-7' }, { name: 'Dust' }],
    },
  ],
  [
    'Title,Funding Text 1,PubMed ID,Source title,Source,EID\nA,one,two,7,,Scopus,2-s2.0-00000000001',
    { ids: ['pmid:7', 'scopus:00000000001'] },
  ],
  [
    'Item Title,Item DOI,Authors\nA,,Zoë A. McQuillProf. Bo Tarn',
    { authors: [{ family: 'McQuill' }, { family: 'Tarn', given: 'Bo' }] },
  ],
  [
    'Title,Emtree Drug Index Terms\nA,"glimmerol (drug therapy, topical drug administration), 1,2-dust"',
    { substances: [{ name: 'glimmerol' }, { name: '1,2-dust' }] },
  ],
  [
    'PT\tAU\tTI\tID\tPY\nJ\tQuill, ZA\t"Moss" again\tDUST\t2020\t',
    { title: '"Moss" again', keywords: ['DUST'] },
  ],
  [
    'Title,Authors\nA,"Ortoz Vale, Ida Mae"\nB,"Xo, Y; Tarn, B"',
    { authors: [{ family: 'Ortoz Vale' }] },
  ],
  ['DOI\n10.5555/a', { ids: ['doi:10.5555/a'], title: '' }],
])('reads %j', async (text, expected) => {
  expect(await first(text)).toMatchObject(expected);
});

it.each([
  ['A, and B,2020,7', /4 cells under 3 headers/, 1],
  ['A,2020,7,my note', /Check this row/, 2],
  ['A,2020,9.1E+07', /"9.1E\+07" is not a PMID/, 2],
  ['A,20,7', /no four-digit year/, 2],
  ['"A,2020,7', /quotation mark/, 2],
])('reports the row %j', async (row, message, kept) => {
  const result = await read(`Title,Year,PMID\n${row}\nC,2021,8`);
  expect(result.problems).toEqual([{ line: 2, message: expect.stringMatching(message) }]);
  expect([result.entries, result.records.length]).toEqual([2, kept]);
});

describe('unknown columns', () => {
  const text = 'Paper name,Who,Year,Shelf\n,,,1\nMoss,Quill Z,2020,2';

  it('are offered with examples', async () => {
    const error = await read(text).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UnknownColumnsError);
    expect(error.columns.map(({ name, example }) => `${name}=${example}`)).toEqual([
      ...['Paper name=Moss', 'Who=Quill Z', 'Year=2020', 'Shelf=1'],
    ]);
  });

  it('are read by a mapping, which wins over the known names', async () => {
    const result = await read(text, {
      columns: { PAPERNAME: 'title', who: 'authors', Year: 'ignore' },
    });
    expect(result.unusedColumns).toEqual(['Shelf']);
    expect(result.records.map(({ record }) => record)).toEqual([
      { ids: [], title: 'Moss', authors: [{ family: 'Quill', given: 'Z.' }] },
    ]);
  });
});

it.each([
  ['user,item,rating,year,article\na,b,1,2020,7', /dataset/],
  ['user_id,item_id,title\n1,2,Moss', /dataset/],
  ['Name,RA_ICRS,DE_ICRS,bibcode\nÉmbar 1,1,2,2020JMadeU..1....1Q', /catalogue/],
  ['cluster,bibcode,year\nÉmbar 1,2020JMadeU..1....1Q,2020', /no column/],
  ['Star,Ti,Au,Fe\nA,1,2,3', /no column/],
])('makes no articles of %j', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});
