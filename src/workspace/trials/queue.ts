/** Slurm's own commands. They are given lists of arguments, and never go through a shell. */
import { execFile, type ExecFileException } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pRetry from 'p-retry';
import { codeOf, messageOf, UserError } from '../../base/errors';
import { replaceFile } from '../disk';
import type { Batch } from './batch';
import type { SlurmSettings } from './settings';

/** The same for every job: the command comes as the script's arguments. */
const SCRIPT = '#!/bin/sh\nexec "$@"\n';
const BUSY = /timed out|temporarily|unable to contact|try again/i;
const PATIENCE_MS = 10 * 60_000;
/** Slurm saves a job's environment in its spool, and trials need no secret. */
const SECRET = /KEY|TOKEN|SECRET|PASSW|CREDENTIAL|PROXY/i;

export interface QueuedTask {
  batch: string;
  task: number;
  running: boolean;
  /** Why it waits, in Slurm's word. */
  reason: string;
}

/** The user's jobs of one name. A name outlives a crash between `sbatch` and noting its answer. */
export class Queue {
  constructor(
    private readonly name: string,
    private readonly signal: AbortSignal,
  ) {}

  async submit(batch: Batch, tasks: number, settings: SlurmSettings, command: string[]) {
    const { partition, account, qos, time, gpus, gpuType, cpus, memory } = settings;
    const options = {
      'job-name': this.name,
      comment: batch.name,
      array: `0-${tasks - 1}`,
      chdir: batch.path,
      // In a pattern, "%" is written twice.
      output: join(batch.path.replaceAll('%', '%%'), '%a.log'),
      export: 'ALL',
      partition,
      account,
      qos,
      time,
      gres: gpus ? ['gpu', gpuType, gpus].filter(Boolean).join(':') : undefined,
      'cpus-per-task': cpus,
      mem: memory,
    };
    const flags = Object.entries(options).flatMap(([flag, value]) =>
      value === undefined ? [] : `--${flag}=${value}`,
    );
    const script = join(batch.path, 'task.sh');
    await replaceFile(script, SCRIPT);
    // Never interrupted: its job could otherwise arrive after the cancel.
    await this.patiently(() => call('sbatch', [...flags, script, ...command]));
  }

  async tasks(): Promise<QueuedTask[]> {
    const flags = ['--me', '--all', '--noheader', '--array', '--format=%k|%K|%T|%r'];
    const ask = () => call('squeue', [...flags, `--name=${this.name}`], this.signal);
    const listing = await this.patiently(ask, this.signal);
    return listing
      .split('\n')
      .filter(Boolean)
      .map((line) => {
        const [batch = '', task, state, reason = ''] = line.split('|');
        return { batch, task: Number(task), running: state !== 'PENDING', reason };
      });
  }

  async cancel(): Promise<void> {
    await call('scancel', [`--user=${process.getuid!()}`, `--name=${this.name}`]).catch(
      (error: unknown) => {
        throw new UserError(`${messageOf(error)} To end the jobs, run: scancel -n ${this.name}`);
      },
    );
  }

  /** A busy controller fails to answer now and then. */
  private patiently(act: () => Promise<string>, signal?: AbortSignal): Promise<string> {
    return pRetry(act, {
      signal,
      retries: 30,
      maxTimeout: 30_000,
      maxRetryTime: PATIENCE_MS,
      shouldRetry: ({ message }) => !this.signal.aborted && BUSY.test(message),
    });
  }
}

async function call(program: string, args: string[], signal?: AbortSignal): Promise<string> {
  // A user's own defaults for squeue and scancel would hide some of our jobs.
  const kept = Object.entries(process.env).filter(
    ([name]) => !SECRET.test(name) && !/^(SQUEUE|SCANCEL)_/.test(name),
  );
  try {
    const options = { env: Object.fromEntries(kept), signal, maxBuffer: 2 ** 26 };
    return (await promisify(execFile)(program, args, options)).stdout;
  } catch (error) {
    signal?.throwIfAborted();
    if (codeOf(error) === 'ENOENT') {
      throw new UserError(
        `Slurm's ${program} is not on the path. Run this on the cluster's login node, or run it locally.`,
      );
    }
    const said = (error as ExecFileException).stderr?.trim() || messageOf(error);
    const cause = said.replaceAll(`${program}: error: `, '').replace(/\.?\s*\n\s*/g, '; ');
    throw new UserError(`Slurm's ${program} failed: ${cause}.`);
  }
}
