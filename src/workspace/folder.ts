import { join, resolve } from 'node:path';
import { withLock } from './lock';

/** A user's folder: where its files are, and what this process has already read from them. */
export class Folder {
  readonly root: string;
  readonly settingsFile: string;
  /** What Sequitur last wrote to `settingsFile`, in case that is damaged. */
  readonly settingsCopy: string;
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
    this.settingsCopy = join(this.hidden, 'last-saved.json');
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

  /** Runs `act` as the folder's only writer. It must be brief. */
  exclusively<T>(act: () => Promise<T>): Promise<T> {
    return withLock(this.hidden, act);
  }
}
