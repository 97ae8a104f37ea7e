import { Ranker, type Labelled } from '../../articles/ranking/ranker';
import { senseFinder, type SenseFinder } from '../../articles/senses/find';
import { spaceOf } from '../../articles/space';
import { incidence } from '../../articles/sparse';
import { memoize } from '../../base/collections';
import type { Task } from '../../base/task';
import type { Named } from '../../datasets/build';
import type { Entry } from '../../library/catalogue';
import type { Folder } from '../folder';
import { readLibrary } from '../library-file';
import { itemsByArticle } from '../mentions';
import { readSettings } from '../settings';
import { vocabularyNames } from '../vocabularies';
import { hasDataset, lexiconOf, meaningStamp } from './lexicon';
import { textIndexOf } from './text-index';

/** What a query needs, which a process keeps from one to the next. */
export interface OpenRanker {
  articles: Entry[];
  ranker: Ranker;
  /** The lexicon is opened when it is first needed. */
  findSenses: SenseFinder;
}

export async function openRanker(folder: Folder, task: Task): Promise<OpenRanker> {
  const stamp = await meaningStamp(folder);
  return folder.remember('ranker', stamp, async () => {
    const index = await textIndexOf(folder, task);
    const { articles } = await readLibrary(folder);
    const items = await itemSpace(folder, articles.length, task);
    const openFinder = async () => senseFinder(index, await lexiconOf(folder));
    return {
      articles,
      ranker: new Ranker({ ...index, items }),
      findSenses: async (...asked) =>
        (await folder.remember('sense finder', stamp, openFinder))(...asked),
    };
  });
}

/** Over the vocabularies that the user has built datasets from. */
async function itemSpace(folder: Folder, articles: number, task: Task): Promise<Labelled> {
  const settings = await readSettings(folder);
  const vocabularies = vocabularyNames(settings).filter((name) => hasDataset(settings, name));
  const labels: string[] = [];
  const numberOf = memoize((item: Named) => labels.push(item.name) - 1);
  const rows = Array.from({ length: articles }, (): number[] => []);
  for (const vocabulary of vocabularies) {
    for (const [article, items] of await itemsByArticle(folder, vocabulary, task)) {
      rows[article]!.push(...items.map(numberOf));
    }
  }
  return { ...spaceOf(incidence(rows, labels.length)), labels };
}
