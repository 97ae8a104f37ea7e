import { z } from 'zod';
import { baselinesOf, type Rule } from '../../articles/classifiers/baselines';
import { SEARCH_LABELS, SEARCHES } from '../../articles/classifiers/search-names';
import { splitPairs, type Split } from '../../articles/classifiers/splits';
import { INTERSECTIONS, type PairTable } from '../../articles/pairs/table';
import { unique } from '../../base/collections';
import { UserError } from '../../base/errors';
import { checkpoint, type Task } from '../../base/task';
import type { Folder } from '../folder';
import { validated } from '../settings';
import { pairTableOf } from '../similar/pairs';
import type { Where } from '../trials/contract';
import { trainFinalists, type Finalist } from './finals';
import { shareProblem } from './problem';
import type { AutomlReport, SplitName, SplitReport } from './report';
import { searchAll, type Entry } from './searching';
import { TrialStore } from './store';

const requestSchema = z.object({
  searches: z.array(z.enum(SEARCHES)).min(1),
  /** For each run of a search, in full evaluations. Hyperband's first takes 3. */
  evaluations: z.int().min(3).max(5000).default(30),
  repeats: z.int().min(1).max(100).default(1),
  /** The most training pairs, and the most validation pairs, that a search's trials use. */
  sample: z.int().min(100).default(5000),
  /** For all of the searching. Training the best on all pairs comes after. */
  minutes: z.number().positive().max(30_000).optional(),
  seed: z.int().min(0).default(1),
  /** Groups of journals that count as one. By default those of `sequitur.json`. */
  related: z.array(z.array(z.string())).optional(),
});

export type StudyRequest = Partial<z.input<typeof requestSchema>> & Where;

export interface Design {
  splits: SplitName[];
  /** Adds a row for the paper's own features. */
  paperFeatures: boolean;
  keepModels: boolean;
}

/** Searches on each split, trains each search's best on all pairs, and ranks them on validation. */
export async function study(folder: Folder, request: StudyRequest, design: Design, task: Task) {
  const { on, workers, slurm } = request;
  const options = validated(requestSchema, request, 'The request');
  const { evaluations, repeats, sample, minutes, seed, related } = options;
  const searches = unique(options.searches);
  const contenders = searches.length > 1 ? searches.filter((name) => name !== 'random') : searches;
  const table = await pairTableOf(folder, { related, seed }, task);
  const splits = design.splits.map((name) => [name, splitPairs(table, name, seed)] as const);

  await checkpoint(task, 'Preparing the pairs');
  const store = await TrialStore.open(folder, [table.features, table.labels, seed]);
  const entries: Entry[] = [];
  for (const [split, parts] of splits) {
    const problem = await shareProblem(store, table, parts, 'all', sample);
    for (const search of searches) {
      const runs = Array.from({ length: repeats }, (_, n) => ({ search, seed: seed + n }));
      const competes = contenders.includes(search);
      entries.push({ split, label: SEARCH_LABELS[search], problem, runs, drawn: true, competes });
    }
    if (!design.paperFeatures) continue;
    entries.push({
      split,
      label: "The paper's features alone",
      problem: await shareProblem(store, table, parts, 'paper', sample),
      runs: contenders.map((search) => ({ search, seed })),
      drawn: false,
      competes: false,
    });
  }

  const where = { on, workers, slurm };
  const searched = await searchAll(
    folder,
    store,
    entries,
    { ...where, evaluations, minutes },
    task,
  );
  const isDecided = (split: SplitName) =>
    entries.some((one, n) => one.split === split && one.competes && searched.findings[n]![0]);
  if (!design.splits.every(isDecided)) {
    throw new UserError('The time ran out before any search had a result. Give it more minutes.');
  }
  const { keepModels } = design;
  const finalists = await trainFinalists(
    folder,
    store,
    entries,
    searched,
    { ...where, keepModels },
    task,
  );

  const { journals, byKind, ...counts } = table.statistics;
  const report: AutomlReport = {
    library: { articles: table.articles, journals: journals.length, ...counts },
    budget: { evaluations, repeats, sample, seed, timedOut: searched.timedOut },
    splits: splits.map(([name, parts]) => judge(table, name, parts, finalists)),
    curves: searched.curves,
  };
  return { report, finalists, table };
}

function judge(table: PairTable, split: SplitName, parts: Split, all: Finalist[]): SplitReport {
  const { training, validation, test } = parts;
  const accuracy = (rule: Rule, rows: number[]) =>
    rows.filter((row) => Number(rule(row)) === table.labels[row]).length / rows.length;
  const resultOf = (method: string, rule: Rule) => ({
    method,
    validation: accuracy(rule, validation),
    test: accuracy(rule, test),
  });

  const places = new Map([...validation, ...test].map((row, n) => [row, n]));
  const finalists = all
    .filter((one) => one.split === split)
    .map(({ label, chances, competes, summary }) => {
      const rule: Rule = (row) => chances[places.get(row)!]! > 0.5;
      return { rule, competes, result: { ...resultOf(label, rule), ...summary } };
    });
  const winner = finalists
    .filter(({ competes }) => competes)
    .sort((a, b) => b.result.validation - a.result.validation)[0]!;

  const column = (name: string, pairs: number, rows: number[]) => ({
    name,
    pairs,
    tested: rows.length,
    accuracy: rows.length > 0 ? accuracy(winner.rule, rows) : undefined,
  });
  const { pairs, byKind } = table.statistics;
  return {
    split,
    pairs: { training: training.length, validation: validation.length, test: test.length },
    results: [
      ...baselinesOf(table, training).map(([name, rule]) => resultOf(name, rule)),
      ...finalists.map(({ result }) => result),
    ],
    winner: winner.result.method,
    intersections: [
      column('Total', pairs, test),
      ...INTERSECTIONS.map((name, kind) =>
        column(
          name,
          byKind[kind]!,
          test.filter((row) => table.kinds[row] === kind),
        ),
      ),
    ],
  };
}
