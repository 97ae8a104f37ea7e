import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { WorkspaceClient } from '../../src/workspace/process/client';

export interface Reading {
  seconds: number;
  /** Of the largest process. The worker's is its peak so far. */
  gigabytes: number;
}

/** The most that desktop VS Code lets a process have. */
const HEAP_MB = 4000;
const REPEATS = 7;

/** Times commands, and the worker's operations, on one folder. */
export class Meter {
  readonly readings = new Map<string, Reading>();
  readonly worker: WorkspaceClient;
  private readonly peaks: string;
  private readonly environment: NodeJS.ProcessEnv;

  constructor(
    readonly root: string,
    private readonly isWanted: (label: string) => boolean,
  ) {
    this.peaks = join(root, '.peaks');
    const probe = pathToFileURL(join(import.meta.dirname, 'probe.mjs')).href;
    this.environment = {
      NODE_OPTIONS: `--max-old-space-size=${HEAP_MB} --import=${probe}`,
      BENCH_PEAKS: this.peaks,
    };
    const environment = () => this.environment;
    this.worker = new WorkspaceClient({
      root,
      product: resolve('.'),
      environment,
      log: console.error,
    });
  }

  /** A whole command, start-up included. */
  async command(label: string, ...args: string[]): Promise<void> {
    await this.once(label, () => {
      const { status, stderr } = spawnSync(
        process.execPath,
        ['dist/cli.js', '-C', this.root, ...args],
        {
          encoding: 'utf8',
          env: { ...process.env, ...this.environment },
          stdio: ['ignore', 'ignore', 'pipe'],
          maxBuffer: Infinity,
        },
      );
      if (status !== 0) throw new Error(`${label} failed: ${stderr.slice(-2000)}`);
    });
  }

  async once(label: string, act: () => unknown): Promise<void> {
    if (this.isWanted(label)) this.keep(label, await this.measure(act));
  }

  /** The median of several, after a first that fills the worker's memory. */
  async query(label: string, ask: () => Promise<unknown>): Promise<void> {
    if (!this.isWanted(label)) return;
    await ask();
    const all: Reading[] = [];
    for (let n = 0; n < REPEATS; n++) all.push(await this.measure(ask));
    this.keep(label, all.sort((a, b) => a.seconds - b.seconds)[REPEATS >> 1]!);
  }

  private async measure(act: () => unknown): Promise<Reading> {
    writeFileSync(this.peaks, '');
    const start = performance.now();
    await act();
    const seconds = (performance.now() - start) / 1000;
    const kilobytes = Math.max(...readFileSync(this.peaks, 'utf8').split('\n').map(Number));
    return { seconds, gigabytes: kilobytes / 2 ** 20 };
  }

  private keep(label: string, reading: Reading): void {
    this.readings.set(label, reading);
    console.error(`  ${label}: ${shown(reading)}`);
  }
}

export function shown({ seconds, gigabytes }: Reading): string {
  const time = seconds < 1 ? `${Math.round(1000 * seconds)} ms` : `${seconds.toFixed(1)} s`;
  return `${time}, ${gigabytes.toFixed(1)} GB`;
}
