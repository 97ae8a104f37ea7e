import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { lock } from 'proper-lockfile';
import { codeOf, UserError } from '../base/errors';
import { explained } from './disk';

/** The lock is held only around a rename, so one this old was left by a killed process. */
const STALE_LOCK_MS = 5000;

/** A user's folder: where its files are, and what this process has already read from them. */
export class Folder {
  readonly root: string;
  readonly settingsFile: string;
  readonly libraryFile: string;
  readonly datasets: string;
  readonly models: string;
  readonly cache: string;
  private readonly hidden: string;
  private readonly memory = new Map<string, { key: string; value: Promise<unknown> }>();

  /** `media` is the product's own folder of that name, which holds the starter vocabularies. */
  constructor(
    root: string,
    readonly media: string,
  ) {
    this.root = resolve(root);
    this.settingsFile = join(this.root, 'sequitur.json');
    this.datasets = join(this.root, 'datasets');
    this.hidden = join(this.root, '.sequitur');
    this.libraryFile = join(this.hidden, 'library.sqlite');
    this.models = join(this.hidden, 'models');
    this.cache = join(this.hidden, 'cache');
  }

  /** Keeps one value under each name, and computes it again when its key changes. */
  remember<T>(name: string, key: string, compute: () => Promise<T>): Promise<T> {
    const known = this.memory.get(name);
    if (known?.key === key) return known.value as Promise<T>;
    const entry = { key, value: compute() };
    this.memory.set(name, entry);
    entry.value.catch(() => this.memory.get(name) === entry && this.memory.delete(name));
    return entry.value;
  }

  remembers(name: string, key: string): boolean {
    return this.memory.get(name)?.key === key;
  }

  /** Runs `act` as the folder's only writer. It must be brief, and must not block. */
  async exclusively<T>(act: () => Promise<T>): Promise<T> {
    const release = await explained('write', this.hidden, async () => {
      await mkdir(this.hidden, { recursive: true });
      return lock(this.hidden, {
        lockfilePath: join(this.hidden, 'lock'),
        stale: STALE_LOCK_MS,
        retries: { retries: 100, minTimeout: 10, maxTimeout: 150 },
      }).catch((error: unknown) => {
        if (codeOf(error) !== 'ELOCKED') throw error;
        throw new UserError(
          `Another process keeps writing to ${this.root}. Try again when it ends.`,
        );
      });
    });
    try {
      return await act();
    } finally {
      await release();
    }
  }
}
