import { isUtf8 } from 'node:buffer';
import { basename, join, relative, resolve } from 'node:path';
import { digestOf } from '../base/digest';
import { UserError } from '../base/errors';
import { listOf } from '../base/wording';
import { readDataset, type Dataset } from '../datasets/dataset';
import { statisticsOf, type Statistics } from '../datasets/statistics';
import type { Problem } from '../formats/source';
import { cached } from './cache';
import { namesIn, readSource, stampOf } from './disk';
import type { Folder } from './folder';
import { readSettings } from './settings';
import { openVocabulary, vocabularyNames, type OpenVocabulary } from './vocabularies';

const EXTENSION = '.seq.csv';
/** A vocabulary is that of someone else's dataset if it knows this share of a sample of its items. */
const LEAST_KNOWN = 0.3;
const SAMPLE = 200;
const NEWLINE = 0x0a;

export interface OpenDataset {
  /** Names its models: a built dataset's name, or one made from the path of any other. */
  key: string;
  path: string;
  dataset: Dataset;
  problems: Problem[];
}

export function datasetPath(folder: Folder, name: string): string {
  return join(folder.datasets, name + EXTENSION);
}

export async function datasetNames(folder: Folder): Promise<string[]> {
  const files = (await namesIn(folder.datasets)).filter((name) => name.endsWith(EXTENSION));
  return files.map((name) => basename(name, EXTENSION));
}

/** Opens a dataset by its name, or any CSV with `user` and `item` columns by its path. */
export async function openDataset(folder: Folder, which: string): Promise<OpenDataset> {
  const names = await datasetNames(folder);
  const name = names.find((one) => one === which || datasetPath(folder, one) === resolve(which));
  const path = name === undefined ? resolve(which) : datasetPath(folder, name);
  const stamp = await stampOf(path);
  if (!stamp) {
    const advice = names.length > 0 ? `Choose ${listOf(names, 'or')}` : 'Build one first';
    throw new UserError(
      `There is no dataset "${which}". ${advice}, or give the path of a CSV file.`,
    );
  }
  const key = name ?? `${basename(path)}-${digestOf(relative(folder.root, path)).slice(0, 8)}`;
  const read = async () => {
    const source = await readSource(path);
    // A build ends every row, and so do spreadsheets and pandas.
    const isCut = !isUtf8(source.bytes) || source.bytes.at(-1) !== NEWLINE;
    if (isCut && key in (await readSettings(folder)).datasets) {
      throw new UserError(
        `${path} is cut short or damaged. Build it again, or save it as UTF-8 with a line break at its end.`,
      );
    }
    return readDataset(source);
  };
  return { key, path, ...(await cached(folder, `dataset-${key}`, stamp, read)) };
}

/** The vocabulary that the dataset was built with, or else the one that knows most of its items. */
export async function vocabularyOf(
  folder: Folder,
  { key, dataset }: OpenDataset,
): Promise<OpenVocabulary | undefined> {
  const settings = await readSettings(folder);
  const names = vocabularyNames(settings);
  const own = settings.datasets[key]?.vocabulary;
  if (own && names.includes(own)) return openVocabulary(folder, own);

  const step = Math.ceil(dataset.items.length / SAMPLE);
  const sample = dataset.items.filter((_, index) => index % step === 0);
  let best: { vocabulary?: OpenVocabulary; known: number } = { known: LEAST_KNOWN * sample.length };
  for (const name of names) {
    const vocabulary = await openVocabulary(folder, name);
    const known = sample.filter((id) => vocabulary.lookup.resolve(id).matches.length > 0).length;
    if (known > best.known) best = { vocabulary, known };
  }
  return best.vocabulary;
}

/** The dataset with the vocabulary's names for the items that its file gives only an id. */
export function withNames(dataset: Dataset, vocabulary?: OpenVocabulary): Dataset {
  const itemNames = dataset.itemNames.map((name, item) => {
    const matches = name === dataset.items[item] ? vocabulary?.lookup.resolve(name).matches : [];
    return matches?.length === 1 ? matches[0]!.exact.name : name;
  });
  const same = itemNames.every((name, item) => name === dataset.itemNames[item]);
  return same ? dataset : { ...dataset, itemNames };
}

export async function describeDataset(
  folder: Folder,
  { dataset }: { dataset: string },
): Promise<Statistics & { problems: Problem[] }> {
  const opened = await openDataset(folder, dataset);
  const named = withNames(opened.dataset, await vocabularyOf(folder, opened));
  return { ...statisticsOf(named), problems: opened.problems };
}
