import { MAJORITY } from '../../articles/classifiers/baselines';
import { SEARCHES } from '../../articles/classifiers/search-names';
import type { Task } from '../../base/task';
import type { Folder } from '../folder';
import { forgetClassifier, storeClassifier } from './classifier';
import { publishReport, readReport } from './files';
import { study, type StudyRequest } from './study';

/** The budget of Rakhshani et al., section IV. */
const PAPER = { evaluations: 550, repeats: 15, sample: Number.MAX_SAFE_INTEGER };
const USUAL_REPEATS = 3;

/** Finds a classifier for this library, and stores it if it has learned anything. */
async function tune(folder: Folder, request: StudyRequest, task: Task) {
  const { searches = SEARCHES.filter((name) => name !== 'random') } = request;
  const { report, finalists, table } = await study(
    folder,
    { ...request, searches },
    { splits: ['article'], paperFeatures: false, keepModels: true },
    task,
  );
  const { winner, results } = report.splits[0]!;
  const accuracyOf = (name: string) => results.find(({ method }) => method === name)!.validation;
  const stored = accuracyOf(winner) > accuracyOf(MAJORITY);
  if (stored) {
    const { members } = finalists.find(({ label }) => label === winner)!;
    const columns = table.columns.map(({ name }) => name);
    await storeClassifier(folder, { columns, stamp: table.basis, members });
  }
  return { ...(await publishReport(folder, 'tuning', report)), stored };
}

/** The paper's experiment on this library: Table I, the baselines, the searches and Figure 5. */
async function automlExperiment(
  folder: Folder,
  request: StudyRequest & { paper?: boolean },
  task: Task,
) {
  const usual = request.paper ? PAPER : { repeats: USUAL_REPEATS };
  const given = Object.entries<unknown>({ ...request }).filter(([, value]) => value !== undefined);
  const { report } = await study(
    folder,
    { searches: SEARCHES, ...usual, ...Object.fromEntries(given) },
    { splits: ['pair', 'article'], paperFeatures: true, keepModels: false },
    task,
  );
  return publishReport(folder, 'automl', report);
}

/** The latest of each that finished. */
async function automlReports(folder: Folder) {
  return {
    tuning: await readReport(folder, 'tuning'),
    experiment: await readReport(folder, 'automl'),
  };
}

export const automlOperations = { tune, forgetClassifier, automlExperiment, automlReports };
