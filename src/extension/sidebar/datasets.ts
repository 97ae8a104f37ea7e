import { count } from '../../base/wording';
import { pageOf, type Section, type View } from '../view';
import { action, iconOf, link, type Row } from './rows';

const MODELS = { kind: 'models' } as const;

export function datasetRows({ sections, run }: View): Row[] {
  const live = run && { ...link(run.title, 'loading~spin', pageOf(run)), contextValue: 'run' };
  const rows = sections.flatMap((section) => [
    datasetRow(section),
    ...(run?.kind === 'train' && run.dataset === section.dataset.name ? [] : modelRows(section)),
  ]);
  return live ? [...rows, live] : rows;
}

function datasetRow({ dataset }: Section): Row {
  const { name, title, vocabulary, rows, fault, outdated } = dataset;
  return {
    ...action(title, fault ? 'warning' : iconOf(vocabulary), 'openDataset', name),
    description: fault ?? count(rows, 'row') + (outdated ? ', out of date' : ''),
    contextValue: 'dataset',
    subject: [name],
  };
}

function modelRows({ dataset: { name, title, runs } }: Section): Row[] {
  if (runs.length === 0) return [action(`Train on ${title}`, 'play', 'train', name)];
  return runs.map(({ model, device, outdated }) => ({
    ...link(`${model} on ${title}`, outdated ? 'history' : 'pass', MODELS),
    description: outdated ? 'trained on older data' : `trained on ${device}`,
  }));
}
