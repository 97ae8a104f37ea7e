import { fork, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { UserError } from '../../base/errors';
import { unattended } from '../../base/task';
import type { WatchedTask } from '../models';
import type { Input, Operation, Output } from '../operations';
import type { Where } from '../trials/contract';
import type { Reply, Request } from './messages';

/** A job that has not stopped this long after a cancel is killed. Files are replaced whole, so that is safe. */
const GRACE_MS = 2000;
/** A job on Slurm must first reach the queue, which may be slow to answer. */
const SLURM_GRACE_MS = 60_000;

const OUT_OF_MEMORY = 'out of memory';

class ProcessStopped extends UserError {
  constructor(readonly reason: string) {
    const cure = reason === OUT_OF_MEMORY ? 'try a smaller library or dataset' : 'try again';
    super(`Sequitur's background process stopped (${reason}). Your files are intact; ${cure}.`);
  }
}

export interface Placement {
  /** The user's folder. */
  root: string;
  /** The product's own folder, which holds `dist/` and `media/`. */
  product: string;
  /** Added to the environment of each process as it starts. */
  environment?: () => NodeJS.ProcessEnv;
  /** Takes what a process prints. */
  log: (text: string) => void;
}

/** Performs a folder's operations in other processes, so that the caller is never blocked. */
export class WorkspaceClient {
  private worker?: Worker;
  private disposed = false;
  private readonly jobs = new Set<Worker>();

  constructor(private readonly placement: Placement) {}

  /** For quick operations: they share one process, which remembers what it has read. */
  ask<O extends Operation>(operation: O, input: Input<O>, task?: WatchedTask): Promise<Output<O>> {
    if (!this.worker?.alive) this.worker = new Worker(this.placement);
    return this.worker.perform(operation, input, task);
  }

  /** For long operations: each has a process of its own, so a crash or a cancel costs only that. */
  async run<O extends Operation>(operation: O, input: Input<O>, task = unattended as WatchedTask) {
    task.signal.throwIfAborted();
    const job = new Worker(this.placement);
    this.jobs.add(job);
    const grace = (input as Where | undefined)?.on === 'slurm' ? SLURM_GRACE_MS : GRACE_MS;
    const killSoon = () => setTimeout(() => job.end(), grace).unref();
    task.signal.addEventListener('abort', killSoon);
    try {
      return await job.perform(operation, input, task);
    } finally {
      task.signal.removeEventListener('abort', killSoon);
      this.jobs.delete(job);
      job.end();
    }
  }

  /** Trains as a job. If its process dies, as a GPU's driver can make it, the CPU takes over. */
  async train(request: Input<'train'>, task: WatchedTask): Promise<Output<'train'>> {
    try {
      return await this.run('train', request, task);
    } catch (error) {
      if (!(error instanceof ProcessStopped) || request.engine === 'cpu' || this.disposed)
        throw error;
      const cause = `The training process crashed (${error.reason}), so the run went on with the CPU.`;
      task.report({ message: cause });
      return this.run('train', { ...request, engine: 'cpu', cause }, task);
    }
  }

  dispose(): void {
    this.disposed = true;
    for (const worker of [this.worker, ...this.jobs]) worker?.end();
  }
}

class Worker {
  alive = true;
  private readonly child: ChildProcess;
  private readonly listeners = new Map<number, (reply: Reply | ProcessStopped) => void>();
  private lastId = 0;

  constructor({ root, product, environment, log }: Placement) {
    this.child = fork(join(product, 'dist/worker.js'), [root, join(product, 'media')], {
      // The editor's own flags, such as its debug port, must not be inherited.
      execArgv: [],
      env: { ...process.env, ...environment?.() },
      serialization: 'advanced',
      // `fork` hands this on to `spawn`, though its type does not list it.
      ...{ windowsHide: true },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    let cause: string | undefined;
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.on('data', (data: Buffer) => {
        if (data.includes(`heap ${OUT_OF_MEMORY}`)) cause = OUT_OF_MEMORY;
        log(data.toString());
      });
    }
    this.child.on('message', (reply: Reply) => this.listeners.get(reply.id)?.(reply));
    this.child.on('error', (error) => this.ended(error.message));
    this.child.on('close', (code, signal) =>
      this.ended(cause ?? signal ?? `exit code ${code ?? 0}`),
    );
  }

  perform<O extends Operation>(operation: O, input: Input<O>, task: WatchedTask = unattended) {
    const id = ++this.lastId;
    const cancel = () => this.send({ kind: 'cancel', id });
    task.signal.addEventListener('abort', cancel);
    return new Promise<Output<O>>((resolve, reject) => {
      this.listeners.set(id, (reply) => {
        const fail = (error: Error) =>
          reject(task.signal.aborted ? (task.signal.reason as Error) : error);
        if (reply instanceof ProcessStopped) fail(reply);
        else if (reply.kind === 'progress') task.report(reply.progress);
        else if (reply.kind === 'epoch') task.onEpoch?.(reply.epoch, reply.index);
        else if (reply.kind === 'done') resolve(reply.output as Output<O>);
        else fail(errorOf(reply));
      });
      this.send({ kind: 'perform', id, operation, input });
    }).finally(() => {
      this.listeners.delete(id);
      task.signal.removeEventListener('abort', cancel);
    });
  }

  end(): void {
    this.child.kill('SIGKILL');
  }

  private send(request: Request): void {
    if (this.child.connected) this.child.send(request);
  }

  private ended(cause: string): void {
    this.alive = false;
    for (const listener of this.listeners.values()) listener(new ProcessStopped(cause));
  }
}

function errorOf({ message, stack }: { message: string; stack?: string }): Error {
  return stack ? Object.assign(new Error(message), { stack }) : new UserError(message);
}
