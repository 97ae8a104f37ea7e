import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../base/errors';
import { checkpoint, type Task } from '../base/task';
import { digestOfRows } from '../datasets/dataset';
import type { Model } from '../recommend/contract';
import { modelOf, readModel } from '../recommend/model-file';
import { recommenderNamed } from '../recommend/registry';
import type { Epoch } from '../recommend/report';
import { train, type TrainOptions } from '../recommend/train';
import { keyOf } from './cache';
import { openDataset, type OpenDataset } from './datasets';
import { readSource, replaceFile, stampOf } from './disk';
import { neighboursOf, type Enrichment } from './enrichment';
import type { Folder } from './folder';
import { readKeyed, writeKeyed } from './keyed-file';
import { datasetFor, knowledgeStamp } from './knowledge';

export const DEFAULT_MODEL = 'auto';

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

export async function trainModel(folder: Folder, request: TrainRequest, task: WatchedTask) {
  const { dataset, enrich, measure, model = DEFAULT_MODEL, ...options } = request;
  const { informed } = recommenderNamed(model);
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
    informed ? await datasetFor(folder, opened, true, task) : opened.dataset,
    { ...options, model, neighbours, checkpoint: checkpoints },
    task,
    task.onEpoch,
  );
  await checkpoint(task, 'Saving the model');
  await replaceFile(path, run.bytes);
  await checkpoints.discard();
  return { ...run.report, problems: opened.problems };
}

/** A model's latest run, and whether the dataset has changed since. */
export async function runOf(folder: Folder, opened: OpenDataset, name = DEFAULT_MODEL) {
  const path = modelPath(folder, opened, name);
  const stamp = await stampOf(path);
  if (!stamp) return undefined;
  const run = await folder.remember(`run ${path}`, stamp, async () =>
    readModel((await readSource(path)).bytes),
  );
  return { ...run, stamp, outdated: run.report.data !== digestOfRows(opened.dataset) };
}

export async function openModel(
  folder: Folder,
  opened: OpenDataset,
  name: string,
  task: Task,
): Promise<Model> {
  const { instant, informed = false } = recommenderNamed(name);
  const run = await runOf(folder, opened, name);
  if (!run && !instant) {
    throw new UserError(`No ${name} model has been trained on this dataset. Train it first.`);
  }
  const stamp = `${run?.stamp ?? ''} ${await knowledgeStamp(folder, opened)}`;
  return folder.remember(`model ${opened.key} ${name}`, stamp, async () =>
    modelOf(name, await datasetFor(folder, opened, informed, task), run),
  );
}

/** A model has one checkpoint, which only a run with the same inputs takes up. */
function checkpointsOf(modelFile: string, inputs: unknown) {
  const path = `${modelFile}.checkpoint`;
  const key = keyOf(inputs);
  return {
    load: () => readKeyed<Uint8Array>(path, key),
    save: (bytes: Uint8Array) => writeKeyed(path, key, bytes),
    discard: () => rm(path, { force: true }),
  };
}

function modelPath(folder: Folder, { key }: OpenDataset, model: string): string {
  return join(folder.models, key, `${model}.safetensors`);
}
