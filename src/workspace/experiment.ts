import { join } from 'node:path';
import type { Task } from '../base/task';
import { barPlot, linePlot } from '../formats/plots';
import { writeTable } from '../formats/table';
import { METRICS, type Metric } from '../recommend/evaluation/metrics';
import { PAPER_EPOCHS } from './choices';
import { openDataset } from './datasets';
import { replaceFile } from './disk';
import { score, type PlainArm, type Scores, type TrialRequest } from './evaluation';
import type { Folder } from './folder';
import { scoreTable } from './score-table';

/** The numbers of inserted items in the SeEn paper's Table 7, and those of its random control. */
const SIZES = [1, 2, 3, 4, 5, 10];
const RANDOM_SIZES = [1, 5, 10];

/** The SeEn paper's Tables 1, 2 and 7 and its Figure 8, with our marked form of SeEn beside its own. */
export async function experiment(
  folder: Folder,
  request: TrialRequest & { sizes?: number[] },
  task: Task,
): Promise<Scores & { folder: string }> {
  const { sizes = SIZES, protocol, settings, measure } = request;
  const epochs = request.epochs ?? (protocol === 'paper' ? PAPER_EPOCHS : undefined);
  const opened = await openDataset(folder, request.dataset);
  const bert = { model: 'bert4rec', epochs, settings };
  const arms: PlainArm[] = [
    { label: 'popular', model: 'popular' },
    { label: 'als', model: 'als' },
    { ...bert, label: 'bert4rec, shuffled', shuffled: true },
    { ...bert, label: 'bert4rec' },
  ];
  const forms = { paper: sizes, marked: sizes, random: request.sizes ?? RANDOM_SIZES };
  for (const [seen, counts] of Object.entries(forms)) {
    for (const enrich of counts) {
      arms.push({
        ...bert,
        label: `bert4rec, ${seen} +${enrich}`,
        enrich,
        measure,
        settings: { ...settings, seen },
      });
    }
  }
  const scores = await score(folder, opened, arms, request, task);

  const path = join(folder.root, 'experiments', `${opened.key}-${scores.protocol}`);
  for (const [name, content] of Object.entries(filesOf(scores)))
    await replaceFile(join(path, name), content);
  return { ...scores, folder: path };
}

function filesOf(scores: Scores): Record<string, string> {
  const { protocol, results } = scores;
  const metrics = Object.keys(METRICS) as Metric[];
  const bars = results.map((one) => ({
    label: one.model,
    value: one['ndcg@10'],
    margin: one.margins['ndcg@10'],
  }));
  // Figure 8 sets the original beside the least enrichment.
  const curves = results
    .filter(({ model }) => /^bert4rec(?:, \w+ \+1)?$/.test(model))
    .map(({ model, run }) => ({ label: model, values: run.epochs.map(({ loss }) => loss) }));
  return {
    'README.md': [
      ...scoreTable(scores),
      '',
      '![Scores](scores.svg)',
      '',
      '![Loss](loss.svg)',
      '',
    ].join('\n'),
    'scores.csv': writeTable(
      ['model', 'cases', ...metrics.flatMap((metric) => [metric, `${metric} margin`])],
      results.map((one) => [
        one.model,
        one.cases,
        ...metrics.flatMap((m) => [one[m], one.margins[m]]),
      ]),
    ),
    'runs.json': `${JSON.stringify(scores, undefined, 2)}\n`,
    'scores.svg': barPlot(`nDCG@10 under the ${protocol} protocol`, bars),
    'loss.svg': linePlot('Training loss', 'Epoch', curves),
  };
}
