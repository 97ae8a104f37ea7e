import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { loadTuned, predictTuned, saveTuned, type Tuned } from '../../articles/classifiers/tuned';
import { explained, readSource, replaceFile, stampOf } from '../disk';
import type { Folder } from '../folder';

export interface TunedClassifier extends Pick<Tuned, 'columns' | 'stamp'> {
  /** For each row of `columns`, the probability that the two articles are similar. */
  predict: (features: Float32Array) => Promise<Float32Array>;
}

const pathOf = (folder: Folder) => join(folder.models, 'similar-articles.safetensors');

/** The stored classifier. It holds only for the pair features whose stamp it has. */
export async function loadClassifier(folder: Folder): Promise<TunedClassifier | undefined> {
  const stamp = await stampOf(pathOf(folder));
  if (!stamp) return undefined;
  return folder.remember('tuned classifier', stamp, async () => {
    const tuned = loadTuned((await readSource(pathOf(folder))).bytes);
    return {
      columns: tuned.columns,
      stamp: tuned.stamp,
      predict: (features: Float32Array) => predictTuned(tuned, features),
    };
  });
}

export function storeClassifier(folder: Folder, tuned: Tuned): Promise<void> {
  return replaceFile(pathOf(folder), saveTuned(tuned));
}

export async function forgetClassifier(folder: Folder): Promise<{ removed: boolean }> {
  const removed = (await stampOf(pathOf(folder))) !== '';
  await explained('remove', pathOf(folder), () => rm(pathOf(folder), { force: true }));
  return { removed };
}
