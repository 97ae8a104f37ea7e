import * as tf from '@tensorflow/tfjs-core';

export const STANDARDISE = 'Standardise';

/**
 * Shifts and scales the last axis to mean 0 and variance 1, and returns the factor too.
 * TensorFlow.js has no kernel for this, but ONNX does, so a trace gets one node instead of eight.
 */
export function standardise(x: tf.Tensor, epsilon: number): [y: tf.Tensor, factor: tf.Tensor] {
  if (tf.getKernelsForBackend(tf.getBackend()).some((one) => one.kernelName === STANDARDISE)) {
    return tf.engine().runKernel<[tf.Tensor, tf.Tensor]>(STANDARDISE, { x }, { epsilon });
  }
  const centred = tf.sub(x, tf.mean(x, -1, true));
  const factor = tf.rsqrt(tf.add(tf.mean(tf.square(centred), -1, true), epsilon));
  return [tf.mul(centred, factor), factor];
}
