import { existsSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { ris, scratch } from './scratch';

const LIBRARY = '.sequitur/library.sqlite';
const TITLE = 'Zorbamine slows the drift of imaginary cells';
const RIS = ris({
  ID: 'q20',
  TI: TITLE,
  AU: ['Quibble, Ada', 'Wobble, Bo'],
  PY: 2020,
  DO: '10.1000/ZORB',
});
const MEDLINE = `PMID- 11\nTI  - ${TITLE}.\nAB  - A fictional abstract.\nDP  - 2020\nAU  - Quibble A\nAU  - Wobble B\n`;
const BIBTEX = '@article{other, title={Imaginary cells at rest}, author={Quibble, Ada}, year=2021}';

it('imports a folder by content, merges across formats, and accounts for every record', async () => {
  const { write, json } = scratch();
  write('exports/a.txt', `${RIS}TY  - JOUR\nVL  - 3\nER  - \n`);
  write('exports/deeper/b.ris.gz', gzipSync(MEDLINE));
  write('exports/c.bib', BIBTEX);
  write('exports/paper.pdf', '%PDF-1.7');
  expect((await json('import', 'exports')).files).toMatchObject([
    { format: 'RIS', records: 2, added: 1, merged: 0, problems: [{ line: 10 }] },
    { format: 'BibTeX', records: 1, added: 1, merged: 0, problems: [] },
    { format: 'MEDLINE', records: 1, added: 0, merged: 1, gaps: { abstract: 0 } },
    { format: '', records: 0, problems: [{ message: expect.stringContaining('RIS') }] },
  ]);
  const [first, second] = await json('articles');
  expect(first).toMatchObject({
    year: 2020,
    abstract: 'A fictional abstract.',
    authors: [{ family: 'Quibble', given: 'Ada' }, {}],
  });
  expect(first.ids.toSorted()).toEqual(['doi:10.1000/zorb', 'key:q20', 'pmid:11']);
  expect(second.ids).toContain('key:other');
  expect(await json('authors', 'quib')).toMatchObject([{ name: 'Quibble, Ada', articles: 2 }]);
});

it('changes nothing when a file is imported twice', async () => {
  const { write, read, json } = scratch();
  await json('import', write('a.ris', RIS));
  const before = read(LIBRARY);
  const again = await json('import', 'a.ris', write('copy.ris', RIS.replaceAll('\n', '\r\n')));
  expect(again.files).toMatchObject([
    { added: 0, merged: 1 },
    { added: 0, merged: 1 },
  ]);
  expect(read(LIBRARY).equals(before)).toBe(true);
});

it('keeps an undone merge and a split author through removing and importing again', async () => {
  const { write, json } = scratch();
  await json('import', write('a.ris', RIS), write('b.nbib', MEDLINE), write('c.bib', BIBTEX));
  const [{ records }] = await json('merges');
  expect(records[1]).toMatchObject({ line: 1, reason: 'same title, authors and year' });
  await json('merges', 'undo', records[1].id);
  await json('authors', 'split', 'Ada Quibble', 'other');

  expect(await json('imports', 'remove', 'b.nbib')).toMatchObject({ articles: 2 });
  await json('imports', 'remove', 3);
  expect(await json('import', 'c.bib', 'b.nbib')).toMatchObject({ articles: 3 });
  expect((await json('authors', 'Quibble')).map(({ articles }) => articles)).toEqual([2, 1]);
});

it('asks what unknown columns hold, and remembers', async () => {
  const { write, json, failure } = scratch();
  write('a.csv', 'What;Who\nImaginary cells at rest;Quibble, Ada\n');
  expect(await failure('import', 'a.csv')).toMatch(/"What".*--columns/);
  await json('import', 'a.csv', '--columns', 'What=title,Who=authors');
  await json('import', write('b.csv', 'who,WHAT\n"Wobble, Bo",Imaginary cells on the move\n'));
  expect((await json('articles')).map(({ authors }) => authors[0].family)).toEqual([
    'Quibble',
    'Wobble',
  ]);
});

it('names the cause when there is nothing to import, and writes no library', async () => {
  const { write, path, failure } = scratch();
  expect(await failure('import', write('notes.txt', 'Buy milk.'))).toMatch(/notes\.txt.*BibTeX/);
  expect(await failure('import', 'missing.ris')).toMatch(/missing\.ris: it does not exist/);
  expect(await failure('-C', 'nowhere', 'articles')).toMatch(/no folder nowhere/);
  expect(existsSync(path(LIBRARY))).toBe(false);
});

it('finds an article by any identifier, and lists those that share a key', async () => {
  const { write, json, failure } = scratch();
  const namesake = ris({ ID: 'q20', TI: 'Imaginary cells, again', DO: '10.1000/again' });
  await json('import', write('a.ris', RIS + namesake));
  const answers = await json('similar', 'https://doi.org/10.1000/ZORB', 'doi:10.1000/again');
  expect(answers.map(({ articles }) => articles[0].id)).toEqual([
    'doi:10.1000/again',
    'doi:10.1000/zorb',
  ]);
  expect(await failure('similar', 'key:q20')).toMatch(/doi:10.1000\/zorb.*doi:10.1000\/again/);
});

it("keeps a title's control characters from the terminal", async () => {
  const { write, json, run } = scratch();
  await json(
    'import',
    write(
      'a.json',
      JSON.stringify([{ type: 'article-journal', id: 'a', title: 'Red \u001b[31m cells' }]),
    ),
  );
  const { stdout } = await run('articles');
  expect([stdout.includes('cells'), stdout.includes('\u001b')]).toEqual([true, false]);
});
