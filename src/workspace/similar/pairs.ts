import { basisOf, COLUMNS, pairFeatures } from '../../articles/pairs/features';
import { journalsOf } from '../../articles/pairs/journals';
import { tabulatePairs, type PairTable, type Sampling } from '../../articles/pairs/table';
import type { Task } from '../../base/task';
import type { Folder } from '../folder';
import { readLibrary } from '../library-file';
import { readSettings } from '../settings';
import { meaningStamp } from './lexicon';
import { profilesOf } from './profiles';
import { textIndexOf } from './text-index';

export interface PairOptions extends Partial<Sampling> {
  /** Groups of journals, by name. By default those of `sequitur.json`. */
  related?: string[][];
}

const MAX_PAIRS = 200_000;

/** The dataset of Rakhshani et al., made from this library. */
export async function pairTableOf(
  folder: Folder,
  { related, maxPairs = MAX_PAIRS, seed = 1 }: PairOptions,
  task: Task,
): Promise<PairTable> {
  const { articles } = await readLibrary(folder);
  const journals = journalsOf(
    articles.map(({ venue }) => venue),
    related ?? (await readSettings(folder)).similar.relatedJournals,
  );
  const profiles = await profilesOf(folder, task);
  const index = await textIndexOf(folder, task);
  return tabulatePairs(profiles, index, journals, { maxPairs, seed }, task);
}

/** The same features for any pairs. A classifier trained on them holds while `stamp` is the same. */
export async function pairFeaturesOf(folder: Folder, task: Task) {
  return folder.remember('pair features', await meaningStamp(folder), async () => {
    const index = await textIndexOf(folder, task);
    const featuresOf = pairFeatures(await profilesOf(folder, task), index);
    return { columns: COLUMNS, stamp: basisOf(index), featuresOf };
  });
}
