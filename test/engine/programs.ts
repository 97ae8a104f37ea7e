import * as tf from '@tensorflow/tfjs-core';
import { seededRandom } from '../../src/base/random';
import { standardise } from '../../src/engine/standardise';
import { Batches } from '../../src/recommend/transformer/batches';
import { optimiserInputs } from '../../src/recommend/transformer/optimiser';
import { transformerSettings } from '../../src/recommend/transformer/settings';
import { trainingProgram } from '../../src/recommend/transformer/step';
import { weightShape } from '../../src/recommend/transformer/weights';
import { withTokeniser } from '../../src/recommend/transformer/windows';
import { fromSequences } from '../datasets/examples';
import { noise } from './reference';

const cube = (x) => tf.reshape(x, [2, 3, 4]);
const row = (x) => tf.slice(x, [0, 0], [1, -1]);
const column = (x) => tf.slice(x, [0, 0], [-1, 1]);
const square = (x, y) => tf.matMul(x, y, true);
const standard = (x) => standardise(x, 1e-3)[0];
const at = () => tf.tensor1d([3, 0, 3, 1], 'int32');

/** By kernel: functions of two [4, 6] matrices that use it. */
export const OPERATIONS = {
  Add: (x, y) => [
    tf.add(x, y),
    tf.add(square(x, y), row(y)),
    tf.add(tf.add(square(x, y), square(x, x)), square(y, y)),
    tf.add(tf.add(tf.mul(standard(x), row(y)), row(x)), row(y)),
    tf.add(standard(x), column(y)),
  ],
  Sub: (x, y) => [tf.sub(1, x), tf.sub(square(x, y), square(y, y))],
  Multiply: (x, y) => [
    tf.mul(x, column(y)),
    tf.mul(standard(x), column(y)),
    tf.mul(tf.mul(standard(x), row(y)), row(x)),
    tf.mul(tf.add(standard(x), row(y)), row(x)),
  ],
  RealDiv: (x, y) => [tf.div(x, tf.add(y, 2))],
  Maximum: (x, y) => [tf.maximum(x, y)],
  Log: (x) => [tf.log(tf.add(x, 2))],
  Sqrt: (x) => [tf.sqrt(tf.add(x, 2))],
  Sigmoid: (x) => [tf.sigmoid(x)],
  Sum: (x) => [tf.sum(x), tf.sum(x, 0), tf.sum(x, 0, true), tf.sum(x, -1, true)],
  Identity: (x, y) => [tf.add(tf.clone(x), y)],
  Reshape: (x) => [tf.reshape(cube(x), [-1, 2])],
  Transpose: (x) => [tf.transpose(cube(x), [1, 0, 2])],
  Softmax: (x) => [tf.softmax(cube(x))],
  Slice: (x) => [tf.slice(x, [1, 2], [2, -1])],
  Concat: (x, y) => [tf.concat([x, y], -1)],
  SplitV: (x) => [...tf.split(x, [1, 5], 1), ...tf.split(tf.reshape(x, [12, 2]), 12)],
  GatherV2: (x) => [tf.gather(x, at())],
  ScatterNd: (x) => [tf.scatterND(tf.reshape(at(), [4, 1]), x, [5, 6])],
  BatchMatMul: (x, y) => [
    tf.matMul(x, y, true),
    tf.matMul(x, tf.slice(y, [0, 0], [4, 2]), true),
    tf.matMul(x, y, false, true),
    tf.matMul(x, tf.mul(y, 3), false, true),
    tf.matMul(x, tf.mul(y, row(x)), false, true),
    tf.matMul(cube(x), cube(y), true),
    tf.matMul(cube(x), cube(y), false, true),
  ],
  _FusedMatMul: (a, b) => [
    tf.fused.matMul({ a, b, transposeB: true, bias: tf.tensor2d([[1, 2, 3, 4]]) }),
  ],
  Standardise: (x) => standardise(x, 1e-3),
};

/** Enough for the items' gradient to be scattered, while the positions' is a product. */
const ITEMS = 210;

/** A small BERT4Rec's training step, with large weights so that every path carries a gradient. */
export function smallStep({ causal = false, ...typed } = {}, enrich = 1) {
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const dataset = fromSequences({ p: letters.join(' '), q: 'c a', r: 'd b b', s: 'e' });
  const settings = transformerSettings({ dimensions: '8', length: '6', ...typed }, dataset);
  const neighbours = new Int32Array(ITEMS).map((_, i) => (i % 3 ? i - 1 : -1));
  const model = withTokeniser({ ...settings, items: ITEMS, enrich, causal }, neighbours);
  const batches = new Batches(dataset, settings, model, seededRandom(1));
  const [rows, columns] = weightShape(model);
  const weights = noise(rows * columns).map((value) => 0.7 * value);
  const program = trainingProgram(batches.plan, weights, seededRandom(2));
  const inputs = { ...batches.inputs(batches.epoch(dataset)[0]), ...optimiserInputs(1, 0.01, 0.1) };
  return { program, inputs, weights, model };
}

export async function lossOfStep(runner, inputs) {
  runner.write('loss', new Float32Array(1));
  await runner.run(inputs);
  return runner.read('loss');
}
