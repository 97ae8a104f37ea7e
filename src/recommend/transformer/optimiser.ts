import * as tf from '@tensorflow/tfjs-core';
import type { Tensor } from '@tensorflow/tfjs-core';
import { floats } from '../../engine/program';

const [BETA1, BETA2, EPSILON] = [0.9, 0.999, 1e-6];
const LARGEST_NORM = 5;

export const OPTIMISER_INPUTS = { stride: floats(), shrink: floats() };

/** The inputs for step number `step`, counted from 1. They carry Adam's bias corrections. */
export function optimiserInputs(step: number, rate: number, decay: number) {
  const first = (1 - BETA1) / (1 - BETA1 ** step);
  const second = (1 - BETA2) / (1 - BETA2 ** step);
  return {
    stride: Float32Array.of((rate * first) / Math.sqrt(second)),
    shrink: Float32Array.of(rate * decay),
  };
}

/**
 * AdamW (Loshchilov and Hutter 2019) on a clipped gradient. The moments are kept without their
 * factors of 1 − β, which `stride` holds. `decays` is 1 for each row that decays and 0 otherwise.
 */
export function adamW(inputs: Record<string, Tensor>, gradient: Tensor, decays: Tensor) {
  const norm = tf.sqrt(tf.sum(tf.mul(gradient, gradient)));
  const clipped = tf.mul(gradient, tf.div(LARGEST_NORM, tf.maximum(norm, LARGEST_NORM)));
  const momentum = tf.add(tf.mul(inputs.momentum!, BETA1), clipped);
  const variance = tf.add(tf.mul(inputs.variance!, BETA2), tf.mul(clipped, clipped));
  const move = tf.mul(tf.div(momentum, tf.add(tf.sqrt(variance), EPSILON)), inputs.stride!);
  const kept = tf.mul(inputs.weights!, tf.sub(1, tf.mul(decays, inputs.shrink!)));
  return { weights: tf.sub(kept, move), momentum, variance };
}
