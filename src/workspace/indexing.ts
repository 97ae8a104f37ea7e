import { unique } from '../base/collections';
import { digestOf } from '../base/digest';
import type { Task } from '../base/task';
import type { Folder } from './folder';
import { libraryStamp } from './library-file';
import { itemsByArticle } from './mentions';
import { readSettings } from './settings';
import { textIndexOf } from './similar/text-index';
import { vocabularyNames, vocabularyStamp } from './vocabularies';

/** Fills the caches that queries would otherwise have to, so that it can happen in another process. */
export async function indexLibrary(folder: Folder, _: undefined, task: Task): Promise<void> {
  await textIndexOf(folder, task);
  for (const name of await vocabulariesInUse(folder)) await itemsByArticle(folder, name, task);
}

export async function indexRevision(folder: Folder): Promise<string> {
  const stamps = (await vocabulariesInUse(folder)).map((name) => vocabularyStamp(folder, name));
  return digestOf(await Promise.all([libraryStamp(folder), ...stamps]));
}

async function vocabulariesInUse(folder: Folder): Promise<string[]> {
  const settings = await readSettings(folder);
  const used = unique(Object.values(settings.datasets).map(({ vocabulary }) => vocabulary));
  return used.filter((name) => vocabularyNames(settings).includes(name));
}
