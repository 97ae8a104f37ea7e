import { checkpoint, type Task } from '../../base/task';
import { indexIds } from '../../library/catalogue';
import type { Folder } from '../folder';
import { indexRevision } from '../indexing';
import { readLibrary } from '../library-file';
import { searchArticles } from '../similar/search';
import { itemPage } from './item';
import { libraryPage } from './library';
import { drawStructures } from './structure';

/**
 * Has this process read what the pages need, so that the first click does not wait for it.
 * Returns the imports, which come with that.
 */
export async function warmUp(folder: Folder, _: undefined, task: Task) {
  return folder.remember('warm', await indexRevision(folder), async () => {
    const { fields, imports } = await libraryPage(folder, undefined, task);
    const steps = [
      ...fields.map(({ name: vocabulary, commonest: [item] }) => async () => {
        const page = item && (await itemPage(folder, { vocabulary, item: item.id }, task));
        if (page?.smiles) await drawStructures(folder, { smiles: [page.smiles] });
      }),
      async () => indexIds((await readLibrary(folder)).articles),
      async () => (await readLibrary(folder)).people.search('warm'),
      () => searchArticles(folder, { text: 'warm' }, task),
    ];
    for (const step of steps) {
      // A query that is waiting is answered between two steps.
      await checkpoint(task, 'Reading the library');
      await step();
    }
    return imports;
  });
}
