import { Option } from '@commander-js/extra-typings';
import { count, listOf } from '../../base/wording';
import type { BuiltDataset } from '../../workspace/build';
import { CONTROLS, EXPORT_FORMATS } from '../../workspace/choices';
import type { Output } from '../../workspace/operations';
import { assignments, problemLines, wholeNumber, type Context } from '../context';
import { table } from '../terminal';

export const DATASET = "a built dataset's name, or a CSV file with user and item columns";

export const enrichOption = () =>
  new Option('--enrich <n>', 'SeEn: insert the n most similar items after each').argParser(
    wholeNumber(0),
  );
export const measureOption = () =>
  new Option('--measure <name>', 'the similarity for SeEn: lin, tanimoto, physical, cosine, …');

export function addDatasetCommands({ program, perform, show }: Context): void {
  program
    .command('build')
    .description("make each author's sequence of items into a dataset")
    .argument('[vocabulary]', 'a vocabulary or a dataset; by default all')
    .option('--name <name>', 'what to call the dataset')
    .option('--set <key=value,...>', 'change its recipe, as in preset=paper', assignments)
    .action(async (source, { name, set }) => {
      const built = await perform('build', { source, name, recipe: set && recipeOf(set) });
      await show({ ...built[0]!, others: built.slice(1) }, () => built.flatMap(buildLines));
    });

  program
    .command('statistics')
    .description('describe a dataset')
    .argument('<dataset>', DATASET)
    .action(async (dataset) =>
      show(await perform('statistics', { dataset }), (statistics) => [
        ...statisticsLines(statistics),
        ...problemLines(dataset, statistics.problems),
      ]),
    );

  program
    .command('export')
    .description('write a dataset for other tools, enriched or as a control')
    .argument('<dataset>', DATASET)
    .argument('<file>')
    .addOption(
      new Option('--format <format>', 'for which program')
        .choices(EXPORT_FORMATS)
        .default('csv' as const),
    )
    .addOption(enrichOption())
    .addOption(measureOption())
    .addOption(new Option('--control <kind>', "one of the SeEn paper's controls").choices(CONTROLS))
    .option('--seed <n>', 'for the controls', wholeNumber(0))
    .option('--overwrite', 'replace the file if it exists')
    .action(async (dataset, path, options) =>
      show(await perform('exportDataset', { dataset, path, ...options }), exportLines),
    );
}

/** Numbers become numbers, and "default" takes a key out of the recipe. */
function recipeOf(typed: Record<string, string>): Record<string, unknown> {
  const valueOf = (text: string) =>
    text === 'default' ? undefined : /^\d+$/.test(text) ? Number(text) : text;
  return Object.fromEntries(Object.entries(typed).map(([key, text]) => [key, valueOf(text)]));
}

function buildLines({ path, users, items, rows, leftOut, edited }: BuiltDataset): string[] {
  const omitted = Object.entries<Record<string, number>>({ ...leftOut }).flatMap(([what, causes]) =>
    Object.entries(causes)
      .filter(([, n]) => n > 0)
      .map(([cause, n]) => {
        const words = cause.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
        return `${count(n, what.slice(0, -1))} (${words})`;
      }),
  );
  return [
    `${path}: ${count(rows, 'row')}, ${count(users, 'author')}, ${count(items, 'item')}`,
    ...(omitted.length > 0 ? [`  Left out: ${omitted.join(', ')}`] : []),
    ...(edited ? [`  Your edited version is now ${edited}`] : []),
  ];
}

function exportLines({ rows, inserted, paths }: Output<'exportDataset'>): string[] {
  const among = inserted > 0 ? `, with ${count(inserted, 'inserted one')},` : '';
  return [`Wrote ${count(rows, 'row')}${among} to ${listOf(paths)}.`];
}

function statisticsLines(statistics: Output<'statistics'>): string[] {
  const { sequenceLength: length, years } = statistics;
  const percent = (share: number) => `${(100 * share).toFixed(2)}%`;
  const leaders = statistics.longTail.slice(0, 10).map(({ name, users }) => `${name} (${users})`);
  return table([
    ...(['rows', 'users', 'items'] as const).map((key) => [key, String(statistics[key])]),
    ['sequence length', `${length.least} to ${length.most}, mean ${length.mean.toFixed(2)}`],
    ['years', years ? `${years.first} to ${years.last}` : 'unknown'],
    ['sparsity', percent(statistics.sparsity)],
    ...statistics.concentration.map((c) => [
      `rows of the top ${c.percent}% of items`,
      percent(c.share),
    ]),
    ['most users', leaders.join(', ')],
  ]);
}
