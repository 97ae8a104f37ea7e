import * as tf from '@tensorflow/tfjs-core';
import type { GraphBuilder } from './graph';
import { split, traced, type Traced } from './kernels';

/**
 * ONNX Runtime gives each row of a softmax or a sum a workgroup. Past this many it launches a square
 * of them, and those left over write beyond the result, into other tensors.
 */
const MOST_ROWS = 65_535;

/** Applies an operation along the last axis, to no more rows at a time than is safe. */
export function byRows(graph: GraphBuilder, x: Traced, operation: (x: Traced) => Traced): Traced {
  const rows = tf.util.sizeFromShape(x.shape.slice(0, -1));
  if (rows <= MOST_ROWS) return operation(x);
  const sizes = Array.from({ length: Math.ceil(rows / MOST_ROWS) }, (_, part) =>
    Math.min(MOST_ROWS, rows - part * MOST_ROWS),
  );
  const parts = split(graph, { ...x, shape: [rows, x.shape.at(-1)!] }, sizes, 0).map(operation);
  const values = parts.map(({ value }) => value);
  const width = parts[0]!.shape[1]!;
  const whole = traced(graph.add('Concat', values, { axis: 0 }), [rows, width]);
  return { ...whole, shape: x.shape.with(-1, width) };
}
