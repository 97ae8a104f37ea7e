import { resolve } from 'node:path';
import { increment } from '../base/collections';
import { UserError } from '../base/errors';
import { checkpoint, type Task } from '../base/task';
import { listOf } from '../base/wording';
import { enrich, enrichRandomly, shuffleSequences } from '../datasets/enrich';
import { writeBert4RecText, writeDataset, writeRecBole } from '../datasets/write';
import { MEASURES } from '../items/similarity/measures';
import { nearestItems, type NearestItems } from '../items/similarity/nearest';
import type { CONTROLS, EXPORT_FORMATS } from './choices';
import { openDataset, vocabularyOf, withNames, type OpenDataset } from './datasets';
import { replaceFile, stampOf } from './disk';
import type { Folder } from './folder';
import { indexIn } from './vocabularies';

export interface Enrichment {
  /** SeEn's n: how many similar items follow each real one. */
  enrich?: number;
  /** By default Lin for an ontology, and the physical measure for clusters. */
  measure?: string;
}

export interface ExportRequest extends Enrichment {
  dataset: string;
  path: string;
  format?: (typeof EXPORT_FORMATS)[number];
  control?: (typeof CONTROLS)[number];
  seed?: number;
  overwrite?: boolean;
}

const MAX_ENRICHMENT = 20;

/** The nearest others of each item of the dataset, unless no enrichment is asked for. */
export async function neighboursOf(
  folder: Folder,
  opened: OpenDataset,
  request: Enrichment,
  task: Task,
): Promise<NearestItems | undefined> {
  const count = countOf(request);
  const measure = MEASURES.find((name) => name === request.measure);
  if (request.measure && !measure) {
    throw new UserError(
      `There is no measure "${request.measure}". Choose ${listOf(MEASURES, 'or')}.`,
    );
  }
  if (count === 0) return undefined;
  await checkpoint(task, 'Finding similar items');
  const known = await vocabularyOf(folder, opened);
  if (!known) {
    throw new UserError('Enrichment needs a vocabulary that knows these items. Add one first.');
  }
  const { items, item } = opened.dataset;
  const indexes = items.map((id) => indexIn(known, id));
  const uses = new Map<number, number>();
  for (const row of item) if (indexes[row] !== undefined) increment(uses, indexes[row]);
  return nearestItems(known.vocabulary, indexes, count, measure, uses);
}

/** Writes a dataset for other tools: as it is, enriched, or as one of the paper's controls. */
export async function exportDataset(folder: Folder, request: ExportRequest, task: Task) {
  const { control, seed = 1, format = 'csv' } = request;
  const opened = await openDataset(folder, request.dataset);
  const path = resolve(request.path);
  if (path === opened.path) throw new UserError('An export cannot replace its own dataset.');
  if (control === 'random' && countOf(request) === 0) {
    throw new UserError('The random control inserts items. Say how many to enrich with.');
  }
  const named = withNames(opened.dataset, await vocabularyOf(folder, opened));
  const real = control === 'shuffled' ? shuffleSequences(named, seed) : named;
  const neighbours =
    control === 'random' ? undefined : await neighboursOf(folder, opened, request, task);
  const dataset = neighbours
    ? enrich(real, neighbours)
    : control === 'random'
      ? enrichRandomly(real, countOf(request), seed)
      : real;

  await checkpoint(task, 'Writing the dataset');
  const files = new Map<string, Iterable<string>>();
  if (format === 'bert4rec') {
    const { text, key } = writeBert4RecText(dataset);
    files.set(path, text).set(`${path}.key.csv`, key);
  } else {
    files.set(path, format === 'csv' ? writeDataset(dataset) : writeRecBole(dataset));
  }
  for (const file of request.overwrite ? [] : files.keys()) {
    if (await stampOf(file))
      throw new UserError(`${file} exists. Choose another name, or overwrite it.`);
  }
  for (const [file, content] of files) await replaceFile(file, content);
  const rows = dataset.item.length;
  return { paths: [...files.keys()], rows, inserted: rows - real.item.length };
}

function countOf({ enrich = 0 }: Enrichment): number {
  if (Number.isInteger(enrich) && enrich >= 0 && enrich <= MAX_ENRICHMENT) return enrich;
  throw new UserError(`Enrichment inserts 0 to ${MAX_ENRICHMENT} items after each, not ${enrich}.`);
}
