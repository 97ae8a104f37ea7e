import { Option } from '@commander-js/extra-typings';
import { UserError } from '../../base/errors';
import { count, listOf } from '../../base/wording';
import { ENGINE_CHOICES } from '../../workspace/choices';
import type { Audience, NextItems } from '../../workspace/recommendations';
import { assignments, problemLines, wholeNumber, type Context } from '../context';
import { table } from '../terminal';
import { DATASET, enrichOption, measureOption } from './datasets';

export function addRecommendCommands({ program, perform, show }: Context): void {
  program
    .command('train')
    .description('train a recommender on a dataset')
    .argument('<dataset>', DATASET)
    .option('--model <name>', 'which model', 'bert4rec')
    .addOption(enrichOption())
    .addOption(measureOption())
    .addOption(new Option('--engine <engine>', 'what runs it').choices(ENGINE_CHOICES))
    .option('--epochs <n>', 'by default, until validation stops improving', wholeNumber(1))
    .option('--seed <n>', 'the same seed gives the same model on the CPU', wholeNumber(0))
    .addOption(new Option('--validation <kind>').choices(['auto', 'none'] as const))
    .option('--set <key=value,...>', "the model's settings", assignments)
    .action(async (dataset, { set, ...options }) =>
      show(await perform('train', { dataset, settings: set, ...options }), (run) => {
        const seconds = run.epochs.reduce((sum, epoch) => sum + epoch.seconds, 0);
        const loss = run.epochs.map((epoch) => epoch.loss.toFixed(2));
        const course = loss.length > 0 ? `, loss ${loss[0]!} to ${loss.at(-1)!}` : '';
        return [
          ...problemLines(dataset, run.problems),
          `Trained ${run.model} on ${run.device}: ${count(loss.length, 'epoch')} in ${seconds.toFixed(1)} s${course}.`,
          run.why,
        ];
      }),
    );

  program
    .command('recommend')
    .description('say what to study next, by default for you')
    .argument('<dataset>', DATASET)
    .addOption(new Option('--author <name>', 'for this author').conflicts(['items', 'allUsers']))
    .addOption(new Option('--items <a,b>', 'after these items, oldest first').conflicts('allUsers'))
    .option('--all-users', "for each of the dataset's users")
    .option('--top <n>', 'how many', wholeNumber(1), 10)
    .option('--model <name>', 'by default bert4rec, or popular until that is trained')
    .option('--repeats', 'also offer items that were studied before')
    .action(async (dataset, { author, items, allUsers, ...options }) => {
      const audience: Audience =
        author !== undefined
          ? { author }
          : items !== undefined
            ? { items }
            : allUsers
              ? 'everyone'
              : 'me';
      const lists = await perform('recommend', { dataset, audience, ...options });
      await show(lists, () => lists.flatMap(recommendationLines));
    });

  program
    .command('similar')
    .description('find articles like these')
    .argument('[ids...]', 'PMIDs, DOIs, arXiv numbers, bibcodes, links or citation keys')
    .option('--text <words>', 'like this text')
    .option('--author <name>', "like this author's recent work")
    .option('--top <n>', 'how many', wholeNumber(1), 10)
    .action(async (ids, { text, author, top }) => {
      const queries = [
        ...ids.map((id) => ({ id })),
        ...(text ? [{ text }] : []),
        ...(author ? [{ author }] : []),
      ];
      if (queries.length === 0) throw new UserError('Give an identifier, --text or --author.');
      await show(await perform('similar', { queries, top }), (answers) =>
        answers.flatMap(({ subject, articles }) => [
          `Like ${subject}:`,
          ...articles.flatMap(({ id, title, byline, year, reasons }, rank) => [
            `${String(rank + 1).padStart(4)}  ${title}`,
            `      ${[byline, year, id, ...reasons].filter(Boolean).join(' · ')}`,
          ]),
          ...(articles.length > 0 ? [] : ['      No article shares a word with it.']),
        ]),
      );
    });
}

function recommendationLines({ name, model, unknown, items }: NextItems): string[] {
  return [
    `Next for ${name}, by ${model}:`,
    ...table(items.map((item, rank) => ['', rank + 1, item.name, item.reasons[0]?.text])),
    ...(unknown.length > 0
      ? [`  Not used, since the model has not seen: ${listOf(unknown)}.`]
      : []),
  ];
}
