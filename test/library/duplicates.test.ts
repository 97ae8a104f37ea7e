import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { recordId } from '../../src/library/ids';
import { record, resolve } from './fiction';

const TITLE = record().title;
const BARE = { venue: undefined, volume: undefined, issue: undefined, pages: undefined };
const PREPRINT = {
  ...BARE,
  kind: 'preprint',
  venue: 'bioRxiv',
  year: 2019,
  ids: ['doi:10.1101/1'],
};

describe('two records are one work', () => {
  it.each([
    [
      'with one PMID, however the titles differ',
      { ids: ['pmid:1'] },
      { ids: ['pmid:1'], title: 'Zorbamin und Zellen' },
      'same identifier (pmid:1)',
    ],
    [
      'with one DOI, if one has no title',
      { ids: ['doi:10.1/a'] },
      { ids: ['doi:10.1/a'], title: '' },
      'same identifier',
    ],
    [
      'across case, accents and dashes',
      { title: 'Müller cells and TNF-α in made-up eyes' },
      { title: 'MULLER CELLS AND TNF–ALPHA IN MADE UP EYES.' },
      'same title',
    ],
    ['with a typing slip', {}, { title: TITLE.replace('imaginary', 'imaginery') }, 'same title'],
    [
      "with a database's note",
      {},
      {
        title: `${TITLE}.[Erratum appears in J Fict Chem. 2021 Jan;13(1):7 Note: a name was added]`,
      },
      'same title',
    ],
    [
      'online first and in print',
      {},
      { ...BARE, venue: 'J Fict Chem', year: 2019 },
      'same title, authors and journal',
    ],
    ['with short page numbers', {}, { title: '', pages: '101-9' }, 'pages'],
    ['with a subtitle added', {}, { title: `${TITLE}: a randomised trial` }, 'similar title'],
    [
      'in two translations',
      {},
      { title: 'How a made-up amine retards cellular wandering' },
      'pages',
    ],
    [
      'where a database numbers every article from page 1',
      { pages: 'e4711' },
      { pages: '1-14' },
      'same title',
    ],
    [
      'as preprint and article',
      { ids: ['doi:10.1/a'] },
      PREPRINT,
      'a preprint and its published version',
    ],
  ])('%s', (_, a, b, reason) => {
    const { works } = resolve([record(a), record(b)]);
    expect(works).toEqual([{ records: [0, 1], reasons: [expect.stringContaining(reason)] }]);
  });
});

describe('two records stay apart', () => {
  it.each([
    [
      "as chapters with their book's DOI",
      { ids: ['doi:10.1/book'] },
      { ids: ['doi:10.1/book'], title: 'Another chapter', pages: '110-120' },
    ],
    ['with different DOIs', { ids: ['doi:10.1/a'] }, { ids: ['doi:10.1/b'] }],
    ['with different PMIDs', { ids: ['pmid:1'] }, { ids: ['pmid:2'] }],
    [
      'with one citation key',
      { ids: ['key:a'] },
      { ids: ['key:a'], title: 'Something else entirely', pages: '7' },
    ],
    ['as meeting abstract and paper', {}, { issue: '9', pages: '2101' }],
    ['in different journals', {}, { ...BARE, venue: 'Fictional Letters' }],
    ['as article and erratum', BARE, { ...BARE, title: `Erratum: ${TITLE}` }],
    [
      'as parts of a series',
      { ...BARE, title: `${TITLE}. Part I` },
      { ...BARE, title: `${TITLE}. Part II` },
    ],
    [
      'about different objects',
      { ...BARE, title: 'Imaginary stars in NGC 2264' },
      { ...BARE, title: 'Imaginary stars in NGC 2265' },
    ],
    [
      'with one word replaced',
      { ...BARE, title: `A long and fictional study of how ${TITLE}` },
      { ...BARE, title: `A long and fictional study of how ${TITLE.replace('rats', 'dogs')}` },
    ],
    [
      'under a generic title',
      { ...BARE, title: 'Editorial', authors: [] },
      { ...BARE, title: 'Editorial', authors: [] },
    ],
    ['as a preprint by other authors', {}, { ...PREPRINT, authors: 'Other, Cy' }],
  ])('%s', (_, a, b) => {
    const { articles } = resolve([record(a), record(b)]);
    expect(new Set(articles.map(({ id }) => id)).size).toBe(2);
  });

  it('although a third matches both', () => {
    const { works } = resolve([record({ ids: ['pmid:1'] }), record({ ids: ['pmid:2'] }), record()]);
    expect(works.map(({ records }) => records)).toEqual([[0, 2], [1]]);
  });
});

it('lets the records of a work complete each other', () => {
  const orcid = '0000-0002-1825-0097';
  const [article] = resolve([
    record({
      ...PREPRINT,
      abstract: 'The only abstract.',
      keywords: ['Drift'],
      authors: [{ family: 'Quibble', given: 'Ada', orcid }],
      moreAuthors: true,
    }),
    record({ ids: ['pmid:1'], keywords: ['drift', 'rats'], authors: 'Quibble, A.; Wobble, B.' }),
    record({ ids: ['key:q'], title: TITLE.toUpperCase(), authors: 'QUIBBLE, A.; WOBBLE, B.' }),
  ]).articles;
  expect(article).toMatchObject({
    id: 'doi:10.1101/1',
    ids: ['doi:10.1101/1', 'pmid:1', 'key:q'],
    title: TITLE,
    year: 2020,
    abstract: 'The only abstract.',
    keywords: ['drift', 'rats'],
    moreAuthors: undefined,
    authors: [
      { family: 'Quibble', given: 'Ada', orcid },
      { family: 'Wobble', given: 'B.' },
    ],
  });
});

it('puts every record in exactly one work, and never two PMIDs of articles together', () => {
  const records = fc.array(
    fc
      .record({
        ids: fc.subarray(['pmid:1', 'pmid:2', 'pmid:3'], { maxLength: 1 }),
        title: fc.constantFrom(TITLE, `${TITLE}: a trial`, 'Editorial', ''),
        year: fc.constantFrom(2019, 2020, undefined),
        pages: fc.constantFrom('101-109', '7', undefined),
      })
      .map(record),
    { maxLength: 12 },
  );
  fc.assert(
    fc.property(records, (all) => {
      const { works, articles } = resolve(all);
      expect(works.flatMap((work) => work.records).sort((a, b) => a - b)).toEqual([...all.keys()]);
      expect(new Set(articles.map(({ id }) => id)).size).toBe(articles.length);
      for (const { ids } of articles)
        expect(ids.filter((id) => id.startsWith('pmid:')).length).toBeLessThan(2);
    }),
    { seed: 1, numRuns: 200 },
  );
});

it('names a record by its citation, whatever else a later export adds', () => {
  expect(recordId(record({ abstract: 'New.', ids: ['key:b'] }))).toBe(recordId(record()));
  expect(recordId(record({ year: 2021 }))).not.toBe(recordId(record()));
});
