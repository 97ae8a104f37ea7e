import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { UserError } from '../../base/errors';
import type { Samples } from '../../articles/classifiers/contract';
import { keyOf } from '../cache';
import { namesIn } from '../disk';
import type { Folder } from '../folder';
import { readKeyed, writeKeyed } from '../keyed-file';
import { trialKey } from '../trials/key';

const UNUSED_AFTER_MS = 14 * 24 * 3600_000;
/** A resumed search asks for more results at once than a process may have files open. */
const fewAtOnce = pLimit(16);

/** The samples that trials on one table of pairs read, and the results of those that finished. */
export class TrialStore {
  private readonly underWay = new Map<string, Promise<unknown>>();

  constructor(
    private readonly folder: Folder,
    readonly name: string,
  ) {}

  /** Also removes the stores that no search has started from for two weeks. */
  static async open(folder: Folder, content: unknown): Promise<TrialStore> {
    const store = new TrialStore(folder, trialKey(content));
    const all = join(folder.cache, 'trials');
    for (const name of await namesIn(all)) {
      // Another search may be removing it too, and one that cannot be removed harms nothing.
      if (name !== store.name) await removeIfUnused(join(all, name)).catch(() => undefined);
    }
    return store;
  }

  /** Returns the key by which any process reads them. */
  async share(samples: Samples): Promise<string> {
    const key = trialKey(samples);
    await this.write(key, samples);
    return key;
  }

  samples(key: string): Promise<Samples> {
    return this.folder.remember(`samples ${key}`, key, async () => {
      const samples = await this.read<Samples>(key);
      if (samples) return samples;
      throw new UserError(`${this.pathOf(key)} went missing during the search. Run it again.`);
    });
  }

  /** Unlike `cached` this holds no result in memory, since a search may have thousands. */
  result<T>(input: unknown, compute: () => Promise<T>): Promise<T> {
    const key = trialKey(input);
    const path = `${key.slice(0, 2)}/${key}`;
    const fetch = async () => {
      const stored = await this.read<T>(path);
      if (stored) return stored;
      const value = await compute();
      await this.write(path, value);
      return value;
    };
    if (!this.underWay.has(key)) {
      this.underWay.set(
        key,
        fetch().finally(() => this.underWay.delete(key)),
      );
    }
    return this.underWay.get(key) as Promise<T>;
  }

  private pathOf(name: string): string {
    return join(this.folder.cache, 'trials', this.name, name);
  }

  private read<T>(name: string): Promise<T | undefined> {
    return fewAtOnce(() => readKeyed<T>(this.pathOf(name), keyOf(name)));
  }

  private write(name: string, value: unknown): Promise<void> {
    return fewAtOnce(() => writeKeyed(this.pathOf(name), keyOf(name), value));
  }
}

async function removeIfUnused(path: string): Promise<void> {
  const unused = Date.now() - (await stat(path)).mtimeMs > UNUSED_AFTER_MS;
  if (unused) await rm(path, { recursive: true, force: true });
}
