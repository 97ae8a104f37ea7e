import { once } from 'node:events';
import { readdirSync, watch } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { CLI, ris, scratch } from './scratch';

const LIBRARY = '.sequitur/library.sqlite';
const batch = (name, length) =>
  Array.from({ length }, (_, n) =>
    ris({
      TI: `Fictional study ${n} of ${name}`,
      DO: `10.1000/${name}${n}`,
      AU: `Quibble${n}, A.`,
      AB: 'Lorem ipsum. '.repeat(150),
    }),
  ).join('');

it('is whole after a kill at any moment of an import', async () => {
  const { write, read, path, json, start } = scratch();
  await json('import', write('first.ris', batch('first', 3)));
  const good = read(LIBRARY);
  write('more.ris', batch('more', 3000));
  const appears = (pattern) => (ended) =>
    new Promise((done) => {
      const watcher = watch(path('.sequitur'), (_, name) => pattern.test(name) && done());
      ended.then(() => watcher.close());
    });

  const counts = [];
  for (const moment of [
    () => setTimeout(50),
    () => setTimeout(400),
    appears(/draft/),
    appears(/lock$/),
  ]) {
    write(LIBRARY, good);
    const child = start('import', 'more.ris');
    const ended = once(child, 'exit');
    await Promise.race([moment(ended), ended]);
    child.kill('SIGKILL');
    await ended;
    counts.push((await json('status')).articles);
  }
  expect(counts[0]).toBe(3);
  for (const count of counts) expect([3, 3003]).toContain(count);
  expect(await json('import', 'more.ris')).toMatchObject({ articles: 3003 });
});

it('loses nothing when several processes write at once', async () => {
  const { write, read, json } = scratch();
  await json('import', write('first.ris', batch('first', 1)));
  await Promise.all([
    ...['a', 'b', 'c'].map((name) => json('import', write(`${name}.ris`, batch(name, 500)))),
    json('vocabulary', 'never', 'clusters', '--text', 'M35'),
  ]);
  expect(await json('status')).toMatchObject({ articles: 1501 });
  expect(await json('imports')).toHaveLength(4);
  expect(JSON.parse(read('sequitur.json')).vocabularies.clusters.never).toEqual([{ text: 'M35' }]);
});

it.skipIf(process.platform === 'win32')(
  'keeps the last good library when the disk takes no more',
  async () => {
    const { write, read, path, json, execute } = scratch();
    await json('import', write('first.ris', batch('first', 3)));
    const good = read(LIBRARY);
    write('more.ris', batch('more', 2000));
    // A limit on file size cuts a write short just as a full disk does.
    const limited = ['-c', 'ulimit -f 2000; exec "$@"', 'sh', process.execPath, CLI];
    const { code, stderr } = await execute('sh', [...limited, 'import', 'more.ris']);
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(/Cannot write .*library\.sqlite.*intact/),
    ]);
    expect(read(LIBRARY).equals(good)).toBe(true);
    expect(readdirSync(path('.sequitur'))).toEqual(['library.sqlite']);
  },
);

it.each([
  [LIBRARY, (bytes) => bytes.subarray(0, 40_000), /library\.sqlite is damaged/],
  [LIBRARY, (bytes) => (bytes.writeUInt32BE(99, 60), bytes), /newer Sequitur/],
  [
    'sequitur.json',
    () => Buffer.from('{\n  "version": 1,\n}'),
    /sequitur\.json, line 3, is not valid JSON/,
  ],
  ['sequitur.json', () => Buffer.from('{"version": 2, "future": 1}'), /newer Sequitur/],
  [
    'sequitur.json',
    () => Buffer.from('{"datasets": {"../x": {"vocabulary": "a"}}}'),
    /at datasets/,
  ],
])('reports a bad %s and leaves it alone (%#)', async (file, spoil, message) => {
  const { write, read, json, failure } = scratch();
  write('sequitur.json', '{}');
  await json('import', write('a.ris', batch('a', 2)));
  const bad = spoil(read(file));
  write(file, bad);
  expect(await failure('import', write('b.ris', batch('b', 2)))).toMatch(message);
  expect(read(file).equals(bad)).toBe(true);
});

it('makes a damaged cache again', async () => {
  const { write, read, json } = scratch();
  await json('import', write('a.ris', batch('a', 5)));
  const expected = await json('similar', '10.1000/a1');
  write('.sequitur/cache/text-index', read('.sequitur/cache/text-index').fill(1, 100));
  expect(await json('similar', '10.1000/a1')).toEqual(expected);
});
