import { digestOf } from '../base/digest';
import type { Task } from '../base/task';
import type { Dataset } from '../datasets/dataset';
import type { Knowledge } from '../datasets/knowledge';
import { defaultMeasure } from '../items/similarity/measures';
import { nearestItems } from '../items/similarity/nearest';
import { articlesNamed } from '../library/catalogue';
import { cached } from './cache';
import { vocabularyOf, withNames, type OpenDataset } from './datasets';
import { stampOf } from './disk';
import type { Folder } from './folder';
import { libraryStamp, readLibrary } from './library-file';
import { wordCountsOf } from './similar/text-index';
import { indexIn, vocabularyStamp, type OpenVocabulary } from './vocabularies';

/** The dataset with its items' names and, if it is to be `informed`, all that the folder knows of it. */
export async function datasetFor(
  folder: Folder,
  opened: OpenDataset,
  informed: boolean,
  task: Task,
): Promise<Dataset> {
  const name = `${informed ? 'informed' : 'named'} ${opened.key}`;
  const stamp = await knowledgeStamp(folder, opened);
  return folder.remember(name, stamp, async () => {
    const vocabulary = await vocabularyOf(folder, opened);
    const named = withNames(opened.dataset, vocabulary);
    if (!informed) return named;
    return {
      ...named,
      knowledge: { text: await textOf(folder, opened, task), nearest: nearestIn(vocabulary) },
    };
  });
}

/** Changes whenever the dataset, the library or the vocabulary does. */
export async function knowledgeStamp(folder: Folder, opened: OpenDataset): Promise<string> {
  const vocabulary = await vocabularyOf(folder, opened);
  const known = vocabulary && (await vocabularyStamp(folder, vocabulary.name));
  return digestOf([await stampOf(opened.path), await libraryStamp(folder), known]);
}

/** Where in the library each of the dataset's articles is. An id that several share names none. */
export async function linksOf(folder: Folder, { key, path, dataset }: OpenDataset) {
  const stamps = [await stampOf(path), await libraryStamp(folder)];
  return cached(folder, `links-${key}`, stamps, async () => {
    const articles = dataset.articles.length > 0 ? (await readLibrary(folder)).articles : [];
    const links = new Map<string, number>();
    for (const id of dataset.articles) {
      const found = articlesNamed(articles, id);
      if (found.length === 1) links.set(id, found[0]!);
    }
    return links;
  });
}

async function textOf(folder: Folder, opened: OpenDataset, task: Task): Promise<Knowledge['text']> {
  if (opened.dataset.articles.length === 0) return undefined;
  const words = await wordCountsOf(folder, task);
  const links = await linksOf(folder, opened);
  return { words, rowOf: (article) => links.get(article) };
}

function nearestIn(known?: OpenVocabulary): Knowledge['nearest'] {
  if (!known || !defaultMeasure(known.vocabulary)) return undefined;
  return (items, count) =>
    nearestItems(
      known.vocabulary,
      items.map((id) => (id === undefined ? id : indexIn(known, id))),
      count,
    );
}
