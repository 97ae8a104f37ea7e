import * as tf from '@tensorflow/tfjs-core';
import type { GraphBuilder } from './graph';
import { split, traced, type Traced } from './kernels';

/**
 * ONNX Runtime gives a workgroup to each row of a softmax or a sum, and to each product of a batch.
 * Past this many it launches a square of them, and those left over write into other tensors.
 */
const LARGEST_LAUNCH = 65_535;

/**
 * Applies an operation that works on the last `axes` axes to no more of them at a time than is safe.
 * The inputs must agree in the axes before those.
 */
export function inSafeLaunches(
  graph: GraphBuilder,
  inputs: Traced[],
  axes: number,
  operation: (...inputs: Traced[]) => Traced | Traced[],
): Traced {
  const outer = inputs[0]!.shape.slice(0, -axes);
  const count = tf.util.sizeFromShape(outer);
  if (count <= LARGEST_LAUNCH) return operation(...inputs) as Traced;

  const sizes = Array.from({ length: Math.ceil(count / LARGEST_LAUNCH) }, (_, launch) =>
    Math.min(LARGEST_LAUNCH, count - launch * LARGEST_LAUNCH),
  );
  const parts = inputs.map((x) =>
    split(graph, { ...x, shape: [count, ...x.shape.slice(-axes)] }, sizes, 0),
  );
  const results = sizes.map((_, i) => operation(...parts.map((of) => of[i]!)) as Traced);
  const values = results.map(({ value }) => value);
  const inner = results[0]!.shape.slice(1);
  const joined = traced(graph.add('Concat', values, { axis: 0 }), [count, ...inner]);
  return { ...joined, shape: [...outer, ...inner] };
}
