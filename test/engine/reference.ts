import { existsSync } from 'node:fs';
import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import { seededRandom } from '../../src/base/random';
import { unattended } from '../../src/base/task';
import { findGpu } from '../../src/engine/find-gpu';
import { hasWebGpu } from '../../src/engine/runtime';
import type { Program } from '../../src/engine/program';

tf.env().set('PROD', true); // No advice about faster backends.
await tf.setBackend('cpu');

/** Runs a program on plain TensorFlow.js. Returns all outputs, the next state among them. */
export function reference(program: Program, inputs) {
  void tf.setBackend('cpu');
  const tensors = Object.fromEntries([
    ...Object.entries(program.state ?? {}).map(([name, { shape, data }]) => [
      name,
      tf.tensor(inputs[name] ?? data, shape),
    ]),
    ...Object.entries(program.inputs).map(([name, { shape, dtype }]) => [
      name,
      tf.tensor(inputs[name], shape, dtype),
    ]),
  ]);
  const outputs = Object.entries(program.compute(tensors));
  return Object.fromEntries(outputs.map(([name, tensor]) => [name, tensor.dataSync()]));
}

/** The largest difference, relative to the largest expected value. */
export function error(actual, expected) {
  if (actual.length !== expected.length) return Infinity;
  const largest = (values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return largest(expected.map((value, i) => value - actual[i])) / largest(expected);
}

export function noise(length, seed = 1) {
  const random = seededRandom(seed);
  return Float32Array.from({ length }, () => 2 * random() - 1);
}

const SWIFTSHADER = ['/usr/lib/chromium', '/opt/google/chrome']
  .map((folder) => `${folder}/vk_swiftshader_icd.json`)
  .find((path) => existsSync(path));

/** The machine's GPU, or else Chromium's SwiftShader. `VK_DRIVER_FILES` can name another driver. */
export async function gpuForTests() {
  if (!hasWebGpu()) return undefined;
  const own = await findGpu(unattended.signal);
  if (own || !SWIFTSHADER || process.env.VK_DRIVER_FILES) return own;
  process.env.VK_DRIVER_FILES = SWIFTSHADER;
  return findGpu(unattended.signal);
}

export function needGpu(gpu, skip) {
  if (gpu) return;
  const reason = 'There is no WebGPU adapter. Install chromium and libvulkan1 for SwiftShader.';
  if (process.env.SEQUITUR_REQUIRE_GPU === '1') throw new Error(reason);
  skip(reason);
}
