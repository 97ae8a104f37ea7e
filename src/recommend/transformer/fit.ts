import { seededRandom } from '../../base/random';
import type { Task } from '../../base/task';
import type { Dataset } from '../../datasets/dataset';
import type { FitOptions, Scorer } from '../contract';
import type { Epoch } from '../report';
import { holdOut, ndcgAt10, type Validation } from '../validation';
import { scoring } from './scoring';
import type { Architecture, Settings } from './settings';
import { Trainer } from './trainer';
import type { Tokeniser } from './windows';

const MOST_EPOCHS = 200;
/** Until about this many steps the model knows little but popularity, so none of them is best. */
const LEAST_STEPS = 300;
/** How much of the progress bar the search for the best epoch takes. */
const SEARCH_SHARE = 0.8;

/** Trains for the given epochs, or until validation stops improving and then on all rows. */
export async function fitTransformer(
  dataset: Dataset,
  model: Architecture & Tokeniser,
  settings: Settings,
  options: FitOptions,
  task: Task,
  onEpoch: (epoch: Epoch) => void,
) {
  const searching = options.epochs === undefined && options.validation !== 'none';
  const validation = searching ? holdOut(dataset, seededRandom(options.seed)) : undefined;
  const first = validation?.past ?? dataset;
  const trainer = await Trainer.start([first, dataset], model, settings, options, task);
  const { runner, ...where } = trainer.started;
  const epochs: Epoch[] = [];
  const record = (epoch: Epoch) => {
    epochs.push(epoch);
    onEpoch(epoch);
  };

  try {
    let [count, from] = [options.epochs ?? unvalidatedEpochs(dataset, settings), 0];
    if (validation) {
      const best = await search(trainer, validation, scoring(model), task, record);
      runner.write('weights', best.weights);
      [count, from] = [Math.max(4, Math.ceil(best.epoch / 4)), SEARCH_SHARE];
    }
    const what = validation ? ', now with the newest work' : '';
    for (let epoch = 0; epoch < count; epoch++) {
      const stage = {
        message: `Pass ${epoch + 1} of ${count}${what}`,
        rate: (done: number) => 1 - (epoch + done) / count,
        fraction: (done: number) => from + ((1 - from) * (epoch + done)) / count,
      };
      record(await trainer.epoch(dataset, stage));
    }
    return { ...where, epochs, weights: await trainer.weights() };
  } finally {
    await runner.close();
  }
}

/** With nothing to validate on: 20 epochs, or more if those would make few steps. */
function unvalidatedEpochs({ users }: Dataset, { batch }: Settings): number {
  const steps = Math.ceil(users.length / batch);
  return Math.min(MOST_EPOCHS, Math.max(20, Math.ceil((2 * LEAST_STEPS) / steps)));
}

/** Trains on the past at a constant rate, and returns the weights that foresaw most. */
async function search(
  trainer: Trainer,
  validation: Validation,
  scorerWith: (weights: Float32Array) => Scorer,
  task: Task,
  record: (epoch: Epoch) => void,
) {
  const quiet = { ...task, report: () => undefined };
  let best = { epoch: 0, score: -1, weights: await trainer.weights() };
  let steps = 0;
  // A model that was slow to improve is given longer to improve again.
  const lastEpoch = () => Math.min(MOST_EPOCHS, best.epoch + Math.max(5, best.epoch / 4));
  for (let epoch = 1; epoch <= lastEpoch(); epoch++) {
    const result = await trainer.epoch(validation.past, {
      message: `Pass ${epoch}, until the suggestions stop improving`,
      rate: () => 1,
      // The end is not known, so the bar slows down as it fills.
      fraction: (done) => SEARCH_SHARE * (1 - 15 / (14 + epoch + done)),
    });
    const weights = await trainer.weights();
    const score = await ndcgAt10(scorerWith(weights), validation, quiet);
    record({ ...result, validation: score });
    if (score > best.score || steps < LEAST_STEPS) best = { epoch, score, weights };
    steps += result.steps;
  }
  return best;
}
