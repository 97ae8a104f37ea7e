import { streamTerms, type TermStream } from '../../articles/term-stream';
import { countWords, type WordCounts } from '../../articles/word-counts';
import type { Task } from '../../base/task';
import { cached } from '../cache';
import type { Folder } from '../folder';
import { libraryStamp, readContents } from '../library-file';

/** One row for each of the library's articles, in its order. */
export async function wordCountsOf(folder: Folder, task: Task): Promise<WordCounts> {
  return cached(folder, 'word-counts', await libraryStamp(folder), async () =>
    countWords(await termStreamOf(folder, task)),
  );
}

/** Kept in memory only: it is as quick to make as to load, and only the caches' makers need it. */
export async function termStreamOf(folder: Folder, task: Task): Promise<TermStream> {
  return folder.remember('term stream', await libraryStamp(folder), async () =>
    streamTerms((await readContents(folder)).contents, task),
  );
}
