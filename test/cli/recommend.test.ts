import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { RING, ris, scratch } from './scratch';

const names = ([{ items }]) => items.map(({ name }) => name);

it('goes from the sample to personal recommendations in both fields', async () => {
  const { json, failure } = scratch();
  await json('sample');
  for (const [field, typed, next] of [
    ['compounds', 'curcumin,quercetin,resveratrol', 'kaempferol'],
    ['clusters', 'NGC 752,m67', 'NGC 188'],
  ]) {
    expect(await json('build', field)).toMatchObject({
      path: expect.stringContaining(`${field}.seq.csv`),
    });
    expect(await failure('recommend', field, '--items', typed, '--model', 'bert4rec')).toMatch(
      /Train it first/,
    );
    const run = await json('train', field, '--model', 'bert4rec', '--enrich', 1, '--engine', 'cpu');
    expect(run).toMatchObject({ model: 'bert4rec', engine: 'cpu' });
    expect(run.epochs.at(-1).loss).toBeLessThan(run.epochs[0].loss);
    expect(
      names(await json('recommend', field, '--items', typed, '--model', 'bert4rec', '--top', 3)),
    ).toContain(next);
  }

  expect(await failure('recommend', 'compounds')).toMatch(/which author you are/);
  await json('authors', 'me', 'Ada Exampleton');
  const mine = await json('recommend', 'compounds');
  expect(mine).toEqual(await json('recommend', 'compounds', '--author', 'Exampleton, Ada'));
  expect(names(mine)).toHaveLength(10);
  expect(names(mine).filter((name) => mine[0].history.includes(name))).toEqual([]);
  expect(await failure('recommend', 'compounds', '--items', 'curcmin')).toMatch(
    /Did you mean curcumin/,
  );
});

it('trains on any CSV of users and items, the same way from the same seed', async () => {
  const { write, json, failure } = scratch();
  write('ring.csv', RING);
  const train = () =>
    json(
      'train',
      'ring.csv',
      '--epochs',
      3,
      '--seed',
      7,
      '--validation',
      'none',
      '--engine',
      'cpu',
      '--set',
      'dimensions=16,blocks=1',
    );
  const losses = (run) => run.epochs.map(({ loss }) => loss);
  expect(losses(await train())).toEqual(losses(await train()));
  const all = await json('recommend', 'ring.csv', '--all-users', '--top', 2);
  expect([all.length, all[0].user, all[0].model, all[0].items.length]).toEqual([
    60,
    'u0',
    'auto',
    2,
  ]);
  expect(await failure('train', 'ring.csv', '--set', 'colour=red')).toMatch(/colour/);
  expect(await failure('train', 'ring.csv', '--enrich', 1)).toMatch(/needs a vocabulary/);
});

it.skipIf(process.platform === 'win32')(
  'stops training at Ctrl+C, and saves no model',
  async () => {
    const { write, start, failure } = scratch();
    const child = start('train', write('ring.csv', RING), '--epochs', '100000');
    await setTimeout(2000);
    child.kill('SIGINT');
    const [code, signal] = await once(child, 'exit');
    expect([130, 'SIGINT']).toContain(code ?? signal);
    expect(await failure('recommend', 'ring.csv', '--all-users', '--model', 'bert4rec')).toMatch(
      /Train it first/,
    );
  },
);

it('keeps a vocabulary, and what the user taught it, after its file is gone', async () => {
  const { write, path, json } = scratch();
  const abstract = 'Zorbamine, or the blue stuff, beat wobbline.';
  await json(
    'import',
    write('a.ris', ris({ ID: 'a', TI: 'A fictional trial', AB: abstract, AU: 'Quibble, A.' })),
  );
  write('Made Up.txt', 'zorbamine\nwobbline\n');
  expect(await json('vocabulary', 'add', 'Made Up.txt')).toMatchObject({
    name: 'made-up',
    items: 2,
  });
  rmSync(path('Made Up.txt'));
  await json('vocabulary', 'alias', 'made-up', 'blue stuff', 'zorbamine');
  await json('vocabulary', 'never', 'made-up', '--item', 'wobbline');
  const [{ mentions }] = await json('mentions', '--vocabulary', 'made-up');
  expect(mentions).toMatchObject([
    { item: 'zorbamine', text: 'Zorbamine', specific: true, sentence: abstract },
    { item: 'zorbamine', text: 'blue stuff' },
  ]);
  expect(await json('build', 'made-up')).toMatchObject({ users: 1, items: 1, rows: 1 });
});

it('replaces, extends and restores a starter', async () => {
  const { write, json, failure } = scratch();
  await json(
    'import',
    write('a.ris', ris({ ID: 'a', TI: 'Fictional stars', DO: '10.1000/a', AU: 'Quibble, A.' })),
  );
  const catalogue = write(
    'mine.csv',
    'Cluster,RA,Dec\nMelotte_22,56.6,24.1\nNGC_2682,132.8,11.8\n',
  );
  expect(await json('vocabulary', 'add', catalogue)).toMatchObject({ name: 'clusters', items: 2 });
  await json(
    'vocabulary',
    'add',
    write('links.csv', 'cluster,doi\nM45,10.1000/a\n'),
    '--name',
    'clusters',
    '--extend',
  );
  const [{ mentions }] = await json('mentions', 'a', '--vocabulary', 'clusters');
  expect(mentions).toMatchObject([{ item: 'Melotte 22', field: 'links' }]);
  expect(await json('vocabulary', 'remove', 'clusters')).toMatchObject({ starter: true });
  expect(await failure('vocabulary', 'add', catalogue, '--name', '../up')).toMatch(/A name has/);
});

it('rebuilds the same bytes from a recipe, notices change, and exports', async () => {
  const { write, read, path, json, failure } = scratch();
  await json('sample');
  const { rows } = await json('build', 'clusters', '--name', 'early', '--set', 'toYear=2014');
  const bytes = read('datasets/early.seq.csv');
  for (const made of ['datasets', '.sequitur/cache']) rmSync(path(made), { recursive: true });
  await json('build', 'early');
  expect(read('datasets/early.seq.csv').equals(bytes)).toBe(true);

  expect(await json('export', 'early', 'out.csv', '--enrich', 2)).toMatchObject({
    rows: 3 * rows,
    inserted: 2 * rows,
  });
  expect(await json('statistics', 'out.csv')).toMatchObject({ rows, years: { last: 2014 } });
  expect(await failure('export', 'early', 'out.csv')).toMatch(/exists/);

  expect((await json('status')).datasets).toMatchObject([{ name: 'early', outdated: false }]);
  await json('import', write('a.ris', ris({ TI: 'Fictional stars in M67' })));
  expect((await json('status')).datasets).toMatchObject([{ outdated: true }]);
  expect((await json('build', 'early')).edited).toBeUndefined();
  write('datasets/early.seq.csv', RING);
  expect(readFileSync((await json('build', 'early')).edited, 'utf8')).toBe(RING);
  write('datasets/clusters.seq.csv', RING);
  expect(await failure('build', 'clusters')).toMatch(/not built here/);
  expect(read('datasets/clusters.seq.csv').toString()).toBe(RING);
  expect(await failure('sample')).toMatch(/would mix/);
});
