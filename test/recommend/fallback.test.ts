import { expect, test, vi } from 'vitest';
import { readSafetensors } from '../../src/formats/safetensors';
import { ring, SMALL, trained } from './planted';

// A "GPU" that is the CPU until its memory runs out at the fortieth step.
vi.mock('../../src/engine/engine', async (original) => {
  const real = await original();
  async function startEngine(choice, ...rest) {
    const started = await real.startEngine('cpu', ...rest);
    let steps = 0;
    const run = (inputs) =>
      ++steps < 40 ? started.runner.run(inputs) : Promise.reject(new Error('Out of memory'));
    return choice === 'cpu'
      ? started
      : { ...started, engine: 'gpu', runner: { ...started.runner, run } };
  }
  return { ...real, startEngine };
});

test('when the GPU fails, the CPU goes on from the last epoch, and the report says so', async () => {
  const options = { model: 'bert4rec', epochs: 6, settings: SMALL };
  const heard = [];
  const rescued = await trained(ring(), { ...options, engine: 'gpu' }, undefined, (_, n) =>
    heard.push(n),
  );
  expect(rescued.report).toMatchObject({
    engine: 'cpu',
    why: expect.stringMatching(/GPU failed.*Out of memory/),
  });
  expect(heard).toEqual([0, 1, 2, 3, 4, 5]);
  const plain = await trained(ring(), options);
  expect(readSafetensors(rescued.bytes).tensors).toEqual(readSafetensors(plain.bytes).tensors);
});
