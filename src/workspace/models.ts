import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../base/errors';
import { checkpoint, type Task } from '../base/task';
import type { Model } from '../recommend/contract';
import { loadModel } from '../recommend/model-file';
import { popularModel } from '../recommend/models/popular';
import { recommenderNamed } from '../recommend/registry';
import type { Epoch, RunReport } from '../recommend/report';
import { train, type TrainOptions } from '../recommend/train';
import { openDataset, type OpenDataset } from './datasets';
import { readSource, replaceFile, stampOf } from './disk';
import { neighboursOf, type Enrichment } from './enrichment';
import type { Folder } from './folder';

const TRAINED_BY_DEFAULT = 'bert4rec';
/** Answers without a run, so that there is something to show before training. */
const UNTRAINED = 'popular';

export interface TrainRequest extends Enrichment, Partial<Omit<TrainOptions, 'neighbours'>> {
  dataset: string;
}

/** A task that may also watch a training run. */
export interface WatchedTask extends Task {
  onEpoch?: (epoch: Epoch) => void;
}

export interface OpenModel extends Model {
  name: string;
  report?: RunReport;
  /** The dataset has changed since the run. */
  outdated: boolean;
}

export async function trainModel(folder: Folder, request: TrainRequest, task: WatchedTask) {
  const { dataset, enrich, measure, model = TRAINED_BY_DEFAULT, ...options } = request;
  recommenderNamed(model);
  await checkpoint(task, 'Reading the dataset');
  const opened = await openDataset(folder, dataset);
  const neighbours = await neighboursOf(folder, opened, { enrich, measure }, task);
  const run = await train(opened.dataset, { ...options, model, neighbours }, task, task.onEpoch);
  await checkpoint(task, 'Saving the model');
  await replaceFile(modelPath(folder, opened, model), run.bytes);
  return { ...run.report, problems: opened.problems };
}

/** The latest run of a model. By default that of BERT4Rec, or popularity until there is one. */
export async function openModel(
  folder: Folder,
  opened: OpenDataset,
  asked?: string,
): Promise<OpenModel> {
  const name = asked ?? TRAINED_BY_DEFAULT;
  recommenderNamed(name);
  const path = modelPath(folder, opened, name);
  const stamp = await stampOf(path);
  if (name === UNTRAINED || (!stamp && !asked)) {
    return { ...popularModel(opened.dataset), name: UNTRAINED, outdated: false };
  }
  if (!stamp)
    throw new UserError(`No ${name} model has been trained on this dataset. Train it first.`);
  const model = await folder.remember(`model ${path}`, stamp, async () =>
    loadModel((await readSource(path)).bytes),
  );
  const [built, trained] = await Promise.all([stat(opened.path), stat(path)]);
  return { ...model, name, outdated: built.mtimeMs > trained.mtimeMs };
}

function modelPath(folder: Folder, { key }: OpenDataset, model: string): string {
  return join(folder.models, key, `${model}.safetensors`);
}
