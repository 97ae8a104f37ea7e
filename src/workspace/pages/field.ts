import { memoize } from '../../base/collections';
import type { Task } from '../../base/task';
import { carbonsIn } from '../../items/compounds/forms';
import { textAt } from '../../base/packed';
import type { Folder } from '../folder';
import { readLibrary } from '../library-file';
import { itemsByArticle } from '../mentions';
import { readSettings } from '../settings';
import { openVocabulary, vocabularyNames } from '../vocabularies';

/** Beside another field, chemistry needs this share of the articles to name an organic compound. */
const LEAST_ORGANIC_SHARE = 0.05;
const LEAST_CARBONS = 4;

/**
 * Whether the library is about this vocabulary's items. Every science names iron, lithium and carbon
 * monoxide, so those make a field of compounds only where there is no other.
 */
export async function isInField(folder: Folder, name: string, task: Task): Promise<boolean> {
  const { length } = (await readLibrary(folder)).articles;
  const isCommon = async (vocabulary: string) =>
    (await itemsByArticle(folder, vocabulary, task)).size >= Math.min(100, length / 100);
  if (!(await isCommon(name))) return false;
  if (name !== 'compounds' || (await organicArticles(folder, task)) >= LEAST_ORGANIC_SHARE * length)
    return true;
  for (const other of vocabularyNames(await readSettings(folder))) {
    if (other !== name && (await isCommon(other))) return false;
  }
  return true;
}

async function organicArticles(folder: Folder, task: Task): Promise<number> {
  const { vocabulary, lookup } = await openVocabulary(folder, 'compounds');
  const isOrganic = memoize((id: string) => {
    // The user's own list may have no structures, and is taken at its word.
    if (!vocabulary.smiles.joined) return true;
    const index = lookup.resolve(id).matches[0]?.exact.index;
    const smiles = index === undefined ? '' : textAt(vocabulary.smiles, index);
    return carbonsIn(smiles) >= LEAST_CARBONS;
  });
  const found = [...(await itemsByArticle(folder, 'compounds', task)).values()];
  return found.filter((items) => items.some(({ id }) => isOrganic(id))).length;
}
