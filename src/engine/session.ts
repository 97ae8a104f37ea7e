import type { InferenceSession, Tensor } from 'onnxruntime-node';
import { type Graph, GraphBuilder } from './graph';
import { encodeOnnx } from './onnx';
import { type Data, floats, type Program, type Runner } from './program';
import { runtime } from './runtime';

type Provider = 'cpu' | 'gpu';

const ERRORS_ONLY = 3;
/** A Slurm task has only some of its node's cores. 0 means all. */
const ALLOTTED_CORES = Number(process.env.SLURM_CPUS_PER_TASK) || 0;

const OPTIONS: Record<Provider, InferenceSession.SessionOptions> = {
  cpu: {
    executionProviders: ['cpu'],
    extra: {
      session: {
        // A softmax yields many denormal numbers, which some processors handle very slowly.
        set_denormal_as_zero: '1',
        // Threads that spin for long gain nothing on an idle machine, and lose much on a busy one.
        intra_op: { spin_duration_us: '50' },
      },
    },
  },
  gpu: { executionProviders: ['webgpu'] },
};

/** Runs a graph on onnxruntime. On the GPU, the state never leaves the card unless it is read. */
export async function openSession(
  graph: Graph,
  initial: Program['state'] = {},
  engine: Provider,
  threads = ALLOTTED_CORES,
): Promise<Runner> {
  const outputs = Object.entries(graph.outputs);
  const onCard = outputs
    .filter(([name]) => engine === 'gpu' && name in initial)
    .map(([, { value }]) => [value, 'gpu-buffer'] as const);
  const session = await runtime.InferenceSession.create(encodeOnnx(graph), {
    ...OPTIONS[engine],
    intraOpNumThreads: threads,
    logSeverityLevel: ERRORS_ONLY,
    ...(onCard.length > 0 && { preferredOutputLocation: Object.fromEntries(onCard) }),
  });

  const state = new Map<string, Tensor>();
  const keep = (name: string, tensor: Tensor) => {
    state.get(name)?.dispose();
    state.set(name, tensor);
  };
  const tensorOf = (name: string, data: Data) =>
    new runtime.Tensor(data, graph.inputs[name]!.shape);
  for (const [name, { data }] of Object.entries(initial)) keep(name, tensorOf(name, data));
  const copiers = new Map<string, InferenceSession>();

  return {
    async run(inputs) {
      const feeds = Object.fromEntries(state);
      for (const [name, data] of Object.entries(inputs)) feeds[name] = tensorOf(name, data);
      const computed = await session.run(feeds);
      const results: Record<string, Float32Array> = {};
      for (const [name, { value }] of outputs) {
        if (state.has(name)) keep(name, computed[value]!);
        else results[name] = computed[value]!.data as Float32Array;
      }
      return results;
    },
    async read(name) {
      const tensor = state.get(name)!;
      if (tensor.location === 'cpu') return tensor.data as Float32Array;
      // In Node, `tensor.getData()` aborts the process. A graph that copies its input does the job.
      const copier = copiers.get(name) ?? (await openCopier([...tensor.dims]));
      copiers.set(name, copier);
      return Object.values(await copier.run({ x: tensor }))[0]!.data as Float32Array;
    },
    write: (name, data) => keep(name, tensorOf(name, data)),
    async close() {
      for (const tensor of state.values()) tensor.dispose();
      await Promise.all([session, ...copiers.values()].map((one) => one.release()));
    },
  };
}

/** The smallest graph there is: `x` times 1. */
export function copyingGraph(shape: number[]): Graph {
  const builder = new GraphBuilder();
  const value = builder.add('Mul', ['x', builder.constant([], Float32Array.of(1))]);
  return builder.finish({ x: floats(...shape) }, { copy: { ...floats(...shape), value } });
}

function openCopier(shape: number[]): Promise<InferenceSession> {
  const graph = copyingGraph(shape);
  return runtime.InferenceSession.create(encodeOnnx(graph), {
    ...OPTIONS.gpu,
    logSeverityLevel: ERRORS_ONLY,
    preferredOutputLocation: { [graph.outputs.copy!.value]: 'cpu' },
  });
}
