import { cpus } from 'node:os';
import { findCuda } from './find-cuda';
import { findGpu } from './find-gpu';
import type { EngineName } from './names';
import { hasWebGpu } from './runtime';

/** What an engine would run on, or why it cannot run. */
export interface EngineState {
  engine: EngineName;
  /** Absent if it cannot run. */
  device?: string;
  /** What keeps it from using a GPU, as a sentence, and what to do about that. */
  fault?: string;
  cure?: string;
  /** For `cuda`: the package to load. */
  path?: string;
}

export function processorName(): string {
  return cpus()[0]?.model.trim() ?? 'CPU';
}

export async function surveyEngine(engine: EngineName, signal: AbortSignal): Promise<EngineState> {
  switch (engine) {
    case 'cpu':
      return { engine, device: processorName() };
    case 'gpu':
      return { engine, ...(await webGpuState(signal)) };
    case 'cuda':
      return { engine, ...(await cudaState(signal)) };
  }
}

async function webGpuState(signal: AbortSignal): Promise<Omit<EngineState, 'engine'>> {
  if (!hasWebGpu()) {
    const fault = 'On Intel Macs, and on Linux on Arm, ONNX Runtime cannot use a GPU.';
    return { fault, cure: 'A GPU needs another machine.' };
  }
  const gpu = await findGpu(signal);
  const cure = 'Update the graphics driver; on Linux, install its Vulkan part.';
  if (!gpu) return { fault: 'No GPU that WebGPU can use was found.', cure };
  if (!gpu.software) return { device: gpu.name };
  return { device: gpu.name, fault: `The only GPU, ${gpu.name}, is imitated in software.`, cure };
}

async function cudaState(signal: AbortSignal): Promise<Omit<EngineState, 'engine'>> {
  const cuda = await findCuda(signal);
  const cure = 'Run "sequitur install-cuda", or "Install the CUDA Engine" in the editor.';
  switch (cuda.state) {
    case 'missing':
      return { fault: 'The CUDA engine is not installed.', cure };
    case 'broken':
      return { fault: `TensorFlow does not load: ${cuda.cause.replace(/\.$/, '')}.`, cure };
    case 'ready':
      return cuda.onGpu
        ? { device: 'an NVIDIA GPU', path: cuda.path }
        : {
            device: processorName(),
            path: cuda.path,
            fault: 'TensorFlow finds no GPU, and so uses the processor.',
            cure: 'It needs an NVIDIA card, CUDA 11.2 and cuDNN 8. The gpu engine needs neither library.',
          };
  }
}
