import { checkpoint, type Task } from '../base/task';
import { correct, type Correction } from '../library/corrections';
import { recordId } from '../library/ids';
import { worksOf } from '../library/resolve';
import type { Origin } from '../library/store';
import { summaryOf, type ArticleSummary } from './articles';
import type { Folder } from './folder';
import { changeLibrary, readContents, readLibrary } from './library-file';
import { readSettings } from './settings';

/** An article that was made of several records. */
export interface Merge {
  article: ArticleSummary;
  /** The first has no reason: it is what the others were merged into. */
  records: (Origin & { id: string; title: string; year?: number; reason?: string })[];
}

export async function listMerges(folder: Folder): Promise<Merge[]> {
  const { articles, store } = await readContents(folder);
  const origins = store.origins();
  return worksOf(store.resolution((await readSettings(folder)).library)).flatMap((work, index) => {
    if (work.records.length < 2) return [];
    const records = work.records.map((at, n) => {
      const record = store.records.citationAt(at);
      const { title, year } = record;
      return { id: recordId(record), title, year, ...origins[at]!, reason: work.reasons[n - 1] };
    });
    return { article: summaryOf(articles[index]!), records };
  });
}

/** Notes the user's correction in their settings, and brings the library in line with it. */
export function applyCorrection(folder: Folder, correction: Correction, task: Task) {
  return changeLibrary(folder, task, async (store, decisions) => {
    Object.assign(decisions, correct(await readLibrary(folder), decisions, correction));
    await checkpoint(task, 'Matching duplicates and authors');
    return { articles: store.resolution(decisions).authorship.length };
  });
}
