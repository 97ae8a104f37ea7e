import { basisOf } from '../../articles/pairs/features';
import { journalsOf } from '../../articles/pairs/journals';
import { tabulatePairs, type PairTable, type Sampling } from '../../articles/pairs/table';
import { profiler } from '../../articles/senses/profiles';
import type { Task } from '../../base/task';
import type { Folder } from '../folder';
import { readLibrary, unchanging } from '../library-file';
import { readSettings } from '../settings';
import { lexiconOf } from './lexicon';
import { textIndexOf } from './text-index';

export interface PairOptions extends Partial<Sampling> {
  /** Groups of journals, by name. By default those of `sequitur.json`. */
  related?: string[][];
}

const MAX_PAIRS = 200_000;

/**
 * The dataset of Rakhshani et al., made from this library. A classifier that is trained on it holds
 * for as long as the index has this `basis`.
 */
export function pairTableOf(
  folder: Folder,
  { related, maxPairs = MAX_PAIRS, seed = 1 }: PairOptions,
  task: Task,
): Promise<PairTable & { basis: string }> {
  return unchanging(folder, async () => {
    const { articles } = await readLibrary(folder);
    const journals = journalsOf(
      articles.map(({ venue }) => venue),
      related ?? (await readSettings(folder)).similar.relatedJournals,
    );
    const index = await textIndexOf(folder, task);
    const profile = profiler(index, await lexiconOf(folder));
    const table = await tabulatePairs(profile, index, journals, { maxPairs, seed }, task);
    return { ...table, basis: basisOf(index) };
  });
}
