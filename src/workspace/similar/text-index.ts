import { streamTerms } from '../../articles/term-stream';
import { indexTexts, type TextIndex } from '../../articles/text-index';
import { countWords, type WordCounts } from '../../articles/word-counts';
import type { Task } from '../../base/task';
import { cached } from '../cache';
import type { Folder } from '../folder';
import { libraryStamp, readContents } from '../library-file';

export async function textIndexOf(folder: Folder, task: Task): Promise<TextIndex> {
  const stamp = await libraryStamp(folder);
  return cached(folder, 'text-index', stamp, async () => {
    const { index, wordCounts } = await indexTexts((await readContents(folder)).contents, task);
    await cached(folder, 'word-counts', stamp, () => Promise.resolve(wordCounts));
    return index;
  });
}

/** One row for each of the library's articles, in its order. A recommender needs no more. */
export async function wordCountsOf(folder: Folder, task: Task): Promise<WordCounts> {
  return cached(folder, 'word-counts', await libraryStamp(folder), async () =>
    countWords(await streamTerms((await readContents(folder)).contents, task)),
  );
}
