import { UserError } from '../base/errors';
import type { Person } from '../library/authors/people';
import type { RunReport } from '../recommend/report';
import { findMe } from './authors';
import { byRelevance, isOutdated } from './build';
import { datasetNames, openDataset } from './datasets';
import type { Folder } from './folder';
import { indexRevision } from './indexing';
import { readLibrary } from './library-file';
import { openModel } from './models';
import { readSettings } from './settings';

export interface DatasetState {
  name: string;
  /** Known for a dataset that was built here. */
  vocabulary?: string;
  users: number;
  items: number;
  rows: number;
  /** The library, the vocabulary or the recipe has changed since it was built. */
  outdated: boolean;
  run?: RunReport & { outdated: boolean };
  /** Why the dataset or its model cannot be opened. */
  fault?: string;
}

/** What a folder holds, and what in it needs to be made again. */
export interface Overview {
  articles: number;
  /** Changes when the library has to be indexed again. */
  revision: string;
  me?: Person;
  datasets: DatasetState[];
}

export async function overviewOf(folder: Folder): Promise<Overview> {
  const { articles } = await readLibrary(folder);
  const names = await datasetNames(folder);
  const datasets = await Promise.all(names.map((name) => stateOf(folder, name)));
  const [revision, me] = [await indexRevision(folder), await findMe(folder)];
  return { articles: articles.length, revision, me, datasets: byRelevance(datasets) };
}

async function stateOf(folder: Folder, name: string): Promise<DatasetState> {
  const vocabulary = (await readSettings(folder)).datasets[name]?.vocabulary;
  const outdated = await isOutdated(folder, name);
  const state: DatasetState = { name, vocabulary, users: 0, items: 0, rows: 0, outdated };
  try {
    const opened = await openDataset(folder, name);
    const { users, items, item } = opened.dataset;
    Object.assign(state, { users: users.length, items: items.length, rows: item.length });
    const model = await openModel(folder, opened);
    state.run = model.report && { ...model.report, outdated: model.outdated };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    state.fault = error.message;
  }
  return state;
}
