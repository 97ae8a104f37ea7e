import { UserError } from '../base/errors';
import { checkpoint, type Task } from '../base/task';
import { count } from '../base/wording';
import { MAX_LIBRARY_BYTES, MAX_RECORDS, sizeOf } from '../formats/limits';
import type { LibraryDecisions } from '../library/decisions';
import { contentsOf, holdingsOf, libraryOf, type Contents, type Library } from '../library/library';
import { basisOf } from '../library/resolve';
import { Store } from '../library/store';
import { cached } from './cache';
import { readIfPresent, replaceFile, stampOf } from './disk';
import type { Folder } from './folder';
import { readSettings, writeSettings } from './settings';

/** Changes whenever the articles or their authors may have. */
export async function libraryStamp(folder: Folder): Promise<string> {
  const { library } = await readSettings(folder);
  return `${await stampOf(folder.libraryFile)} ${basisOf(library)}`;
}

/** The articles without their texts, and their authors. Once cached, it needs no library file. */
export function readLibrary(folder: Folder): Promise<Library> {
  return unchanging(folder, (stamp) =>
    folder.remember('library', stamp, async () => {
      const { library: decisions } = await readSettings(folder);
      const compute = async () => {
        const store = await openStore(folder);
        return holdingsOf(store.resolution(decisions), store.records.citationAt);
      };
      // A folder without a library gets no cache either.
      const exists = await stampOf(folder.libraryFile);
      return libraryOf(await (exists ? cached(folder, 'holdings', stamp, compute) : compute()));
    }),
  );
}

/** The library, with its articles whole and the store that they are read from. */
export function readContents(
  folder: Folder,
): Promise<Library & { contents: Contents; store: Store }> {
  return unchanging(folder, async () => {
    const [library, store] = [await readLibrary(folder), await openStore(folder)];
    return { ...library, contents: contentsOf(library, store.records.at), store };
  });
}

/** For reading only: all queries of this process share it. */
export async function openStore(folder: Folder): Promise<Store> {
  return folder.remember('store', await stampOf(folder.libraryFile), () => storeIn(folder));
}

/**
 * Changes the library, the decisions about it, or both. `edit` works on copies, without the lock; if
 * another process has changed either meanwhile, it runs again on what that one saved. So nobody
 * waits for a long import, and no change is lost.
 */
export async function changeLibrary<T>(
  folder: Folder,
  task: Task,
  edit: (store: Store, decisions: LibraryDecisions) => Promise<T> | T,
): Promise<T> {
  for (;;) {
    const before = await libraryStamp(folder);
    const { library: decisions } = await readSettings(folder);
    const basis = basisOf(decisions);
    const store = await storeIn(folder);
    store.verify();
    const result = await edit(store, decisions);
    checkSize(store);
    const bytes = store.close();
    await checkpoint(task, 'Saving the library');

    const outcome = { saved: false };
    const save = (publish?: () => Promise<void>) =>
      folder.exclusively(async () => {
        if ((await libraryStamp(folder)) !== before) return;
        // Decisions go first: a library that lags behind them is noticed and resolved again.
        if (basisOf(decisions) !== basis) {
          await writeSettings(folder, { ...(await readSettings(folder)), library: decisions });
        }
        await publish?.();
        outcome.saved = true;
      });
    await (bytes ? replaceFile(folder.libraryFile, bytes, save) : save());
    if (outcome.saved) return result;
  }
}

/** A larger library could not be opened again. */
export function checkSize({ size, records }: Store): void {
  if (size <= MAX_LIBRARY_BYTES && records.count <= MAX_RECORDS) return;
  throw new UserError(
    `A library holds at most ${count(MAX_RECORDS, 'record')} and ${sizeOf(MAX_LIBRARY_BYTES)}, so it was left as it is. Use another folder for the rest.`,
  );
}

async function storeIn({ libraryFile }: Folder): Promise<Store> {
  return Store.open(libraryFile, await readIfPresent(libraryFile));
}

/** Reads again if the library was saved meanwhile, so that all that is read belongs together. */
export async function unchanging<T>(
  folder: Folder,
  read: (stamp: string) => Promise<T>,
): Promise<T> {
  for (;;) {
    const stamp = await libraryStamp(folder);
    const value = await read(stamp);
    if ((await libraryStamp(folder)) === stamp) return value;
  }
}
