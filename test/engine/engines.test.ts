import * as tf from '@tensorflow/tfjs-core';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { openOnCuda } from '../../src/engine/cuda';
import { KERNELS } from '../../src/engine/kernels';
import { ENGINES } from '../../src/engine/names';
import { floats, integers } from '../../src/engine/program';
import { copyingGraph, openSession } from '../../src/engine/session';
import { trace } from '../../src/engine/trace';
import { cudaForTests, needCuda } from './tensorflow';
import { lossOfStep, OPERATIONS, smallStep } from './programs';
import { error, gpuForTests, needGpu, noise, reference } from './reference';

const gpu = await gpuForTests();
const cuda = await cudaForTests();
// Compiled shaders last as long as any session is open, and compiling takes most of the time.
const keeper = gpu && (await openSession(copyingGraph([1]), {}, 'gpu'));
afterAll(() => keeper?.close());

test('every kernel has a case', () => {
  expect(Object.keys(OPERATIONS).sort()).toEqual(Object.keys(KERNELS).sort());
});

test.each(['all', '16'])(
  'a training step has at most 300 nodes, with negatives=%s',
  (negatives) => {
    for (const causal of [false, true]) {
      for (const enrich of [0, 1]) {
        const { nodes } = trace(smallStep({ causal, negatives }, enrich).program, 'gpu');
        expect(nodes.length).toBeLessThanOrEqual(300);
      }
    }
  },
);

test.each([
  [65_535, 1],
  [65_536, 2],
])('a card takes a batch of %i products in %i launches', (batch, launches) => {
  const program = { inputs: { x: floats(batch, 8, 8) }, compute: ({ x }) => [tf.matMul(x, x)] };
  const { nodes } = trace(program, 'gpu');
  expect(nodes.filter(({ operation }) => operation === 'MatMul')).toHaveLength(launches);
});

test('a training step returns nothing, so nothing waits for the card', () => {
  const { program } = smallStep();
  expect(Object.keys(trace(program, 'gpu').outputs).sort()).toEqual(
    Object.keys(program.state).sort(),
  );
});

describe.each(ENGINES)('%s against plain TensorFlow.js', (engine) => {
  beforeEach(({ skip }) => engine === 'gpu' && needGpu(gpu, skip));
  beforeEach(({ skip }) => engine === 'cuda' && needCuda(cuda, skip));
  const open = (program) =>
    engine === 'cuda'
      ? openOnCuda(program, cuda.path)
      : openSession(trace(program, engine), program.state, engine);

  test.each(Object.keys(OPERATIONS))('%s', async (kernel) => {
    const program = {
      inputs: { x: floats(4, 6), y: floats(4, 6) },
      compute: ({ x, y }) => ({ ...OPERATIONS[kernel](x, y) }),
    };
    const inputs = { x: noise(24, 1), y: noise(24, 2) };
    const runner = await open(program);
    const actual = await runner.run(inputs);
    await runner.close();
    for (const [name, expected] of Object.entries(reference(program, inputs))) {
      expect(error(actual[name], expected)).toBeLessThan(1e-4);
    }
  });

  test('scattering loses nothing when threads add to the same rows', async () => {
    const runner = await open({
      inputs: { at: integers(8000, 1), rows: floats(8000, 64) },
      compute: ({ at, rows }) => ({ sums: tf.scatterND(at, rows, [8, 64]) }),
    });
    const at = new Int32Array(8000).map((_, row) => row % 8);
    const rows = new Float32Array(8000 * 64).fill(1);
    for (let run = 0; run < 20; run++) {
      expect(new Set((await runner.run({ at, rows })).sums)).toEqual(new Set([1000]));
    }
    await runner.close();
  });

  test('sums, softmaxes and products are right for more than a card launches at once', async () => {
    const [rows, width] = [2 ** 17, 32];
    const runner = await open({
      inputs: { x: floats(rows / 2, 2, width) },
      compute: ({ x }) => {
        const sums = tf.sum(x, -1, true);
        const cells = tf.reshape(sums, [rows / 2, 2, 1, 1]);
        return { sums, shares: tf.softmax(x), squares: tf.matMul(cells, cells) };
      },
    });
    const x = new Float32Array(rows * width).map((_, at) => Math.floor(at / width) % 7);
    const { sums, shares, squares } = await runner.run({ x });
    await runner.close();
    expect([sums.length, squares.length, shares.length]).toEqual([rows, rows, x.length]);
    expect(sums.findIndex((sum, row) => sum !== width * (row % 7))).toBe(-1);
    expect(squares.findIndex((square, row) => square !== sums[row] ** 2)).toBe(-1);
    expect(shares.findIndex((share) => !(Math.abs(share * width - 1) < 1e-4))).toBe(-1);
  });

  test('steps that nothing waits for each get their own inputs', async () => {
    const runner = await open({
      inputs: { x: floats(64) },
      state: { total: { shape: [64], data: new Float32Array(64) } },
      compute: ({ x, total }) => ({ total: tf.add(tf.mul(total, 2), x) }),
    });
    for (const bit of [1, 0, 1, 1, 0, 1]) await runner.run({ x: new Float32Array(64).fill(bit) });
    expect(new Set(await runner.read('total'))).toEqual(new Set([0b101101]));
    await runner.close();
  });

  test.each([
    { negatives: 'all', causal: false },
    { negatives: '3', causal: false },
    { negatives: 'all', causal: true },
  ])('a transformer with %j: loss, gradient, state', async ({ negatives, causal }) => {
    const { program, inputs, weights } = smallStep({ negatives, causal });
    expect('candidates' in inputs).toBe(negatives !== 'all');
    const first = reference(program, inputs);
    const second = reference(program, { ...inputs, ...first, loss: undefined });
    const runner = await open(program);

    expect(error(await lossOfStep(runner, inputs), first.loss)).toBeLessThan(1e-4);
    // After one step, the momentum is the gradient.
    expect(error(await runner.read('momentum'), first.momentum)).toBeLessThan(1e-3);
    expect(error(await lossOfStep(runner, inputs), second.loss)).toBeLessThan(1e-3);
    expect(error(await runner.read('variance'), second.variance)).toBeLessThan(1e-2);
    runner.write('weights', weights);
    expect(error(await lossOfStep(runner, inputs), first.loss)).toBeLessThan(1e-4);
    await runner.close();
  });
});
