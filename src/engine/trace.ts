import * as tf from '@tensorflow/tfjs-core';
import { CPU_KERNELS } from './cpu-kernels';
import { GPU_KERNELS } from './gpu-kernels';
import { type Graph, GraphBuilder } from './graph';
import { type Arguments, KERNELS, traced, type Traced, valueOf } from './kernels';
import { type Data, floats, type Program, type TensorSpec } from './program';

const BACKEND = 'trace';

/** A backend that computes nothing. Its kernels add nodes to a graph; a `dataId` is a `Traced`. */
class Tracer extends tf.KernelBackend {
  graph = new GraphBuilder();
  kernels = KERNELS;

  override write(values: unknown, shape: number[], dtype: tf.DataType): Traced {
    return traced(this.graph.constant(shape, values as Data), shape, dtype);
  }
  override disposeData = () => true;
  override incRef = () => undefined;
  override refCount = () => 1;
  override numDataIds = () => 0;
  override floatPrecision = () => 32 as const;
  override dispose = () => undefined;
}

const tracer = new Tracer();
const infoOf = (one: Traced): tf.TensorInfo => ({ ...one, dataId: { ...one } });
const tracedOf = ({ dataId, shape }: tf.TensorInfo): Traced => ({ ...(dataId as Traced), shape });

tf.registerBackend(BACKEND, () => tracer, -1);
for (const kernelName of Object.keys(KERNELS)) {
  tf.registerKernel({
    kernelName,
    backendName: BACKEND,
    kernelFunc: ({ inputs, attrs }) => {
      const named = Object.entries(inputs).flatMap(([name, input]) =>
        input ? [[name, tracedOf(input)] as const] : [],
      );
      const args = { ...attrs, ...Object.fromEntries(named), all: named.map(([, one]) => one) };
      const result = tracer.kernels[kernelName]!(tracer.graph, args as Arguments);
      return Array.isArray(result) ? result.map(infoOf) : infoOf(result);
    },
  });
}

/** Runs the program once without data, and returns what it would have computed. */
export function trace({ inputs, state = {}, compute }: Program, target: 'cpu' | 'gpu'): Graph {
  tracer.kernels = target === 'cpu' ? CPU_KERNELS : GPU_KERNELS;
  const specs = { ...inputs, ...mapValues(state, ({ shape }) => floats(...shape)) };
  const graph = (tracer.graph = new GraphBuilder());
  const previous = tf.getBackend();
  // This takes effect at once, since the backend starts synchronously.
  void tf.setBackend(BACKEND);
  try {
    const tensors = mapValues(specs, ({ shape, dtype }, name) =>
      tf.engine().makeTensorFromTensorInfo(infoOf(traced(name, shape, dtype))),
    );
    const outputs = mapValues(compute(tensors), (tensor) => ({
      value: valueOf(graph, tracedOf(tensor)),
      shape: tensor.shape,
      dtype: tensor.dtype as TensorSpec['dtype'],
    }));
    return graph.finish(specs, outputs);
  } finally {
    tracer.graph = new GraphBuilder();
    if (previous) void tf.setBackend(previous);
  }
}

function mapValues<A, B>(record: Record<string, A>, f: (value: A, key: string) => B) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, f(value, key)]));
}
