import { createRequire } from 'node:module';
import { encodeOnnx } from './onnx';
import { probe } from './probe';
import { copyingGraph } from './session';

export interface Gpu {
  name: string;
  /** It is a program that imitates a GPU on the processor. */
  software: boolean;
}

const PATIENCE_MS = 20_000;

/** Opens a WebGPU session. It uses the native module directly, to work from a bundle too. */
const PROBE = `
  const binding = require(process.argv[1]);
  const model = Buffer.from(process.argv[2], 'base64');
  binding.initOrtOnce(3, class {}, true);
  new binding.InferenceSession().loadModel(model.buffer, model.byteOffset, model.length, {
    executionProviders: ['webgpu'],
  });
`;

/**
 * The adapter that WebGPU would use, if there is one. It is tried in a process of its own, because
 * drivers write to standard error, and a broken one may hang or crash.
 */
export async function findGpu(signal: AbortSignal): Promise<Gpu | undefined> {
  const loaded = Object.keys(createRequire(process.execPath).cache);
  const binding = loaded.find((path) => /onnxruntime_binding.*\.node$/.test(path));
  if (!binding) throw new Error("onnxruntime's native module is not loaded.");
  const model = Buffer.from(encodeOnnx(copyingGraph([1]))).toString('base64');
  const environment = { VK_LOADER_DEBUG: 'driver' };
  const printed = await probe(
    { script: PROBE, args: [binding, model], environment, patienceMs: PATIENCE_MS },
    signal,
  );
  if (!printed) return undefined;
  // onnxruntime does not name its adapter. Vulkan's loader does; Metal and Direct3D do not.
  const name = /Using "(.+)" with driver/.exec(printed.stderr)?.[1] ?? 'WebGPU adapter';
  return { name, software: /swiftshader|llvmpipe|lavapipe/i.test(name) };
}
