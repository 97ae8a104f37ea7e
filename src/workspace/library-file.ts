import { checkpoint, type Task } from '../base/task';
import { People } from '../library/authors/people';
import type { Library } from '../library/library';
import { basisOf } from '../library/resolve';
import { Store, type Depth } from '../library/store';
import { readIfPresent, replaceFile, stampOf } from './disk';
import type { Folder } from './folder';
import { readSettings, writeSettings, type Settings } from './settings';

/** Changes whenever the articles or their authors may have. */
export async function libraryStamp(folder: Folder): Promise<string> {
  const { library } = await readSettings(folder);
  return `${await stampOf(folder.libraryFile)} ${basisOf(library)}`;
}

export async function withStore<T>(folder: Folder, use: (store: Store) => T | Promise<T>) {
  return Store.with(folder.libraryFile, await readIfPresent(folder.libraryFile), use);
}

/** A library that this process has already read in full also serves those who need less. */
export async function readLibrary(folder: Folder, depth: Depth = 'citations'): Promise<Library> {
  const stamp = await libraryStamp(folder);
  const name = folder.remembers('contents', stamp) ? 'contents' : depth;
  return folder.remember(name, stamp, async () => {
    const { library } = await readSettings(folder);
    return withStore(folder, (store) => store.library(library, depth));
  });
}

export async function readPeople(folder: Folder) {
  return folder.remember('people', await libraryStamp(folder), async () => {
    const library = await readLibrary(folder);
    return { library, people: new People(library) };
  });
}

/**
 * Changes the library, the settings, or both. `edit` works on copies, without the lock; if another
 * process has saved meanwhile, it runs again on what that one saved. So nobody waits for a long
 * import, and no change is lost.
 */
export async function changeLibrary<T>(
  folder: Folder,
  task: Task,
  edit: (store: Store, settings: Settings) => Promise<T> | T,
): Promise<T> {
  const stamps = async () =>
    (await Promise.all([folder.libraryFile, folder.settingsFile].map(stampOf))).join(' ');
  for (;;) {
    const before = await stamps();
    const settings = await readSettings(folder);
    const original = JSON.stringify(settings);
    const { result, bytes } = await withStore(folder, async (store) => {
      store.verify();
      return {
        result: await edit(store, settings),
        bytes: store.changed ? store.bytes() : undefined,
      };
    });
    await checkpoint(task, 'Saving the library');

    const outcome = { saved: false };
    const save = (publish?: () => Promise<void>) =>
      folder.exclusively(async () => {
        if ((await stamps()) !== before) return;
        // Decisions go first: a library that lags behind them is noticed and resolved again.
        if (JSON.stringify(settings) !== original) await writeSettings(folder, settings);
        await publish?.();
        outcome.saved = true;
      });
    await (bytes ? replaceFile(folder.libraryFile, bytes, save) : save());
    if (outcome.saved) return result;
  }
}
