import * as tf from '@tensorflow/tfjs-core';
import { expect, test, vi } from 'vitest';
import { UserError } from '../../src/base/errors';
import { unattended } from '../../src/base/task';
import { startEngine } from '../../src/engine/engine';
import { findGpu } from '../../src/engine/find-gpu';
import { floats } from '../../src/engine/program';
import { openSession } from '../../src/engine/session';

vi.mock('../../src/engine/find-gpu');
vi.mock('../../src/engine/session');

const program = { inputs: { x: floats(1) }, compute: ({ x }) => ({ y: tf.add(x, 1) }) };
const CARD = { name: 'Card', software: false };

/** Starts an engine on a pretended machine, whose steps take the given milliseconds. */
function start(choice, gpu, costs = {}) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  vi.mocked(findGpu).mockResolvedValue(gpu);
  vi.mocked(openSession).mockImplementation(async (_graph, _state, engine) => ({
    async run() {
      if (!costs[engine]) throw new Error('Out of memory\nat line 1');
      now += costs[engine];
    },
    close: vi.fn(),
  }));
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
  [CARD, { cpu: 9, gpu: 1 }, 'gpu', 'A step took 1 ms on the GPU and 9 ms on the CPU.'],
  [CARD, { cpu: 9, gpu: 90 }, 'cpu', 'A step took 90 ms on the GPU and 9 ms on the CPU.'],
  [CARD, { cpu: 9 }, 'cpu', 'The GPU could not run a step: Out of memory'],
])('auto, with %j and steps of %j, takes %s', async (gpu, costs, engine, why) => {
  const started = await start('auto', gpu, costs);
  expect(started).toMatchObject({ engine, why });
  expect(started.device === 'Card').toBe(engine === 'gpu');
});

test('asking for a GPU where there is none is an error that the user can cure', async () => {
  await expect(start('gpu', undefined)).rejects.toThrow(UserError);
});
