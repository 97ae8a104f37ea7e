import * as tf from '@tensorflow/tfjs-core';
import { STANDARDISE } from './standardise';
import type { Attributes, GraphBuilder } from './graph';

/** A tensor while tracing. It is the graph's `value`, seen in another shape if `held` differs. */
export interface Traced {
  value: string;
  held: number[];
  shape: number[];
  dtype: tf.DataType;
}

/** The inputs and attributes that TensorFlow.js passes, of which each kernel reads a few. */
export type Arguments = Record<
  'x' | 'a' | 'b' | 'logits' | 'indices' | 'updates' | 'bias',
  Traced
> & {
  all: Traced[];
  axis: number;
  keepDims: boolean;
  shape: number[];
  perm: number[];
  begin: number[];
  size: number[];
  numOrSizeSplits: number | number[];
  transposeA: boolean;
  transposeB: boolean;
  batchDims: number;
  activation: string;
  epsilon: number;
};

export type Kernel = (graph: GraphBuilder, args: Arguments) => Traced | Traced[];

const { assertAndGetBroadcastShape, expandShapeToKeepDim, prepareSplitSize } = tf.backend_util;
const { arraysEqual, inferFromImplicitShape, parseAxisParam, sizeFromShape } = tf.util;

export function traced(value: string, shape: number[], dtype: tf.DataType = 'float32'): Traced {
  return { value, held: shape, shape, dtype };
}

/** The name of the tensor in its own shape. A reshape becomes a node only here, when it is used. */
export function valueOf(graph: GraphBuilder, { value, held, shape }: Traced): string {
  return arraysEqual(held, shape) ? value : graph.add('Reshape', [value, graph.list(shape)]);
}

function apply(
  graph: GraphBuilder,
  operation: string,
  inputs: (Traced | string)[],
  shape: number[],
  attributes?: Attributes,
): Traced {
  const values = inputs.map((input) => (typeof input === 'string' ? input : valueOf(graph, input)));
  const dtype = inputs.find((input) => typeof input !== 'string')?.dtype;
  return traced(graph.add(operation, values, attributes), shape, dtype);
}

const unary =
  (operation: string): Kernel =>
  (graph, { x }) =>
    apply(graph, operation, [x], x.shape);

const binary =
  (operation: string): Kernel =>
  (graph, { a, b }) =>
    apply(graph, operation, [a, b], assertAndGetBroadcastShape(a.shape, b.shape));

const reduction =
  (operation: string): Kernel =>
  (graph, { x, axis, keepDims }) => {
    const axes = parseAxisParam(axis, x.shape);
    const rest = x.shape.filter((_, i) => !axes.includes(i));
    const shape = keepDims ? expandShapeToKeepDim(rest, axes) : rest;
    return apply(graph, operation, [x, graph.list(axes)], shape, { keepdims: keepDims ? 1 : 0 });
  };

function transpose(graph: GraphBuilder, x: Traced, perm: number[]): Traced {
  const shape = perm.map((axis) => x.shape[axis]!);
  return apply(graph, 'Transpose', [x], shape, { perm });
}

/** The two matrices of a fused product, which TensorFlow.js passes as batches of one. */
export function factorsOf({ a, b, activation }: Arguments): [Traced, Traced] {
  const plain = activation === 'linear' && a.shape[0] === 1 && b.shape[0] === 1;
  insist(plain, 'a fused product with an activation or a batch');
  return [
    { ...a, shape: a.shape.slice(1) },
    { ...b, shape: b.shape.slice(1) },
  ];
}

function gemm(graph: GraphBuilder, args: Arguments, inputs: [Traced, Traced, ...Traced[]]): Traced {
  const [a, b] = inputs;
  const [transA, transB] = [Number(args.transposeA), Number(args.transposeB)];
  const shape = [a.shape[transA]!, b.shape[1 - transB]!];
  return apply(graph, 'Gemm', inputs, shape, { transA, transB });
}

/** WebGPU promises a shader only 8 buffers, so a split into many parts is done in rounds. */
export function split(graph: GraphBuilder, x: Traced, sizes: number[], axis: number): Traced[] {
  if (sizes.length === 1) return [x];
  const groups: number[][] = [];
  const most = sizes.length > 7 ? Math.max(7, Math.ceil(sizes.length / 7)) : 1;
  for (let at = 0; at < sizes.length; at += most) groups.push(sizes.slice(at, at + most));
  const totals = groups.map((group) => group.reduce((sum, size) => sum + size));
  return graph
    .addWithOutputs(groups.length, 'Split', [valueOf(graph, x), graph.list(totals)], { axis })
    .map((value, i) => traced(value, x.shape.with(axis, totals[i]!), x.dtype))
    .flatMap((part, i) => split(graph, part, groups[i]!, axis));
}

function insist(condition: boolean, what: string): void {
  if (!condition) throw new Error(`The engine cannot trace ${what}.`);
}

/** Each TensorFlow.js kernel that can be traced, as ONNX operations. */
export const KERNELS: Record<string, Kernel> = {
  Add: binary('Add'),
  Sub: binary('Sub'),
  Multiply: binary('Mul'),
  RealDiv: binary('Div'),
  Maximum: binary('Max'),
  Log: unary('Log'),
  Sqrt: unary('Sqrt'),
  Sigmoid: unary('Sigmoid'),
  Sum: reduction('ReduceSum'),
  Identity: (_, { x }) => x,
  Reshape: (_, { x, shape }) => ({
    ...x,
    shape: inferFromImplicitShape(shape, sizeFromShape(x.shape)),
  }),
  Transpose: (graph, { x, perm }) => transpose(graph, x, perm),
  Softmax: (graph, { logits }) => apply(graph, 'Softmax', [logits], logits.shape, { axis: -1 }),

  Slice(graph, { x, begin, size }) {
    const [starts, shape] = tf.slice_util.parseSliceParams(x as never, begin, size);
    const ends = starts!.map((start, axis) => start + shape![axis]!);
    return apply(graph, 'Slice', [x, graph.list(starts!), graph.list(ends)], shape!);
  },
  Concat(graph, { all, axis: given }) {
    const axis = parseAxisParam(given, all[0]!.shape)[0]!;
    const length = all.reduce((sum, part) => sum + part.shape[axis]!, 0);
    return apply(graph, 'Concat', all, all[0]!.shape.with(axis, length), { axis });
  },
  SplitV(graph, { x, numOrSizeSplits, axis: given }) {
    const axis = parseAxisParam(given, x.shape)[0]!;
    return split(graph, x, prepareSplitSize({ ...x, dataId: x }, numOrSizeSplits, axis), axis);
  },
  GatherV2(graph, { x, indices, axis, batchDims }) {
    insist(axis === 0 && batchDims === 0, 'gathering along any axis but the first');
    return apply(graph, 'Gather', [x, indices], [...indices.shape, ...x.shape.slice(1)]);
  },
  ScatterNd(graph, { indices, updates, shape }) {
    insist(shape.length === 2 && indices.shape[1] === 1, 'scattering anything but rows');
    const zeros = graph.constant(shape, new Float32Array(sizeFromShape(shape)));
    // Not ScatterND: on the CPU, its threads lose updates where indices repeat.
    const spread = graph.add('Expand', [valueOf(graph, indices), graph.list(updates.shape)]);
    return apply(graph, 'ScatterElements', [zeros, spread, updates], shape, { reduction: 'add' });
  },

  BatchMatMul(graph, args) {
    if (args.a.shape.length === 2 && args.b.shape.length === 2)
      return gemm(graph, args, [args.a, args.b]);
    // The CPU provider folds such a transposition into the product.
    const turned = (x: Traced, turn: boolean) => {
      const rank = x.shape.length;
      return turn
        ? transpose(graph, x, [...x.shape.keys()].toSpliced(-2, 2, rank - 1, rank - 2))
        : x;
    };
    const [a, b] = [turned(args.a, args.transposeA), turned(args.b, args.transposeB)];
    const batch = assertAndGetBroadcastShape(a.shape.slice(0, -2), b.shape.slice(0, -2));
    return apply(graph, 'MatMul', [a, b], [...batch, a.shape.at(-2)!, b.shape.at(-1)!]);
  },
  _FusedMatMul: (graph, args) => gemm(graph, args, [...factorsOf(args), args.bias]),
  [STANDARDISE](graph, { x, epsilon }) {
    const width = x.shape.at(-1)!;
    const inputs = [valueOf(graph, x), graph.constant([width], new Float32Array(width).fill(1))];
    const attributes = { axis: -1, epsilon: { float: epsilon } };
    const [y, , scale] = graph.addWithOutputs(3, 'LayerNormalization', inputs, attributes);
    return [traced(y!, x.shape), traced(scale!, x.shape.with(-1, 1))];
  },
};
