import { resolve } from 'node:path';
import { unattended } from '../../src/base/task';
import { findCuda } from '../../src/engine/find-cuda';

/** The package that `SEQUITUR_CUDA` names, or else the one from scripts/build-tensorflow.sh. */
export function cudaForTests() {
  process.env.SEQUITUR_CUDA ??= resolve('.tensorflow');
  return findCuda(unattended.signal);
}

export function needCuda(cuda, skip) {
  if (cuda.state === 'ready') return;
  const reason = `tfjs-node-gpu is ${cuda.state}. scripts/build-tensorflow.sh builds it for the CPU.`;
  if (process.env.SEQUITUR_REQUIRE_CUDA === '1') throw new Error(`${reason} ${cuda.cause ?? ''}`);
  skip(reason);
}
