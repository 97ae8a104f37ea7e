import { count } from '../../base/wording';
import { markdownTable } from '../../formats/markdown-table';
import type { AutomlReport, SplitReport } from './report';

const percent = (share?: number) => (share === undefined ? '' : `${(100 * share).toFixed(1)}%`);
const number = (n: number) => n.toLocaleString('en-US');

/** A report as Markdown that reads in a terminal too. */
export function automlTables({ library, budget, splits }: AutomlReport): string[] {
  const most = Math.max(...splits.map(({ pairs }) => pairs.training));
  return [
    `${count(library.articles, 'article')} in ${count(library.journals, 'journal')}. Of the ${number(library.pairedArticles)} that were paired, ${number(library.articlesWithSenses)} have senses (${count(library.senses, 'sense')}, ${count(library.neighbours, 'neighbour')}); ${count(library.pairs, 'pair')}.`,
    `Each search had ${count(budget.repeats, 'run')} of ${budget.evaluations} evaluations on up to ${number(Math.min(most, budget.sample))} training pairs, from seed ${budget.seed}.`,
    ...(budget.timedOut ? ['The time ran out first. The same command goes on from there.'] : []),
    ...splits.flatMap(tablesOf),
  ];
}

function tablesOf({ split, pairs, results, winner, intersections }: SplitReport): string[] {
  return [
    '',
    `## Split by ${split}`,
    '',
    `Accuracy, with ${number(pairs.training)} pairs for training, ${number(pairs.validation)} for validation and ${number(pairs.test)} for the test.`,
    '',
    ...markdownTable([
      ['Method', 'While searching', 'Validation', 'Test'],
      ...results.map(({ method, runs, validation, test }) => [
        method,
        percent(runs?.mean) +
          (runs && runs.count > 1 ? ` ±${(100 * runs.deviation).toFixed(1)}` : ''),
        percent(validation),
        percent(test),
      ]),
    ]),
    '',
    `Best on validation: ${winner}, with ${results.find(({ method }) => method === winner)!.model!}.`,
    '',
    ...markdownTable([
      ['Pairs', ...intersections.map(({ name }) => name)],
      ['in the dataset', ...intersections.map((one) => number(one.pairs))],
      ['in the test set', ...intersections.map(({ tested }) => number(tested))],
      ['accuracy', ...intersections.map(({ accuracy }) => percent(accuracy))],
    ]),
  ];
}
