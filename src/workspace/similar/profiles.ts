import { profileArticles, type Profiles } from '../../articles/senses/profiles';
import type { Task } from '../../base/task';
import { cached } from '../cache';
import type { Folder } from '../folder';
import { readContents } from '../library-file';
import { lexiconOf, meaningStamp } from './lexicon';
import { textIndexOf } from './text-index';

export async function profilesOf(folder: Folder, task: Task): Promise<Profiles> {
  return cached(folder, 'senses', await meaningStamp(folder), async () => {
    const { contents } = await readContents(folder);
    const index = await textIndexOf(folder, task);
    return profileArticles(contents, index, await lexiconOf(folder), task);
  });
}
