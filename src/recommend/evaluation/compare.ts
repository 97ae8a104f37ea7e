import { UserError } from '../../base/errors';
import { seededRandom } from '../../base/random';
import type { Task } from '../../base/task';
import type { Dataset } from '../../datasets/dataset';
import { shuffleSequences } from '../../datasets/enrich';
import { modelOf, readModel } from '../model-file';
import type { RunReport } from '../report';
import { train, type TrainOptions } from '../train';
import { transformerSettings } from '../transformer/settings';
import { estimate, METRICS, outcomesOf, type Estimate, type Metric, type Outcome } from './metrics';
import type { ProtocolName } from '../names';
import {
  foretellsYears,
  leaveOneOut,
  nextYear,
  paperProtocol,
  renumbered,
  withoutPopular,
  type Protocol,
} from './protocols';

/** One row of a comparison. */
export interface Arm extends Omit<TrainOptions, 'seed' | 'validation' | 'neighbours'> {
  label: string;
  /** The paper's control for order, for a transformer. The held-out rows stay the same. */
  shuffled?: boolean;
}

export interface Measured {
  cases: number;
  metrics: Record<Metric, Estimate>;
}

export interface ArmResult extends Measured {
  label: string;
  /** Absent if only popular items were taken up. */
  withoutPopular?: Measured;
  /** The share of the ranked items that are in anyone's top ten. */
  coverage: number;
  run: RunReport;
}

export interface Comparison {
  protocol: ProtocolName;
  /** For `next-year`: the first year to hold out. */
  year?: number;
  seed: number;
}

/**
 * Returns a function that trains an arm on the past and scores it on the rest. All arms get the same
 * cases and the same negatives, and validate within the past, so none sees a held-out row.
 */
export function comparer(dataset: Dataset, { protocol, year, seed }: Comparison) {
  const protocols: Record<ProtocolName, Protocol> = {
    'next-year': (rows) => {
      const trial = nextYear(rows, year);
      return trial && renumbered(trial);
    },
    'leave-one-out': leaveOneOut,
    paper: paperProtocol,
  };
  const trial = protocols[protocol](dataset, seededRandom(seed));
  if (!trial) {
    throw new UserError('Too few rows have years to hold out the newest. Choose leave-one-out.');
  }
  if (trial.cases.length === 0) {
    throw new UserError(
      'No user takes up a known item in the held-out rows, so there is nothing to score. Try another protocol or year.',
    );
  }
  const validation = protocol === 'next-year' ? 'auto' : protocols[protocol];

  const harder = withoutPopular(trial);

  return async (
    { label, shuffled, ...options }: Arm,
    task: Task,
    neighboursIn?: (past: Dataset) => Promise<TrainOptions['neighbours']>,
  ): Promise<ArmResult> => {
    const past = shuffled ? shuffleSequences(trial.past, seed, false) : trial.past;
    if (shuffled) {
      // It has lost its years, and must not lose the default that they bring.
      const byYears = foretellsYears(trial.past, validation);
      const { personal } = transformerSettings(options.settings ?? {}, trial.past, { byYears });
      options.settings = { ...options.settings, personal: String(personal) };
    }
    const neighbours = await neighboursIn?.(past);
    const { bytes, report } = await train(past, { ...options, neighbours, seed, validation }, task);
    const { score } = modelOf(options.model, past, readModel(bytes));
    const [all = [], rest = []] = await outcomesOf(score, [{ ...trial, past }, harder], task);
    const offered = new Set(all.flatMap(({ top }) => top));
    return {
      label,
      ...measured(all),
      withoutPopular: rest.length > 0 ? measured(rest) : undefined,
      coverage: offered.size / trial.ranked.reduce((a, b) => a + b, 0),
      run: report,
    };
  };
}

function measured(outcomes: Outcome[]): Measured {
  const metrics = (Object.keys(METRICS) as Metric[]).map((name) => [
    name,
    estimate(outcomes, name),
  ]);
  return { cases: outcomes.length, metrics: Object.fromEntries(metrics) as Measured['metrics'] };
}
