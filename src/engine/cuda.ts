import { createRequire } from 'node:module';
import * as tf from '@tensorflow/tfjs-core';
import { loadTensorFlow } from './find-cuda';
import type { Program, Runner } from './program';

const BACKEND = 'tensorflow';

/**
 * Runs the function itself on tfjs-node-gpu, with no tracing. That package brings a TensorFlow.js of
 * its own, which shares its engine and kernels with ours through a global.
 */
export async function openOnCuda(
  { inputs: specs, state: initial = {}, compute }: Program,
  path: string,
): Promise<Runner> {
  loadTensorFlow(createRequire(import.meta.url), path);
  await tf.setBackend(BACKEND);
  const state = new Map<string, tf.Tensor>();
  const keep = (name: string, tensor: tf.Tensor) => {
    state.get(name)?.dispose();
    state.set(name, tensor);
  };
  const write: Runner['write'] = (name, data) => keep(name, tf.tensor(data, initial[name]!.shape));
  for (const [name, { data }] of Object.entries(initial)) write(name, data);

  return {
    async run(inputs) {
      const computed = tf.tidy(() => {
        const fed = Object.entries(specs).map(
          ([name, { shape, dtype }]) => [name, tf.tensor(inputs[name]!, shape, dtype)] as const,
        );
        return compute(Object.fromEntries([...state, ...fed]));
      });
      const results: Record<string, Float32Array> = {};
      for (const [name, tensor] of Object.entries(computed)) {
        if (state.has(name)) keep(name, tensor);
        else results[name] = await tensor.data<'float32'>();
      }
      tf.dispose(Object.keys(results).map((name) => computed[name]!));
      return results;
    },
    read: (name) => state.get(name)!.data<'float32'>(),
    write,
    close: () => Promise.resolve(tf.dispose([...state.values()])),
  };
}
