import { UserError } from '../../base/errors';
import { pick, seededRandom } from '../../base/random';
import { count } from '../../base/wording';
import { MAX_WEIGHTS } from '../../formats/limits';
import { type Recommender, storedData } from '../contract';
import { foretellsYears } from '../evaluation/protocols';
import { carriedOver, type SequenceScorer } from '../scoring';
import {
  type Architecture,
  architectureSchema,
  transformerSettings,
} from '../transformer/settings';
import { tempered, weightShape } from '../transformer/weights';
import { withTokeniser } from '../transformer/windows';

/** Sun et al. 2019: guesses hidden items from those on both sides. */
export const bert4rec = transformer(false);

/** Kang and McAuley 2018, with a softmax loss: guesses each item from those before it. */
export const sasrec = transformer(true);

/** TensorFlow.js and onnxruntime load on first use. */
function transformer(causal: boolean): Recommender {
  return {
    neural: true,
    async fit(dataset, options, task, onEpoch) {
      const enrich = options.neighbours?.count ?? 0;
      const byYears = foretellsYears(dataset, options.validation);
      const settings = {
        ...transformerSettings(options.settings, dataset, { causal, byYears }),
        enrich,
      };
      const items = dataset.items.length;
      let neighbours = options.neighbours?.items ?? new Int32Array();
      if (settings.seen === 'random') {
        const random = seededRandom(options.seed);
        neighbours = neighbours.map(() => pick(dataset.item, random));
      }
      const model = withTokeniser({ ...settings, items, causal }, neighbours);
      checkSize(model);
      const { fitTransformer } = await import('../transformer/fit');
      const { weights, best, ...run } = await fitTransformer({
        dataset,
        model,
        settings,
        options,
        task,
        onEpoch,
      });
      const tensorsWith = (data: Float32Array) => ({
        weights: { shape: weightShape(model), data: tempered(model, data, settings.personal) },
        neighbours: { shape: [items, enrich], data: neighbours },
      });
      return {
        ...run,
        settings,
        tensors: tensorsWith(weights),
        rehearsed: best && tensorsWith(best),
      };
    },

    scorer(learned, dataset) {
      const items = learned.items.length;
      const stored = architectureSchema.parse(learned.settings);
      const neighbours = storedData(learned, 'neighbours', Int32Array, items * stored.enrich);
      const model = withTokeniser({ ...stored, items, causal }, neighbours);
      const [rows, columns] = weightShape(model);
      const weights = storedData(learned, 'weights', Float32Array, rows * columns);
      if (!weights.every(Number.isFinite) || neighbours.some((item) => item >= items)) {
        throw new Error('A weight or a neighbour is out of range.');
      }
      let ready: Promise<SequenceScorer> | undefined;
      return carriedOver(learned, dataset, async (...args) => {
        ready ??= import('../transformer/scoring').then(({ scoring }) => scoring(model)(weights));
        const score = await ready;
        await score(...args);
      });
    },
  };
}

function checkSize(architecture: Architecture): void {
  const [rows, columns] = weightShape(architecture);
  if (rows * columns <= MAX_WEIGHTS) return;
  throw new UserError(
    `A model has at most ${count(MAX_WEIGHTS, 'weight')}, and this one would have ${count(rows * columns, 'weight')}. Lower dimensions or blocks.`,
  );
}
