import type { Evidence, Labelled } from '../../articles/ranking/ranker';
import { senseFinder, type SenseFinder } from '../../articles/senses/find';
import { profiler, type Profiler } from '../../articles/senses/profiles';
import { spaceOf } from '../../articles/space';
import { incidence } from '../../articles/sparse';
import type { TextIndex } from '../../articles/text-index';
import { memoize } from '../../base/collections';
import type { Task } from '../../base/task';
import type { Named } from '../../datasets/build';
import type { Library } from '../../library/library';
import type { Folder } from '../folder';
import { readLibrary, unchanging } from '../library-file';
import { itemsByArticle } from '../mentions';
import { fieldsOf } from '../vocabularies';
import { lexiconOf, meaningStamp } from './lexicon';
import { textIndexOf } from './text-index';

/** What a query needs, all of one state of the library. A process keeps it from one to the next. */
export interface OpenEvidence {
  library: Library;
  evidence: Evidence;
  findSenses: SenseFinder;
  profile: Profiler;
}

export function openEvidence(folder: Folder, task: Task): Promise<OpenEvidence> {
  return unchanging(folder, async () => {
    const stamp = await meaningStamp(folder);
    return folder.remember('evidence', stamp, async () => {
      const index = await textIndexOf(folder, task);
      const library = await readLibrary(folder);
      const items = await itemSpace(folder, library.articles.length, task);
      // A query by text needs no lexicon, so it is opened only when it is asked.
      const senses = () => folder.remember('senses', stamp, () => openSenses(folder, index));
      return {
        library,
        evidence: { ...index, items },
        findSenses: async (...asked) => (await senses()).findSenses(...asked),
        profile: async (...asked) => (await senses()).profile(...asked),
      };
    });
  });
}

async function openSenses(folder: Folder, index: TextIndex) {
  const lexicon = await lexiconOf(folder);
  const findSenses = senseFinder(index, lexicon);
  return { findSenses, profile: profiler(index, lexicon, findSenses) };
}

/** Over the vocabularies that the user has built datasets from. */
async function itemSpace(folder: Folder, articles: number, task: Task): Promise<Labelled> {
  const labels: string[] = [];
  const numberOf = memoize((item: Named) => labels.push(item.name) - 1);
  const rows = Array.from({ length: articles }, (): number[] => []);
  for (const vocabulary of await fieldsOf(folder)) {
    for (const [article, items] of await itemsByArticle(folder, vocabulary, task)) {
      rows[article]?.push(...items.map(numberOf));
    }
  }
  return { ...spaceOf(incidence(rows, labels.length)), labels };
}
