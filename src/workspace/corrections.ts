import { checkpoint, type Task } from '../base/task';
import { correct, type Correction } from '../library/corrections';
import { recordId } from '../library/ids';
import type { Origin } from '../library/store';
import { summaryOf, type ArticleSummary } from './articles';
import type { Folder } from './folder';
import { changeLibrary, withStore } from './library-file';
import { readSettings } from './settings';

/** An article that was made of several records. */
export interface Merge {
  article: ArticleSummary;
  /** The first has no reason: it is what the others were merged into. */
  records: (Origin & { id: string; title: string; year?: number; reason?: string })[];
}

export async function listMerges(folder: Folder): Promise<Merge[]> {
  const { library } = await readSettings(folder);
  return withStore(folder, (store) => {
    const { records, works, articles } = store.library(library);
    const origins = store.origins();
    return works.flatMap((work, index) => {
      if (work.records.length < 2) return [];
      const described = work.records.map((at, n) => {
        const { title, year } = records[at]!;
        return {
          id: recordId(records[at]!),
          title,
          year,
          ...origins[at]!,
          reason: work.reasons[n - 1],
        };
      });
      return { article: summaryOf(articles[index]!), records: described };
    });
  });
}

/** Notes the user's correction in their settings, and brings the library in line with it. */
export function applyCorrection(folder: Folder, correction: Correction, task: Task) {
  return changeLibrary(folder, task, async (store, settings) => {
    settings.library = correct(store.library(settings.library), settings.library, correction);
    await checkpoint(task, 'Matching duplicates and authors');
    return { articles: store.resolution(settings.library).authorship.length };
  });
}
