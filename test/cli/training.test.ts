import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterEach, expect, it, vi } from 'vitest';
import { cudaForTests, needCuda } from '../engine/tensorflow';
import { CLI, RING, scratch } from './scratch';

const SMALL = ['--set', 'dimensions=16,blocks=1,rate=0.01'];
const onUnix = it.skipIf(process.platform === 'win32');
const cuda = await cudaForTests();
afterEach(() => vi.unstubAllEnvs());

it('evaluates models side by side, with the baseline that the paper protocol needs', async () => {
  const { write, json, failure } = scratch();
  const ring = write('ring.csv', RING);
  const { protocol, results } = await json(
    'evaluate',
    ring,
    '--model',
    'popular',
    '--model',
    'sasrec',
    '--epochs',
    30,
    '--engine',
    'cpu',
    ...SMALL,
  );
  expect([protocol, results.map(({ model }) => model)]).toEqual([
    'leave-one-out',
    ['popular', 'sasrec'],
  ]);
  expect(results[1]['ndcg@10']).toBeGreaterThan(results[0]['ndcg@10'] + 0.3);
  const paper = await json('evaluate', ring, '--model', 'als', '--protocol', 'paper');
  expect(paper.results.map(({ model }) => model)).toEqual(['history', 'als']);
  expect(await failure('evaluate', ring, '--protocol', 'next-year')).toMatch(
    /Too few rows have years/,
  );
});

it("runs the paper's experiment as one command", async () => {
  const { read, json } = scratch();
  await json('sample');
  await json('build', 'clusters');
  const { results } = await json(
    'experiment',
    'clusters',
    '--protocol',
    'paper',
    '--sizes',
    1,
    '--engine',
    'cpu',
    ...SMALL,
  );
  const labels = [
    'history',
    'popular',
    'als',
    ...[', shuffled', '', ', paper +1', ', marked +1', ', random +1'].map(
      (form) => `bert4rec${form}`,
    ),
  ];
  expect(results.map(({ model }) => model)).toEqual(labels);
  expect(new Set(results.slice(3).map(({ run }) => run.epochs[0].loss)).size).toBe(5);
  expect(results.slice(3).map(({ run }) => run.epochs.length)).toEqual(Array(5).fill(80));
  const file = (name) => read(`experiments/clusters-paper/${name}`).toString();
  expect(file('scores.csv').trim().split('\n')).toHaveLength(9);
  expect(file('scores.svg').match(/<rect x=/g)).toHaveLength(8);
  expect(file('loss.svg').match(/<polyline/g)).toHaveLength(4);
});

onUnix('goes on from its checkpoint when the training process is killed', async () => {
  const { write, path, start, json } = scratch();
  const args = ['train', write('ring.csv', RING), '--epochs', '100000', ...SMALL];
  const checkpointed = () =>
    existsSync(path('.sequitur/models')) &&
    readdirSync(path('.sequitur/models'), { recursive: true }).some((name) =>
      name.endsWith('.checkpoint'),
    );
  const command = start(...args);
  const trainers = () =>
    execFileSync('sh', ['-c', `pgrep -P ${command.pid} || true`])
      .toString()
      .split('\n')
      .filter(Boolean);
  while (!checkpointed()) await setTimeout(100);
  const [first] = trainers();
  process.kill(Number(first), 'SIGKILL');
  await vi.waitUntil(() => trainers().some((pid) => pid !== first), 20_000);
  command.kill('SIGINT');
  expect((await once(command, 'exit'))[0]).toBe(130);

  // Other options do not take that checkpoint up, and a finished run leaves none.
  expect((await json('train', 'ring.csv', '--epochs', 2, ...SMALL)).epochs).toHaveLength(2);
  expect(checkpointed()).toBe(false);
});

it.for([process.execPath, resolve('.tensorflow/node24/bin/node')])(
  'trains through tfjs-node-gpu on %s',
  async (node, { skip }) => {
    needCuda(existsSync(node) ? cuda : { state: 'missing' }, skip);
    const { write, execute, json } = scratch();
    const { stdout, stderr } = await execute(node, [
      CLI,
      'train',
      write('ring.csv', RING),
      '--model',
      'sasrec',
      '--engine',
      'cuda',
      '--epochs',
      '20',
      ...SMALL,
      '--json',
    ]);
    expect(stdout, stderr).toContain('"engine":"cuda"');
    expect(/finds no GPU/.test(JSON.parse(stdout).why)).toBe(!cuda.onGpu);
    expect(await json('recommend', 'ring.csv', '--items', 'i3,i4,i5', '--top', 1)).toMatchObject([
      { items: [{ item: 'i6' }] },
    ]);
  },
);

onUnix('installs the cuda engine only with consent, and the doctor names the cure', async () => {
  const { write, path, read, json, failure } = scratch();
  write('bin/npm', '#!/bin/sh\necho "$@" > arguments\n');
  chmodSync(path('bin/npm'), 0o755);
  vi.stubEnv('PATH', path('bin') + delimiter + process.env.PATH);
  vi.stubEnv('SEQUITUR_CUDA', path('cuda'));

  expect(await json('doctor')).toMatchObject([
    { engine: 'cpu', device: expect.any(String) },
    { engine: 'gpu' },
    { engine: 'cuda', cure: expect.stringContaining('install-cuda') },
  ]);
  expect(
    await failure('train', write('ring.csv', RING), '--model', 'bert4rec', '--engine', 'cuda'),
  ).toMatch(/not installed/);
  expect(await failure('install-cuda')).toMatch(/--yes/);
  expect(existsSync(path('cuda'))).toBe(false);
  await json('install-cuda', '--yes');
  expect(read('cuda/arguments').toString()).toBe('install @tensorflow/tfjs-node-gpu@4.22.0\n');

  write(
    'cuda/node_modules/@tensorflow/tfjs-node-gpu/index.js',
    'throw new Error("libfiction.so is missing")',
  );
  expect((await json('doctor'))[2].fault).toBe(
    'TensorFlow does not load: libfiction.so is missing.',
  );
});
