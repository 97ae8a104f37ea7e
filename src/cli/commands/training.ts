import { Option } from '@commander-js/extra-typings';
import { UserError } from '../../base/errors';
import { count, listOf } from '../../base/wording';
import { CUDA_CONSENT, ENGINE_CHOICES, MODEL_NAMES } from '../../workspace/choices';
import type { Output } from '../../workspace/operations';
import { agrees } from '../consent';
import { assignments, problemLines, wholeNumber, type Context } from '../context';
import { table } from '../terminal';
import { DATASET, enrichOption, measureOption } from './datasets';

export const MODELS = listOf(MODEL_NAMES, 'or');
export const engineOption = () =>
  new Option('--engine <engine>', 'what runs it').choices(ENGINE_CHOICES);

export function addTrainingCommands({ program, perform, train, show }: Context): void {
  program
    .command('train')
    .description('train a recommender; the same command goes on after an interruption')
    .argument('<dataset>', DATASET)
    .option('--model <name>', MODELS, 'auto')
    .addOption(enrichOption())
    .addOption(measureOption())
    .addOption(engineOption())
    .option('--epochs <n>', 'by default, until validation stops improving', wholeNumber(1))
    .option('--seed <n>', 'the same seed gives the same model on the CPU', wholeNumber(0))
    .addOption(
      new Option('--validation <kind>', 'none holds no rows out').choices([
        'auto',
        'none',
      ] as const),
    )
    .option('--set <key=value,...>', "the model's settings", assignments)
    .action(async (dataset, { set, ...options }) =>
      show(await train({ dataset, settings: set, ...options }), (run) => [
        ...problemLines(dataset, run.problems),
        ...runLines(run),
      ]),
    );

  program
    .command('doctor')
    .description('show what each engine would run on, and how to cure those that cannot')
    .action(async () => show(await perform('doctor', undefined), engineLines));

  program
    .command('install-cuda')
    .description('download the cuda engine, @tensorflow/tfjs-node-gpu')
    .option('--yes', 'do not ask first')
    .action(async ({ yes }) => {
      if (!yes && !(await agrees(CUDA_CONSENT))) {
        throw new UserError('Nothing was installed. Add --yes to agree.');
      }
      await show(await perform('installCuda', undefined), engineLines);
    });
}

function runLines({ model, device, epochs, why, blend }: Output<'train'>): string[] {
  const seconds = epochs.reduce((sum, epoch) => sum + epoch.seconds, 0);
  const [first, last] = [epochs[0], epochs.at(-1)].map((epoch) => epoch?.loss.toFixed(2));
  const course = first
    ? `: ${count(epochs.length, 'epoch')} in ${seconds.toFixed(1)} s, loss ${first} to ${last!}`
    : '';
  const weights = Object.entries(blend ?? {}).map((pair) => pair.join(' '));
  return [
    `Trained ${model} on ${device}${course}.`,
    why,
    ...(blend ? [`Weights: ${weights.join(', ')}.`] : []),
  ];
}

function engineLines(states: Output<'doctor'>): string[] {
  return table(
    states.map(({ engine, device, fault, cure }) => [
      engine,
      fault ? `${fault} ${cure!}` : `Ready, on ${device!}.`,
    ]),
  );
}
