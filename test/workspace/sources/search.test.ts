import { expect, test } from 'vitest';
import { splitNames } from '../../../src/workspace/sources/queries';
import { ris } from '../../cli/scratch';
import { adsServer, papersOn, simbadServer } from '../../sources/servers/astronomy';
import { articlesOn, pubmedServer } from '../../sources/servers/pubmed';
import { asking, cancelled } from './asking';

const zinc = { kind: 'search', service: 'pubmed', query: 'zinc' };
const itemsIn = (csv) =>
  new Set(
    String(csv)
      .trim()
      .split('\n')
      .slice(1)
      .map((r) => r.split(',')[1]),
  );

test.each([
  ['curcumin,quercetin, zinc;\ntin', ['curcumin', 'quercetin', 'zinc', 'tin']],
  ["1,4-dioxane,N,N'-diacetylcystine", ['1,4-dioxane', "N,N'-diacetylcystine"]],
  ["curcumin,5-HTP,3,3',5-triiodothyronine", ['curcumin', '5-HTP', "3,3',5-triiodothyronine"]],
  ['M45,M67,NGC 752,vitamin C,zinc', ['M45', 'M67', 'NGC 752', 'vitamin C', 'zinc']],
])('%j is a list', (text, names) => expect(splitNames(text)).toEqual(names));

test('a plan sends nothing, and consent fits only the plan that was shown', async () => {
  const pubmed = await pubmedServer([]);
  const { plan, ask, access } = asking({ pubmed });
  const { sends, consent } = await plan({ ...zinc, query: undefined, items: 'CHEBI:3962' });
  expect(sends[0].texts).toEqual(['"curcumin"[tiab] OR "curcumin"[nm]']);
  expect(sends[0].heading).toMatch(
    /^PubMed \(127.0.0.1:\d+, with your key\) is asked for the newest/,
  );
  await expect(ask('fetch', { request: zinc, access, consent })).rejects.toThrow(/has changed/);
  expect(pubmed.calls).toEqual([]);
});

test.each([
  [{ query: undefined }, /one of these/],
  [{ authors: ['Doe J'] }, /one of these/],
  [{ query: '  ' }, /query is empty/],
  [{ query: undefined, items: '"", zinc' }, /is not a name/],
  [{ service: 'simbad' }, /searched by clusters/],
  [{ limit: 100_001 }, /at limit/],
  [{ save: '../x' }, /A name has/],
])('%j is refused', async (change, message) => {
  const { plan } = asking({ pubmed: await pubmedServer([]) });
  await expect(plan({ ...zinc, ...change })).rejects.toThrow(message);
});

test('an update fetches all that is new, and nothing else', async () => {
  const articles = articlesOn('zinc', 30);
  const pubmed = await pubmedServer(articles);
  const { fetch, ask, filesWithKey } = asking({ pubmed });
  expect((await fetch({ ...zinc, limit: 10, save: 'zinc' })).lines).toEqual([
    'PubMed (zinc): fetched 10 of 10 articles, 10 new to the library. It has 30 articles in all; raise the limit for more.',
  ]);
  await expect(fetch({ ...zinc, query: 'tin', save: 'zinc' })).rejects.toThrow(/Another search/);

  articles.push(...articlesOn('zinc', 15, 31));
  pubmed.calls.length = 0;
  const { searches } = await fetch({ kind: 'update' });
  expect(searches[0]).toMatchObject({ promised: 25, known: 10, fetched: 15, added: 15 });
  expect(pubmed.fetched().sort()).toEqual(articles.slice(30).map(({ pmid }) => pmid));
  expect((await fetch({ kind: 'update' })).searches[0].fetched).toBe(0);
  expect(filesWithKey()).toEqual([]);

  await ask('removeImport', { which: '2' });
  expect((await fetch({ kind: 'update', names: ['zinc'] })).searches[0].fetched).toBe(15);
  await ask('forgetSearch', { name: 'zinc' });
  expect(await ask('savedSearches')).toEqual([]);
  expect(await ask('articles')).toHaveLength(25);
});

test('short pages are completed, and what never comes is named', async () => {
  const pubmed = await pubmedServer(articlesOn('zinc', 9), { mostRecords: 4 });
  pubmed.withheld.add(5);
  const { fetch } = asking({ pubmed });
  const { searches, warnings } = await fetch(zinc);
  expect(searches[0]).toMatchObject({ promised: 9, fetched: 8, missing: ['5'] });
  expect(warnings[0]).toMatch(/^PubMed listed 1 article that it did not send \(5\)/);
  pubmed.withheld.clear();
  expect((await fetch(zinc)).searches[0]).toMatchObject({ known: 8, fetched: 1, missing: [] });
});

test('a list that is shorter than its count is told', async () => {
  const { fetch } = asking({ pubmed: await pubmedServer(articlesOn('zinc', 9), { mostIds: 0 }) });
  expect((await fetch(zinc)).warnings).toEqual([
    '"zinc": Only 0 of the 9 articles promised were listed.',
  ]);
});

test('a search goes on after a cancel or a failure', async () => {
  const pubmed = await pubmedServer(articlesOn('zinc', 1400));
  const { fetch, ask } = asking({ pubmed });
  const task = cancelled(({ fraction }) => fraction > 0);
  await expect(fetch(zinc, task)).rejects.toHaveProperty('name', 'AbortError');
  expect(await ask('articles')).toEqual([]);

  pubmed.faults.push(undefined, undefined, { status: 429, headers: { 'retry-after': '7200' } });
  const { message } = await fetch(zinc).catch((error) => error);
  const [, kept] = /in 2 hours. The same search will go on after the ([\d,]+) art/.exec(message);
  pubmed.calls.length = 0;
  expect((await fetch(zinc)).searches[0]).toMatchObject({ fetched: 1400, added: 1400 });
  expect(pubmed.fetched()).toHaveLength(1400 - Number(kept.replace(',', '')));
});

test("SIMBAD's tags reach the dataset, under the names that astronomers use", async () => {
  const simbad = await simbadServer([...papersOn([1, 3, 4], 2), ...papersOn([2], 2, 10)]);
  const { fetch, ask, read, write, path } = asking({ simbad });
  write('mine.csv', 'Cluster\nM45\nKing 5\n');
  const request = { kind: 'search', service: 'simbad', itemsFile: path('mine.csv'), save: 'mine' };
  expect((await fetch(request)).warnings).toEqual(['"King 5": SIMBAD has no such object.']);
  await ask('build', { source: 'clusters' });
  expect(itemsIn(read('datasets/clusters.seq.csv'))).toEqual(
    new Set(['Melotte 22', 'Berkeley 17']),
  );

  // SIMBAD tags old articles too.
  simbad.add({ ...papersOn([1], 1, 5)[0], bibcode: '1990A&A...100....5V' });
  expect((await fetch({ kind: 'update' })).searches[0]).toMatchObject({ known: 2, fetched: 1 });
});

test("ADS's articles get SIMBAD's tags, later if SIMBAD is down", async () => {
  const papers = [...papersOn([2, 3], 3), ...papersOn([1], 2, 10)];
  const [ads, simbad] = [await adsServer(papers), await simbadServer(papers.slice(1))];
  const { fetch, ask, read } = asking({ ads, simbad });
  const request = { kind: 'search', service: 'ads', items: 'M67' };
  simbad.faults.push({ status: 403 });
  expect((await fetch(request)).warnings[0]).toMatch(/^The articles lack their cluster tags/);
  expect((await fetch(request)).searches[0]).toMatchObject({ known: 3, tagged: 2 });

  const articles = await ask('articles');
  expect(articles.map(({ authors }) => authors[0].given)).toEqual(Array(3).fill('Anna B.'));
  await ask('build', { source: 'clusters' });
  expect(itemsIn(read('datasets/clusters.seq.csv'))).toEqual(new Set(['NGC 2682', 'Berkeley 17']));
  expect(simbad.calls.filter(({ headers }) => headers.authorization)).toEqual([]);
});

test("a library grows by the user's items, and by the other work of those who study them", async () => {
  const elsewhere = { ...articlesOn('melatonin', 1, 50)[0], author: ['Peerson', 'Petra'] };
  const pubmed = await pubmedServer([...articlesOn('curcumin', 5), elsewhere]);
  const { fetch, plan, ask, write, path } = asking({ pubmed });
  await expect(plan({ kind: 'grow' })).rejects.toThrow(/no items to grow from/);
  write(
    'a.ris',
    ris({ TI: 'Curcumin in mice', AU: 'Mine, M.', PY: 2020 }) +
      ris({ TI: 'Curcumin and sleep', AU: ['Peerson, Petra', 'Wang, Wei'], PY: 2021 }) +
      ris({ TI: 'Quercetin in rats', AU: 'Stranger, Sam', PY: 2021 }),
  );
  await ask('import', { paths: [path('a.ris')] });
  await ask('chooseMe', { author: 'Mine' });
  expect((await plan({ kind: 'grow' })).sends.map(({ texts }) => texts)).toEqual([
    ['"curcumin"[tiab] OR "curcumin"[nm]'],
    ['Peerson Petra[au]'],
  ]);
  expect((await fetch({ kind: 'grow' })).searches.map(({ added }) => added)).toEqual([5, 1]);
});

test('clusters grow from SIMBAD', async () => {
  const { fetch } = asking({ simbad: await simbadServer(papersOn([1, 2], 4)) });
  const { searches } = await fetch({ kind: 'grow', items: 'Pleiades', limit: 3 });
  expect(searches).toMatchObject([{ service: 'simbad', added: 3 }]);
});
