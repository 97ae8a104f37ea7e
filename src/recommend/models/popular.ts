import { z } from 'zod';
import { type Dataset, latestYear } from '../../datasets/dataset';
import { type Model, type Recommender, type Scorer, storedData } from '../contract';
import { parseSettings } from '../settings';

const DECAY = 0.8;
const settingsSchema = z.object({
  decay: z.coerce.number().gt(0).max(1).default(DECAY).describe('a number above 0, up to 1'),
});

/** Each author counts once for an item, by `decay` to the power of the years since they had it. */
function popularity(dataset: Dataset, decay: number): Float32Array {
  const scores = new Float32Array(dataset.items.length);
  const counted = new Int32Array(dataset.items.length).fill(-1);
  const now = latestYear(dataset);
  for (let user = 0; user < dataset.users.length; user++) {
    for (let row = dataset.starts[user + 1]! - 1; row >= dataset.starts[user]!; row--) {
      const item = dataset.item[row]!;
      if (counted[item] === user) continue;
      counted[item] = user;
      // Old and undated work still counts a little.
      scores[item]! += decay ** Math.min(now - dataset.year[row]!, 25);
    }
  }
  return scores;
}

function sameForAll(scores: Float32Array): Scorer {
  return (sequences, take) => {
    sequences.forEach((_, index) => take(index, scores));
    return Promise.resolve();
  };
}

/** The items that most authors have studied lately. */
export const popular: Recommender = {
  fit(dataset, options) {
    const settings = parseSettings(settingsSchema, options.settings);
    const data = popularity(dataset, settings.decay);
    return Promise.resolve({
      tensors: { scores: { shape: [data.length], data } },
      settings,
      engine: 'cpu',
      device: 'CPU',
      why: 'Counting needs no GPU.',
      epochs: [],
    });
  },
  scorer: (learned, itemCount) =>
    sameForAll(storedData(learned, 'scores', Float32Array, itemCount)),
};

/** A model that is ready at once, for a dataset on which nothing has been trained. */
export function popularModel(dataset: Dataset): Model {
  return { items: dataset.items, score: sameForAll(popularity(dataset, DECAY)), sameForAll: true };
}
