import { UserError } from '../base/errors';
import type { Task } from '../base/task';
import { digestOfRows, type Dataset } from '../datasets/dataset';
import { comparer, type Arm, type ArmResult } from '../recommend/evaluation/compare';
import type { Metric } from '../recommend/evaluation/metrics';
import type { ProtocolName } from '../recommend/evaluation/names';
import { cutOffYear } from '../recommend/evaluation/protocols';
import { recommenderNamed } from '../recommend/registry';
import { cached } from './cache';
import { openDataset, type OpenDataset } from './datasets';
import { neighboursOf, type Enrichment } from './enrichment';
import type { Folder } from './folder';
import type { TrainRequest } from './models';

/** What an evaluation and an experiment have in common. Settings and epochs are the transformers'. */
export interface TrialRequest extends Pick<
  TrainRequest,
  'dataset' | 'engine' | 'epochs' | 'seed' | 'settings' | 'measure'
> {
  /** By default `next-year`, or `leave-one-out` for a dataset without years. */
  protocol?: ProtocolName;
  year?: number;
}

export type Score = Record<Metric, number> & {
  model: string;
  cases: number;
  /** Half the width of each metric's 95% interval. */
  margins: Record<Metric, number>;
  run: ArmResult['run'];
};

export interface Scores {
  protocol: ProtocolName;
  /** For `next-year`: the first year that was held out. */
  year?: number;
  results: Score[];
}

const TRANSFORMERS = ['bert4rec', 'sasrec'];

export async function evaluate(
  folder: Folder,
  request: TrialRequest & Enrichment & { models?: string[] },
  task: Task,
): Promise<Scores> {
  const { models = ['popular', 'als', ...TRANSFORMERS] } = request;
  models.forEach(recommenderNamed);
  const opened = await openDataset(folder, request.dataset);
  const neighbours = await neighboursOf(folder, opened, request, task);
  const arms = models.map((model) =>
    // With one model named, the settings are its own whatever it is.
    TRANSFORMERS.includes(model) || models.length === 1
      ? { label: model, model, neighbours, epochs: request.epochs, settings: request.settings }
      : { label: model, model },
  );
  return score(folder, opened, arms, request, task);
}

/** Scores each arm. Finished arms are kept, so an interrupted comparison goes on where it stopped. */
export async function score(
  folder: Folder,
  { key, dataset }: OpenDataset,
  asked: Arm[],
  request: TrialRequest,
  task: Task,
): Promise<Scores> {
  const { protocol = usualProtocol(dataset, request), seed = 1, engine } = request;
  if (request.year !== undefined && protocol !== 'next-year') {
    throw new UserError('Only the next-year protocol takes a year.');
  }
  const year = protocol === 'next-year' ? (request.year ?? cutOffYear(dataset)) : undefined;
  const compare = comparer(dataset, { protocol, year, seed });
  // A repeat is a free hit under the paper's protocol, so this baseline always stands beside it.
  const needsBaseline = protocol === 'paper' && !asked.some(({ model }) => model === 'history');
  const arms = needsBaseline ? [{ label: 'history', model: 'history' }, ...asked] : asked;

  const results: Score[] = [];
  for (const [n, arm] of arms.entries()) {
    const report: Task['report'] = ({ message, fraction = 0 }) =>
      task.report({ message: `${arm.label}: ${message}`, fraction: (n + fraction) / arms.length });
    const inputs = [
      digestOfRows(dataset),
      year,
      seed,
      engine,
      { ...arm, neighbours: arm.neighbours && [...arm.neighbours.items] },
    ];
    const name = `scores/${key}/${protocol} ${arm.label}`;
    const { label, metrics, ...rest } = await cached(folder, name, inputs, () =>
      compare({ ...arm, engine }, { ...task, report }),
    );
    const column = (part: 'mean' | 'margin') =>
      Object.fromEntries(
        Object.entries(metrics).map(([metric, value]) => [metric, value[part]]),
      ) as Score['margins'];
    results.push({ model: label, ...column('mean'), margins: column('margin'), ...rest });
  }
  return { protocol, year, results };
}

function usualProtocol(
  dataset: Dataset,
  { year = cutOffYear(dataset) }: TrialRequest,
): ProtocolName {
  return year === undefined ? 'leave-one-out' : 'next-year';
}
