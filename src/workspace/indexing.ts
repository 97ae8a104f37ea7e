import { digestOf } from '../base/digest';
import type { Task } from '../base/task';
import type { Folder } from './folder';
import { libraryStamp } from './library-file';
import { itemsByArticle } from './mentions';
import { textIndexOf } from './similar/text-index';
import { fieldsOf, vocabularyStamp } from './vocabularies';

/** Fills the caches that queries would otherwise have to, so that it can happen in another process. */
export async function indexLibrary(folder: Folder, _: undefined, task: Task): Promise<void> {
  await textIndexOf(folder, task);
  for (const name of await fieldsOf(folder)) await itemsByArticle(folder, name, task);
}

export async function indexRevision(folder: Folder): Promise<string> {
  const stamps = (await fieldsOf(folder)).map((name) => vocabularyStamp(folder, name));
  return digestOf(await Promise.all([libraryStamp(folder), ...stamps]));
}
