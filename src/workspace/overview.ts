import { basename, isAbsolute } from 'node:path';
import { UserError } from '../base/errors';
import type { Person } from '../library/authors/people';
import { MODEL_NAMES } from '../recommend/names';
import { recommenderNamed } from '../recommend/registry';
import type { RunReport } from '../recommend/report';
import { findMe } from './authors';
import { byRelevance, isOutdated } from './build';
import { datasetNames, datasetPath, openDataset } from './datasets';
import { stampOf } from './disk';
import type { Folder } from './folder';
import { indexRevision } from './indexing';
import { readLibrary } from './library-file';
import { runOf } from './models';
import { readSettings } from './settings';
import { settingsOf, vocabularyNames } from './vocabularies';

/** `outdated`: the dataset has changed since. */
type Run = RunReport & { outdated: boolean };

export interface DatasetState {
  /** What operations call it: its name, or a visitor's path. */
  name: string;
  title: string;
  path: string;
  /** It lies outside the folder's `datasets/`. */
  isVisitor: boolean;
  /** Known for a dataset that was built here. */
  vocabulary?: string;
  users: number;
  items: number;
  rows: number;
  /** The library, the vocabulary or the recipe has changed since it was built. */
  outdated: boolean;
  /** The latest run of each model that has one, the default model's first. */
  runs: Run[];
  /** Those that can recommend now. */
  models: string[];
  /** Why the dataset or its model cannot be opened. */
  fault?: string;
}

/** What a folder holds, and what in it needs to be made again. */
export interface Overview {
  articles: number;
  /** Changes when the library has to be indexed again. */
  revision: string;
  me?: Person;
  /** With the names of the user's own files. */
  vocabularies: { name: string; files: string[] }[];
  datasets: DatasetState[];
}

/** `visitor` is the path of any other dataset, which is listed last for as long as it exists. */
export async function overviewOf(
  folder: Folder,
  request?: { visitor?: string },
): Promise<Overview> {
  const { articles } = await readLibrary(folder);
  const settings = await readSettings(folder);
  const names = await datasetNames(folder);
  const datasets = byRelevance(await Promise.all(names.map((name) => stateOf(folder, name))));
  const { visitor = '' } = request ?? {};
  if (
    isAbsolute(visitor) &&
    !datasets.some(({ path }) => path === visitor) &&
    (await stampOf(visitor))
  ) {
    datasets.push(await stateOf(folder, visitor));
  }
  const vocabularies = vocabularyNames(settings).map((name) => {
    return { name, files: settingsOf(settings, name).files.map((file) => basename(file)) };
  });
  const [revision, me] = [await indexRevision(folder), await findMe(folder)];
  return { articles: articles.length, revision, me, vocabularies, datasets };
}

async function stateOf(folder: Folder, name: string): Promise<DatasetState> {
  const isVisitor = isAbsolute(name);
  const state: DatasetState = {
    ...{ name, isVisitor, users: 0, items: 0, rows: 0, runs: [], models: [] },
    title: isVisitor ? basename(name).split('.')[0]! : name,
    path: isVisitor ? name : datasetPath(folder, name),
    vocabulary: (await readSettings(folder)).datasets[name]?.vocabulary,
    outdated: await isOutdated(folder, name),
  };
  try {
    const opened = await openDataset(folder, name);
    const { users, items, item } = opened.dataset;
    Object.assign(state, { users: users.length, items: items.length, rows: item.length });
    for (const model of MODEL_NAMES) {
      const run = await runOf(folder, opened, model);
      if (run) state.runs.push({ ...run.report, outdated: run.outdated });
      if (run ?? recommenderNamed(model).instant) state.models.push(model);
    }
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    state.fault = error.message;
  }
  return state;
}
