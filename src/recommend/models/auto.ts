import { z } from 'zod';
import type { Task } from '../../base/task';
import { latestYear } from '../../datasets/dataset';
import { blend } from '../blend/blend';
import { trialsOf, tune } from '../blend/tune';
import { USUAL, usualFor } from '../blend/usual';
import { withoutGpu, type Recommender } from '../contract';
import { SIGNAL_NAMES } from '../signals/signals';
import { transformerSettings } from '../transformer/settings';
import { LEAST_CASES } from '../transformer/schedule';
import { bert4rec, sasrec } from './transformers';

/**
 * Articles and years are baskets, which suit a model that looks both ways, and it soon adds all that it can. A plain
 * sequence suits one that reads forwards, which is then the strongest part.
 */
const NETWORKS = {
  bert4rec: { recommender: bert4rec, weight: 0.05, mostEpochs: 14 },
  sasrec: { recommender: sasrec, weight: 0.6, mostEpochs: undefined },
};

const weightsSchema = z.partialRecord(z.enum([...SIGNAL_NAMES, 'transformer']), z.number());

/** Every signal and a transformer, blended with weights that are tuned on the newest rows. */
export const auto: Recommender = {
  instant: true,
  informed: true,
  neural: true,

  async fit(dataset, options, task, onEpoch) {
    // A mistyped setting is refused before any work.
    transformerSettings(options.settings, dataset);
    const trials = trialsOf(dataset, options);
    const signals = await tune(usualFor(dataset), trials, part(task, 0, 0.1));
    const judged = options.epochs === undefined && options.validation !== 'none';
    if (judged && (trials[0]?.cases.length ?? 0) < LEAST_CASES) {
      const why =
        'There are too few rows to tell whether a transformer would help, so none was trained.';
      return { ...withoutGpu('Blending'), why, tensors: {}, settings: {}, blend: signals };
    }

    const inBaskets = latestYear(dataset) > 0 || dataset.articles.length > 0;
    const network = inBaskets ? 'bert4rec' : 'sasrec';
    const { recommender, weight, mostEpochs } = NETWORKS[network];
    const { rehearsed, ...run } = await recommender.fit(
      dataset,
      // The blend itself weighs the transformer against popularity.
      { ...options, mostEpochs, settings: { personal: '1', ...options.settings } },
      part(task, 0.1, 0.95),
      onEpoch,
    );
    const fitted = {
      ...run,
      settings: { ...run.settings, network },
      blend: { ...signals, transformer: weight },
    };
    if (!rehearsed) return fitted;
    // The transformer has learned from all but the newest period, so only that can weigh it.
    const score = recommender.scorer({ ...run, items: dataset.items, tensors: rehearsed }, dataset);
    return {
      ...fitted,
      blend: await tune(fitted.blend, trials.slice(0, 1), part(task, 0.95, 1), score),
    };
  },

  scorer(learned, dataset) {
    const weights = { ...USUAL, ...weightsSchema.parse(learned.blend ?? {}) };
    if (weights.transformer === undefined) return blend(dataset, weights);
    const { recommender } =
      NETWORKS[z.enum(['bert4rec', 'sasrec']).parse(learned.settings.network)];
    return blend(dataset, weights, recommender.scorer(learned, dataset));
  },
};

/** A stretch of the task's progress. */
function part(task: Task, from: number, to: number): Task {
  return {
    ...task,
    report: ({ message, fraction = 0 }) =>
      task.report({ message, fraction: from + (to - from) * fraction }),
  };
}
