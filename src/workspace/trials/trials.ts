import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { z } from 'zod';
import { UserError } from '../../base/errors';
import type { Task } from '../../base/task';
import type { Folder } from '../folder';
import { readSettings, validated } from '../settings';
import type { Site, TrialKind, Where } from './contract';
import { Processes } from './processes';
import { slurmSchema } from './settings';
import { SlurmRun } from './slurm';

/** Each process holds its own copy of the data. */
const USUAL_MOST_PROCESSES = 8;
const USUAL_SLURM_TASKS = 50;

const whereSchema = z.object({
  on: z.enum(['local', 'slurm']).default('local'),
  workers: z.int().min(1).max(1000).optional(),
});

export type RunTrial<I, O> = (input: I, report?: Task['report']) => Promise<O>;

/**
 * Hands `use` a function that runs a trial, and stops whatever is still running when it returns.
 * Ask for many trials at once: they share the workers, or a job array. Callers keep the results.
 * `identity` is what a restarted run has in common with this one, to find its jobs in the queue.
 */
export async function withTrials<I, O, T>(
  folder: Folder,
  kind: TrialKind<I, O>,
  where: Where,
  identity: unknown,
  task: Task,
  use: (run: RunTrial<I, O>) => Promise<T>,
): Promise<T> {
  const { on, workers } = validated(whereSchema, where, 'The request');
  if (where.slurm && on !== 'slurm') {
    throw new UserError('Slurm settings were given for a local run. Add --on slurm.');
  }
  const ending = new AbortController();
  const signal = AbortSignal.any([task.signal, ending.signal]);
  setMaxListeners(0, signal);

  let site: Site;
  if (on === 'slurm') {
    if (process.platform === 'win32') {
      throw new UserError("Slurm does not run on Windows. Run this on the cluster's login node.");
    }
    const asked = { ...(await readSettings(folder)).slurm, ...where.slurm };
    const settings = validated(slurmSchema, asked, 'The Slurm settings');
    const plan = { kind: kind.name, identity, settings, tasks: workers ?? USUAL_SLURM_TASKS };
    site = new SlurmRun(folder, plan, { signal, report: task.report });
  } else {
    const usual = kind.usesEveryCore ? 1 : Math.min(availableParallelism(), USUAL_MOST_PROCESSES);
    const size = workers ?? usual;
    site = size > 1 ? new Processes(folder, kind.name, size, signal) : here(folder, kind, signal);
  }

  let succeeded = false;
  try {
    const result = await use((input, report = () => undefined) => {
      return site.run(input, report) as Promise<O>;
    });
    succeeded = true;
    return result;
  } finally {
    ending.abort();
    await site.close(succeeded);
  }
}

/** One trial after another, in this process. */
function here<I, O>(folder: Folder, kind: TrialKind<I, O>, signal: AbortSignal): Site {
  const inTurn = pLimit(1);
  return {
    run: (input, report) =>
      inTurn(() => {
        signal.throwIfAborted();
        return kind.perform(folder, input as I, { signal, report });
      }),
    close: () => inTurn(() => undefined),
  };
}
