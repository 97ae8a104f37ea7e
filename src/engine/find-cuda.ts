import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { probe } from './probe';

export const CUDA_PACKAGE = '@tensorflow/tfjs-node-gpu';

export type Cuda =
  | { state: 'missing' }
  | { state: 'broken'; cause: string }
  /** Without CUDA's libraries or a card, TensorFlow quietly uses the processor. */
  | { state: 'ready'; path: string; onGpu: boolean };

const PATIENCE_MS = 60_000;

/**
 * Loads the package at `path`, and says whether it uses a GPU. A child process runs this function's
 * source, so it may use nothing around it.
 */
export function loadTensorFlow(load: NodeJS.Require, path: string): boolean {
  // Node 23 removed these two, which the package still calls.
  Object.assign(load('node:util') as object, {
    isNullOrUndefined(value: unknown) {
      return value === null || value === undefined;
    },
    isArray: Array.isArray,
  });
  process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';
  const tf = load(path) as { findBackend: (name: string) => { isUsingGpuDevice: boolean } };
  return tf.findBackend('tensorflow').isUsingGpuDevice;
}

/** The folder in whose node_modules the package is looked for, and into which it is installed. */
export function cudaFolder(): string {
  return resolve(process.env.SEQUITUR_CUDA || join(homedir(), '.sequitur/cuda'));
}

/** Tried in a process of its own, because a TensorFlow that does not fit may crash on loading. */
export async function findCuda(signal: AbortSignal): Promise<Cuda> {
  const path = packagePath();
  if (!path) return { state: 'missing' };
  const script = `try { console.log((${loadTensorFlow.toString()})(require, process.argv[1])); }
    catch (error) { console.log(error.message.split('\\n')[0]); }`;
  const printed = await probe({ script, args: [path], patienceMs: PATIENCE_MS }, signal);
  const answer = printed?.stdout.trim().split('\n').at(-1) ?? 'it crashed or hung while loading';
  if (answer !== 'true' && answer !== 'false') return { state: 'broken', cause: answer };
  return { state: 'ready', path, onGpu: answer === 'true' };
}

function packagePath(): string | undefined {
  try {
    // Beside Sequitur itself, it is the optional peer dependency.
    const paths = [cudaFolder(), import.meta.dirname];
    return createRequire(import.meta.url).resolve(CUDA_PACKAGE, { paths });
  } catch {
    return undefined;
  }
}
