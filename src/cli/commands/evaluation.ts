import { Option, type Command } from '@commander-js/extra-typings';
import { PAPER_EPOCHS, PROTOCOLS } from '../../workspace/choices';
import { scoreTable } from '../../workspace/score-table';
import { assignments, repeated, wholeNumber, type Context } from '../context';
import { DATASET, enrichOption, measureOption } from './datasets';
import { engineOption, MODELS } from './training';

const UNTIL_NO_GAIN = 'until validation stops improving';

export function addEvaluationCommands({ program, perform, show }: Context): void {
  withTrialOptions(program.command('evaluate'), UNTIL_NO_GAIN)
    .description('train models on the past, and score them on held-out rows')
    .option('--model <name>', `${MODELS}; may be repeated`, repeated)
    .addOption(enrichOption())
    .action(async (dataset, { model, set, ...options }) =>
      show(
        await perform('evaluate', { dataset, models: model, settings: set, ...options }),
        scoreTable,
      ),
    );

  withTrialOptions(
    program.command('experiment'),
    `${PAPER_EPOCHS} under the paper protocol, and else ${UNTIL_NO_GAIN}`,
  )
    .description("run the SeEn paper's experiments, and write their table and plots")
    .option('--sizes <1,5,...>', 'how many items to insert', (text) =>
      text.split(',').map(wholeNumber(1)),
    )
    .action(async (dataset, { set, ...options }) =>
      show(await perform('experiment', { dataset, settings: set, ...options }), (scores) => [
        ...scoreTable(scores),
        '',
        `The table, its CSV and the plots are in ${scores.folder}.`,
      ]),
    );
}

function withTrialOptions(command: Command, usualEpochs: string) {
  return withSiteOptions(command)
    .argument('<dataset>', DATASET)
    .addOption(
      new Option('--protocol <name>', 'by default next-year, if there are years').choices(
        PROTOCOLS,
      ),
    )
    .option('--year <year>', 'for next-year: the first year to hold out', wholeNumber(1))
    .addOption(measureOption())
    .addOption(engineOption())
    .option('--epochs <n>', `by default, ${usualEpochs}`, wholeNumber(1))
    .option('--seed <n>', 'for the models and the negatives', wholeNumber(0))
    .option('--set <key=value,...>', "the transformers' settings", assignments);
}

/** Where the trials of a grid or a search run. */
export function withSiteOptions(command: Command) {
  return command
    .addOption(new Option('--on <site>', 'where trials run').choices(['local', 'slurm'] as const))
    .option('--workers <n>', 'how many processes or Slurm tasks at once', wholeNumber(1, 1000))
    .option(
      '--slurm <key=value,...>',
      'for each task: partition, gpus, gpuType, time, cpus, memory, account, qos',
      assignments,
    );
}
