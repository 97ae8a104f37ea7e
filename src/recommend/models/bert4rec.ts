import { type Recommender, type Scorer, storedData } from '../contract';
import { architectureSchema, transformerSettings } from '../transformer/settings';
import { weightShape } from '../transformer/weights';

/** BERT4Rec (Sun et al. 2019), with SeEn. TensorFlow.js and onnxruntime load on first use. */
export const bert4rec: Recommender = {
  async fit(dataset, options, task, onEpoch) {
    const { count: enrich, items: neighbours } = options.neighbours ?? {
      count: 0,
      items: new Int32Array(),
    };
    const settings = { ...transformerSettings(options.settings, dataset.users.length), enrich };
    const model = { ...settings, items: dataset.items.length, neighbours };
    const { fitTransformer } = await import('../transformer/fit');
    const { weights, ...run } = await fitTransformer(
      dataset,
      model,
      settings,
      options,
      task,
      onEpoch,
    );
    const tensors = {
      weights: { shape: weightShape(model), data: weights },
      neighbours: { shape: [model.items, enrich], data: neighbours },
    };
    return { ...run, settings, tensors };
  },

  scorer(learned, items) {
    const architecture = { ...architectureSchema.parse(learned.settings), items };
    const [rows, columns] = weightShape(architecture);
    const weights = storedData(learned, 'weights', Float32Array, rows * columns);
    const neighbours = storedData(learned, 'neighbours', Int32Array, items * architecture.enrich);
    if (!weights.every(Number.isFinite) || neighbours.some((item) => item >= items)) {
      throw new Error('A weight or a neighbour is out of range.');
    }
    let ready: Promise<Scorer> | undefined;
    return async (...args) => {
      ready ??= import('../transformer/scoring').then(({ scoring }) =>
        scoring({ ...architecture, neighbours })(weights),
      );
      await (
        await ready
      )(...args);
    };
  },
};
