import { expect, it } from 'vitest';
import { first, read, records } from './reading';

it('reads an entry from ADS', async () => {
  const text = String.raw`@ARTICLE{2020A&A...999A...1Q,
   author = {{Émbar Collaboration} and {van Tarn}, B.~A. and {M{\"u}llan}, J. -P. and et al.},
    title = "{Moss in NGC~9999}",
  journal = {\aap},
 keywords = {clusters: individual (Émbar 1, Émbar 2), dust},
     year = 2020, month = mar,
    pages = {A1--A9},
      doi = {10.5555/a\_b},
archivePrefix = {arXiv}, eprint = {2001.99999}
}`;
  expect(await first(text)).toEqual({
    ids: [
      'doi:10.5555/a_b',
      'arxiv:2001.99999',
      'bibcode:2020A&A...999A...1Q',
      'key:2020A&A...999A...1Q',
    ],
    title: 'Moss in NGC 9999',
    authors: [
      { family: 'Émbar Collaboration', collective: true },
      { family: 'van Tarn', given: 'B. A.' },
      { family: 'Müllan', given: 'J.-P.' },
    ],
    moreAuthors: true,
    ...{ year: 2020, date: '2020-03', kind: 'article', pages: 'A1-A9' },
    venue: 'Astronomy and Astrophysics',
    keywords: ['clusters: individual (Émbar 1, Émbar 2)', 'dust'],
  });
});

it.each([
  [
    '@article{van Tarn2020, funding_text 1={x}, title={5% moss}}',
    { ids: ['key:van Tarn2020'], title: '5% moss' },
  ],
  ['@web_page{, title={Moss}}', { ids: [], title: 'Moss' }],
  ['@misc{title={Moss}}', { title: 'Moss' }],
  ['@book(a, title="M\\"oss" % note\n year=2020)', { title: 'Möss', year: 2020 }],
  ['@string{j = "Moss"}\n@article{a, journal = j # " Letters"}', { venue: 'Moss Letters' }],
  ['@comment{x}\n% @article{b, title={No}}\n@article{a, title={Moss}}', { title: 'Moss' }],
  [
    '@inproceedings{a, crossref={b}}\n@proceedings{b, title={Moss}, year=2020}',
    { venue: 'Moss', year: 2020 },
  ],
  [
    '@book{a, note={PMID: 7}, isbn={0-00-000000-0}}',
    { ids: ['pmid:7', 'key:a', 'isbn:9780000000002'] },
  ],
  [
    '@misc{a, author={Quill, Zoë and\n Tarn,\n Bo}}',
    { authors: [{ given: 'Zoë' }, { given: 'Bo' }] },
  ],
  [
    '@misc{a, author={{Zoë Quill} and I. {Ortoz Vale}}}',
    { authors: [{ family: 'Quill' }, { family: 'Ortoz Vale' }] },
  ],
  [
    '@misc{a, author={{Moss and Frost}}}',
    { authors: [{ family: 'Moss and Frost', collective: true }] },
  ],
  [
    '@article{a, Author={Quill, Zoe}, Unique-ID={WOS:000000000000001},\nAffiliation={Quill, Zoe, Moon, Far Side.}, ORCID-Numbers={Quill, Z/0000-0000-0000-0001}}',
    { authors: [{ orcid: '0000-0000-0000-0001', affiliations: ['Moon, Far Side.'] }] },
  ],
])('reads %j', async (text, expected) => {
  expect(await first(text)).toMatchObject(expected);
});

it('reads entries that share a line', async () => {
  expect(await records('@misc{a, title={A}} @misc{b, title={B}}')).toHaveLength(2);
});

it.each([' title = {{Moss},', ' title = {Moss}},', ' title = "Moss,'])(
  'keeps an entry with %j, and the next one',
  async (line) => {
    const result = await read(`@misc{a,\n${line}\n year = {2020}\n}\n@misc{b, title={Dust}}`);
    expect(result.records.map(({ record }) => [record.title, record.year])).toEqual([
      ['Moss', 2020],
      ['Dust', undefined],
    ]);
    expect(result.problems).toEqual([{ line: 1, message: expect.stringContaining('do not pair') }]);
  },
);

it('stops abbreviations that multiply', async () => {
  const strings = Array.from({ length: 60 }, (_, i) => `@string{s${i + 1} = s${i} # s${i}}`);
  const result = await read(
    ['@misc{a, title={Moss}}', ...strings, '@misc{b, title=s60}'].join('\n'),
  );
  expect(result.records).toHaveLength(1);
  expect(result.problems).toEqual([{ line: 62, message: expect.stringContaining('limit') }]);
});
