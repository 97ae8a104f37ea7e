import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { RING, scratch } from './scratch';

const TRAIN = ['train', 'ring.csv', '--model', 'bert4rec', '--epochs', '1', '--engine', 'cpu'];

test.runIf(process.platform === 'linux')('training keeps no id for telemetry', async () => {
  const { json, write, path } = scratch();
  onTestFinished(() => vi.unstubAllEnvs());
  for (const name of ['ORT_DISABLE_TELEMETRY', 'CI', 'XDG_CACHE_HOME']) vi.stubEnv(name, undefined);
  vi.stubEnv('HOME', path('home'));
  write('home/own', '');
  write('ring.csv', RING);
  await json(...TRAIN);
  expect(readdirSync(path('home'))).toEqual(['own']);
});

test('without ONNX Runtime the lists work, and a transformer says what it lacks', async () => {
  const { execute, write, path } = scratch();
  const filter = (file) => !/onnxruntime$|\.map$/.test(file);
  cpSync('dist', path('product/dist'), { recursive: true, filter });
  symlinkSync(resolve('media'), path('product/media'), 'junction');
  write('product/package.json', '{ "type": "module" }');
  write('ring.csv', RING);
  const run = (...args) => execute(process.execPath, [path('product/dist/cli.js'), ...args]);
  expect((await run('recommend', 'ring.csv', '--items', 'i1')).stdout).toContain('i2');
  expect((await run(...TRAIN)).stderr).toMatch(/need ONNX Runtime.*Install/);
});
