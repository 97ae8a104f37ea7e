import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../base/errors';
import { checkpoint, type Task } from '../base/task';
import { digestOfRows } from '../datasets/dataset';
import type { Model } from '../recommend/contract';
import { loadModel } from '../recommend/model-file';
import { popularModel } from '../recommend/models/popular';
import { MODEL_NAMES, recommenderNamed } from '../recommend/registry';
import type { Epoch, RunReport } from '../recommend/report';
import { train, type TrainOptions } from '../recommend/train';
import { keyOf, readKeyed, writeKeyed } from './cache';
import { openDataset, type OpenDataset } from './datasets';
import { readSource, replaceFile, stampOf } from './disk';
import { neighboursOf, type Enrichment } from './enrichment';
import type { Folder } from './folder';

const TRAINED_BY_DEFAULT = 'bert4rec';
/** Answers without a run, so that there is something to show before training. */
const UNTRAINED = 'popular';

export interface TrainRequest
  extends Enrichment, Partial<Omit<TrainOptions, 'neighbours' | 'checkpoint'>> {
  dataset: string;
  validation?: 'auto' | 'none';
}

/** A task that may also watch a training run. */
export interface WatchedTask extends Task {
  /** A run that goes on from a checkpoint first repeats the epochs before it. */
  onEpoch?: (epoch: Epoch, index: number) => void;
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
  const path = modelPath(folder, opened, model);
  const checkpoints = checkpointsOf(path, [
    digestOfRows(opened.dataset),
    neighbours && [...neighbours.items],
    { ...options, engine: undefined, cause: undefined },
  ]);
  const run = await train(
    opened.dataset,
    { ...options, model, neighbours, checkpoint: checkpoints },
    task,
    task.onEpoch,
  );
  await checkpoint(task, 'Saving the model');
  await replaceFile(path, run.bytes);
  await checkpoints.discard();
  return { ...run.report, problems: opened.problems };
}

/** The latest run of a model. By default that of any model, or popularity until there is one. */
export async function openModel(
  folder: Folder,
  opened: OpenDataset,
  asked?: string,
): Promise<OpenModel> {
  if (asked) recommenderNamed(asked);
  const runs = await Promise.all(
    (asked ? [asked] : MODEL_NAMES).map(async (name) => {
      const path = modelPath(folder, opened, name);
      const stamp = await stampOf(path);
      return stamp ? [{ name, path, stamp, time: (await stat(path)).mtimeMs }] : [];
    }),
  );
  const [latest] = runs.flat().sort((a, b) => b.time - a.time);
  if (!latest && (asked ?? UNTRAINED) === UNTRAINED) {
    return { ...popularModel(opened.dataset), name: UNTRAINED, outdated: false };
  }
  if (!latest)
    throw new UserError(`No ${asked!} model has been trained on this dataset. Train it first.`);
  const { name, path, stamp } = latest;
  const model = await folder.remember(`model ${path}`, stamp, async () =>
    loadModel((await readSource(path)).bytes),
  );
  return {
    ...model,
    name,
    sameForAll: name === UNTRAINED,
    outdated: model.report.data !== digestOfRows(opened.dataset),
  };
}

/** A model has one checkpoint, which only a run with the same inputs takes up. */
function checkpointsOf(modelFile: string, inputs: unknown) {
  const path = `${modelFile}.checkpoint`;
  const key = keyOf(inputs);
  return {
    load: () => readKeyed(path, key),
    save: (bytes: Uint8Array) => writeKeyed(path, key, bytes),
    discard: () => rm(path, { force: true }),
  };
}

function modelPath(folder: Folder, { key }: OpenDataset, model: string): string {
  return join(folder.models, key, `${model}.safetensors`);
}
