import * as tf from '@tensorflow/tfjs-core';
import type { GraphBuilder } from './graph';
import { inSafeLaunches } from './gpu-launch';
import { type Arguments, type Kernel, KERNELS, traced, type Traced, valueOf } from './kernels';

const {
  Add: add,
  BatchMatMul: product,
  Multiply: multiply,
  Softmax: softmax,
  Sub: subtract,
  Sum: sum,
} = KERNELS as Record<'Add' | 'BatchMatMul' | 'Multiply' | 'Softmax' | 'Sub' | 'Sum', Kernel>;

const { arraysEqual } = tf.util;

/**
 * Starting a node on a card takes time however small it is, so most of these do the work of two in
 * one. The node that was taken in is dropped, unless something else needs it.
 */
export const GPU_KERNELS: Record<string, Kernel> = {
  ...KERNELS,

  Add: (graph, args) =>
    productPlus(graph, args.a, args.b, 1) ??
    productPlus(graph, args.b, args.a, 1) ??
    normWithBias(graph, args) ??
    add(graph, args),

  Sub: (graph, args) => productPlus(graph, args.a, args.b, -1) ?? subtract(graph, args),

  Multiply: (graph, args) => normWithGain(graph, args) ?? multiply(graph, args),

  BatchMatMul(graph, args) {
    const result = inSafeLaunches(graph, [args.a, args.b], 2, (a, b) =>
      product(graph, { ...args, a, b }),
    );
    return scaledProduct(graph, result) ?? result;
  },

  Softmax: (graph, args) =>
    inSafeLaunches(graph, [args.logits], 1, (logits) => softmax(graph, { ...args, logits })),

  Sum: (graph, args) =>
    args.axis === -1 && args.keepDims
      ? inSafeLaunches(graph, [args.x], 1, (x) => sum(graph, { ...args, x }))
      : sum(graph, args),
};

/** `x`, if it is a product whose right factor has a scalar that can become its own. */
function scaledProduct(graph: GraphBuilder, x: Traced): Traced | undefined {
  const gemm = graph.makerOf(x.value, 'Gemm');
  const scaling = gemm && graph.makerOf(gemm.inputs[1]!, 'Mul');
  const alpha = scaling && graph.scalarOf(scaling.inputs[1]!);
  if (!gemm || !scaling || alpha === undefined) return undefined;
  const inputs = gemm.inputs.with(1, scaling.inputs[0]!);
  const attributes = { ...gemm.attributes, alpha: { float: alpha } };
  return traced(graph.add('Gemm', inputs, attributes), x.shape);
}

/** `x + sign · y`, if `x` is a plain product. */
function productPlus(graph: GraphBuilder, x: Traced, y: Traced, sign: number): Traced | undefined {
  const gemm = graph.makerOf(valueOf(graph, x), 'Gemm');
  if (gemm?.inputs.length !== 2 || !arraysEqual(x.shape, y.shape)) return undefined;
  const attributes = { ...gemm.attributes, beta: { float: sign } };
  return traced(graph.add('Gemm', [...gemm.inputs, valueOf(graph, y)], attributes), x.shape);
}

/** The normalisation that made `a`, if it has no bias yet and `b` is one row of `a`'s width. */
function normBefore(graph: GraphBuilder, { a, b }: Arguments) {
  const norm = graph.makerOf(valueOf(graph, a), 'LayerNormalization');
  const isRow = a.shape.length === 2 && arraysEqual(b.shape, a.shape.with(0, 1));
  return isRow && norm?.inputs.length === 2 ? norm : undefined;
}

function normWithGain(graph: GraphBuilder, args: Arguments): Traced | undefined {
  const norm = normBefore(graph, args);
  // Only `standardise`, whose gain is 1, asks for more outputs than the first.
  if (!norm || norm.outputs.length === 1) return undefined;
  const inputs = norm.inputs.with(1, valueOf(graph, args.b));
  return traced(graph.add(norm.operation, inputs, norm.attributes), args.a.shape);
}

function normWithBias(graph: GraphBuilder, args: Arguments): Traced | undefined {
  const norm = normBefore(graph, args);
  if (!norm) return undefined;
  const inputs = [...norm.inputs, valueOf(graph, args.b)];
  return traced(graph.add(norm.operation, inputs, norm.attributes), args.a.shape);
}
