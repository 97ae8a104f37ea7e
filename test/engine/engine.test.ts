import * as tf from '@tensorflow/tfjs-core';
import { expect, test, vi } from 'vitest';
import { UserError } from '../../src/base/errors';
import { unattended } from '../../src/base/task';
import { openOnCuda } from '../../src/engine/cuda';
import { startEngine } from '../../src/engine/engine';
import { findCuda } from '../../src/engine/find-cuda';
import { findGpu } from '../../src/engine/find-gpu';
import { floats } from '../../src/engine/program';
import { openSession } from '../../src/engine/session';

vi.mock('../../src/engine/cuda');
vi.mock('../../src/engine/find-cuda');
vi.mock('../../src/engine/find-gpu');
vi.mock('../../src/engine/session');

const program = { inputs: { x: floats(1) }, compute: ({ x }) => ({ y: tf.add(x, 1) }) };
const CARD = { name: 'Card', software: false };

/** Starts an engine on a pretended machine, whose steps take the given milliseconds. */
function start(choice, gpu, costs = {}, cuda = { state: 'missing' }) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  vi.mocked(findGpu).mockResolvedValue(gpu);
  vi.mocked(findCuda).mockResolvedValue(cuda);
  const runnerOn = async (engine) => ({
    async run() {
      if (!costs[engine]) throw new Error('Out of memory\nat line 1');
      now += costs[engine];
    },
    close: vi.fn(),
  });
  vi.mocked(openSession).mockImplementation((_graph, _state, engine) => runnerOn(engine));
  vi.mocked(openOnCuda).mockImplementation(() => runnerOn('cuda'));
  return startEngine(choice, program, {}, unattended);
}

test.each([
  [undefined, {}, 'cpu', 'No GPU that WebGPU can use was found.'],
  [
    { name: 'Soft', software: true },
    { cpu: 9, gpu: 1 },
    'cpu',
    'The only GPU, Soft, is imitated in software.',
  ],
  [CARD, { cpu: 9, gpu: 1 }, 'gpu', 'For one step, cpu took 9 ms and gpu took 1 ms.'],
  [CARD, { cpu: 9, gpu: 90 }, 'cpu', 'For one step, cpu took 9 ms and gpu took 90 ms.'],
  [CARD, { cpu: 9 }, 'cpu', 'For one step, cpu took 9 ms and gpu failed (Out of memory).'],
])('auto, with %j and steps of %j, takes %s', async (gpu, costs, engine, why) => {
  const started = await start('auto', gpu, costs);
  expect(started).toMatchObject({ engine, why });
  expect(started.device === 'Card').toBe(engine === 'gpu');
});

test('asking for a GPU where there is none is an error that the user can cure', async () => {
  await expect(start('gpu', undefined)).rejects.toThrow(UserError);
});

test.each([
  [true, 'cuda'],
  [false, 'gpu'],
])('auto, with TensorFlow on a GPU: %s, takes %s', async (onGpu, engine) => {
  const started = await start('auto', CARD, { cpu: 9, gpu: 5, cuda: 1 }, { state: 'ready', onGpu });
  expect(started.engine).toBe(engine);
});

test('cuda says so when it is really on the processor', async () => {
  const { device, why } = await start('cuda', undefined, {}, { state: 'ready', onGpu: false });
  expect([/GPU/.test(device), why]).toEqual([false, expect.stringMatching(/finds no GPU/)]);
});
