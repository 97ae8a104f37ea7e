import { indexTexts, type TextIndex } from '../../articles/text-index';
import type { Task } from '../../base/task';
import { cached } from '../cache';
import type { Folder } from '../folder';
import { libraryStamp, readContents } from '../library-file';
import { termStreamOf, wordCountsOf } from './word-counts';

export async function textIndexOf(folder: Folder, task: Task): Promise<TextIndex> {
  return cached(folder, 'text-index', await libraryStamp(folder), async () => {
    const { contents } = await readContents(folder);
    const stream = await termStreamOf(folder, task);
    return indexTexts(contents, stream, await wordCountsOf(folder, task), task);
  });
}
