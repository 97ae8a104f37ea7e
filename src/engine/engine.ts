import { cpus } from 'node:os';
import { messageOf, UserError } from '../base/errors';
import { checkpoint, isCancellation, type Task } from '../base/task';
import { findGpu } from './find-gpu';
import type { EngineChoice, EngineName } from './names';
import type { Data, Program, Runner } from './program';
import { openSession } from './session';
import { trace } from './trace';

export interface Started {
  runner: Runner;
  engine: EngineName;
  device: string;
  /** Why that engine, as a sentence. */
  why: string;
}

const ASKED = 'It was asked for.';

export function runOnCpu(program: Program): Promise<Runner> {
  return openSession(trace(program), program.state, 'cpu');
}

/** Readies a program on the chosen engine. `auto` first times copies of it on `sample`. */
export async function startEngine(
  choice: EngineChoice,
  program: Program,
  sample: Record<string, Data>,
  task: Task,
): Promise<Started> {
  await checkpoint(task, 'Getting ready to train');
  const graph = trace(program);
  const open = (engine: EngineName) => openSession(graph, program.state, engine);
  const start = async (engine: EngineName, device: string, why: string) => {
    return { runner: await open(engine), engine, device, why };
  };
  const onCpu = (why: string) => start('cpu', cpus()[0]?.model.trim() ?? 'CPU', why);
  if (choice === 'cpu') return onCpu(ASKED);

  const gpu = await findGpu(task.signal);
  if (choice === 'gpu') {
    if (gpu) return start('gpu', gpu.name, ASKED);
    throw new UserError(
      'No GPU that WebGPU can use was found. Update the graphics driver, or choose the cpu engine.',
    );
  }
  if (!gpu) return onCpu('No GPU that WebGPU can use was found.');
  if (gpu.software) return onCpu(`The only GPU, ${gpu.name}, is imitated in software.`);

  const onProcessor = await timeStep(await open('cpu'), sample, task);
  let onCard: number;
  try {
    onCard = await timeStep(await open('gpu'), sample, task, onProcessor);
  } catch (error) {
    if (isCancellation(error)) throw error;
    return onCpu(`The GPU could not run a step: ${messageOf(error).split('\n')[0]!}`);
  }
  const why = `A step took ${onCard.toFixed(0)} ms on the GPU and ${onProcessor.toFixed(0)} ms on the CPU.`;
  return onCard < onProcessor ? start('gpu', gpu.name, why) : onCpu(why);
}

/** The best of a few runs after the first, which compiles. Stops early if far behind `rival`. */
async function timeStep(
  runner: Runner,
  sample: Record<string, Data>,
  task: Task,
  rival = Infinity,
) {
  try {
    await runner.run(sample);
    let best = Infinity;
    for (let i = 0; i < 3; i++) {
      await checkpoint(task, 'Finding the faster of the CPU and the GPU');
      const start = performance.now();
      await runner.run(sample);
      best = Math.min(best, performance.now() - start);
      if (best > 3 * rival) break;
    }
    return best;
  } finally {
    await runner.close();
  }
}
