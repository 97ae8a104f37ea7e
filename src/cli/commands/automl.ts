import { InvalidArgumentError, type Command } from '@commander-js/extra-typings';
import { listOf } from '../../base/wording';
import { SEARCHES } from '../../workspace/choices';
import { automlTables } from '../../workspace/automl/tables';
import { wholeNumber, type Context } from '../context';
import { withSiteOptions } from './evaluation';
import { fileLines, importFiles } from './library';

export function addAutomlCommands({ program, perform, show }: Context): void {
  withSearchOptions(program.command('tune'))
    .description('find a classifier of similar articles for this library, and store it')
    .option('--forget', 'remove the stored classifier instead')
    .action(async ({ forget, ...options }) => {
      if (forget) {
        return show(await perform('forgetClassifier', undefined), ({ removed }) => [
          removed ? 'Removed the tuned classifier.' : 'There is no tuned classifier.',
        ]);
      }
      await show(await perform('tune', options), (report) => [
        ...automlTables(report),
        '',
        report.stored
          ? 'Stored the best classifier.'
          : 'No classifier did better than always giving the usual answer, so none was stored.',
        `The tables and the plot are in ${report.folder}.`,
      ]);
    });

  withSearchOptions(program.command('automl-experiment'))
    .description("run the AutoML paper's experiment, and write its tables and plots")
    .argument('[files...]', 'exports to import first')
    .option('--paper', "the paper's budget: 15 runs of 550 evaluations on all pairs")
    .action(async (paths, options) => {
      const files = paths.length > 0 ? (await importFiles(perform, { paths })).files : [];
      const report = await perform('automlExperiment', options);
      await show({ ...report, files }, () => [
        ...files.flatMap(fileLines),
        ...automlTables(report),
        '',
        `The tables, their CSV files and the plots are in ${report.folder}.`,
      ]);
    });
}

function withSearchOptions(command: Command) {
  return withSiteOptions(command)
    .option(
      '--related <A;B>',
      'journals whose articles count as similar; may be repeated',
      (text, groups?: string[][]) => [...(groups ?? []), partsOf(text, ';')],
    )
    .option('--searches <a,b,...>', `any of ${listOf(SEARCHES)}`, searchNames)
    .option('--evaluations <n>', 'for each run of a search (30)', wholeNumber(3, 5000))
    .option('--repeats <n>', 'runs of each search, with different seeds', wholeNumber(1, 100))
    .option('--sample <n>', 'how many pairs a trial trains on (5000)', wholeNumber(100))
    .option('--minutes <n>', 'stop searching after this long', minutes)
    .option('--seed <n>', 'for the splits, the searches and the models', wholeNumber(0));
}

function partsOf(text: string, separator: string): string[] {
  return text.split(separator).flatMap((name) => name.trim() || []);
}

function searchNames(text: string) {
  return partsOf(text.toLowerCase(), ',').map((given) => {
    const name = SEARCHES.find((one) => one === given);
    if (name) return name;
    throw new InvalidArgumentError(`Choose among ${listOf(SEARCHES)}.`);
  });
}

function minutes(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number above 0.');
}
