/** A few of each kind of fault. `npm run test:faults` tries many more. */
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { seededRandom } from '../../src/base/random';
import { Bench } from './bench';
import { damage } from './damage';
import { assertRefusedToWrite, fillDisk, READER, whileReadOnly } from './disks';
import { killerOf } from './kills';
import { race, RIVALS } from './rivals';
import { answerOf, run } from './sequitur';

const LIBRARY = '.sequitur/library.sqlite';
const MERGE = 'authors merge doi:10.5555/6#1 doi:10.5555/7#1';
const RECOMMEND = 'recommend herbs --items glimmerol --model als';
const isWindows = process.platform === 'win32';

const bench = new Bench();
afterAll(() => bench.close());

it('is whole after a kill while the decisions and the library are written', async () => {
  const kill = await killerOf(bench, MERGE);
  const random = seededRandom(1);
  for (let n = 0; n < 2; n++) expect(await kill(random, true)).toMatchObject({ killed: true });
});

it('loses nothing when several processes write at once', () =>
  race(
    bench,
    Object.keys(RIVALS).filter((command) => /^import|extend|merge/.test(command)),
  ));

it.skipIf(isWindows)('keeps the last good library on a full disk', async () => {
  expect(await fillDisk(bench, 'import in/more.ris', 3)).toContain('library.sqlite');
});

// Another user cannot run a product that lies in root's home.
const canRead =
  !isWindows && spawnSync(process.execPath, ['dist/cli.js', '-V'], READER).status === 0;

it.runIf(canRead)('answers in a folder that cannot be written', () =>
  whileReadOnly(bench, async (root) => {
    expect(await answerOf(root, RECOMMEND, READER)).toHaveLength(1);
    await assertRefusedToWrite(root, MERGE);
  }),
);

it('makes a damaged cache again, and names the cure for any other damaged file', async () => {
  const ask = async (command) => ({ [command]: (await run(bench.example, command)).stdout });
  const [imports, recommended] = [await ask('imports'), await ask(RECOMMEND)];
  const [copy] = JSON.parse(readFileSync(join(bench.example, 'sequitur.json'), 'utf8')).vocabularies
    .herbs.files;
  for (const [name, how, message] of [
    ['.sequitur/cache/dataset-herbs', 'with garbage at its end', /^$/],
    [LIBRARY, 'emptied', /library.sqlite is damaged/],
    [LIBRARY, 'without its last byte', /library.sqlite is damaged/],
    ['sequitur.json', 'emptied', /not valid JSON.*last-saved.json/],
    ['datasets/herbs.seq.csv', 'halved', /Build it again/],
    [copy, 'halved', /Add the original/],
    ['.sequitur/models/herbs/als.safetensors', 'with garbage at its end', /Train it again/],
  ]) {
    const answers = name === LIBRARY ? imports : recommended;
    expect((await damage(bench, name, how, answers)).join(), `${name} ${how}`).toMatch(message);
  }
});

it.each([
  [LIBRARY, (bytes) => (bytes.writeUInt32BE(99, 60), bytes), /newer Sequitur/],
  ['sequitur.json', () => '{"version": 2, "future": 1}', /newer Sequitur/],
  ['sequitur.json', () => '{\n  "version": 1,\n}', /sequitur\.json, line 3, is not valid JSON/],
  ['sequitur.json', () => '{"datasets": {"../x": {"vocabulary": "a"}}}', /at datasets.*Correct it/],
])('leaves a %s alone that it cannot take (%#)', (name, spoil, message) =>
  bench.withCopy(
    async (root) => {
      const path = join(root, name);
      const bad = Buffer.from(spoil(readFileSync(path)));
      writeFileSync(path, bad);
      expect((await run(root, MERGE)).message).toMatch(message);
      expect(readFileSync(path).equals(bad)).toBe(true);
    },
    { link: false },
  ),
);

it('keeps the last saved decisions, to put back', () =>
  bench.withCopy(
    async (root) => {
      await answerOf(root, 'searches forget moss');
      const saved = readFileSync(join(root, 'sequitur.json'));
      expect(readFileSync(join(root, '.sequitur/last-saved.json')).equals(saved)).toBe(true);
    },
    { link: false },
  ));
