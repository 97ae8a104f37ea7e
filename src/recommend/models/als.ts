import { z } from 'zod';
import { groupIndexes } from '../../base/collections';
import { seededRandom } from '../../base/random';
import { checkpoint } from '../../base/task';
import { sequenceOf, usersOfRows, type Dataset } from '../../datasets/dataset';
import { storedData, withoutGpu, type Recommender } from '../contract';
import { carriedOver, inTurn } from '../scoring';
import { parseSettings } from '../settings';

const settingsSchema = z.object({
  factors: z.coerce.number().int().min(1).max(256).default(32).describe('a whole number up to 256'),
  penalty: z.coerce.number().gt(0).default(10).describe('a number above 0'),
  confidence: z.coerce.number().gt(0).default(4).describe('a number above 0'),
});
type Settings = z.infer<typeof settingsSchema>;

const SWEEPS = 15;
/** Steps of conjugate gradients: few from the last sweep's answer, more from nothing. */
const [WARM_STEPS, COLD_STEPS] = [3, 12];

/** Alternating least squares for implicit feedback (Hu, Koren and Volinsky 2008). */
export const als: Recommender = {
  async fit(dataset, options, task) {
    const settings = parseSettings(settingsSchema, options.settings);
    const { factors } = settings;
    const random = seededRandom(options.seed);
    const users = new Float32Array(dataset.users.length * factors);
    const items = new Float32Array(dataset.items.length * factors).map(() => (random() - 0.5) / 10);
    const usersOf = usersByItem(dataset);
    const update = (
      own: Float32Array,
      others: Float32Array,
      partners: (n: number) => Int32Array,
    ) => {
      const solve = solver(others, settings);
      for (let at = 0; at < own.length; at += factors) {
        solve(own.subarray(at, at + factors), partners(at / factors), WARM_STEPS);
      }
    };
    const sweeps = options.epochs ?? SWEEPS;
    for (let sweep = 0; sweep < sweeps; sweep++) {
      await checkpoint(task, `Pass ${sweep + 1} of ${sweeps}`, sweep / sweeps);
      update(users, items, (user) => sequenceOf(dataset, user));
      update(items, users, usersOf);
    }
    const tensors = { items: { shape: [dataset.items.length, factors], data: items } };
    return { ...withoutGpu('ALS'), tensors, settings };
  },

  scorer(learned, dataset) {
    const settings = settingsSchema.parse(learned.settings);
    const { factors } = settings;
    const scores = new Float32Array(learned.items.length);
    const items = storedData(learned, 'items', Float32Array, scores.length * factors);
    const solve = solver(items, settings);
    return carriedOver(learned, dataset, (sequences, take, task) =>
      inTurn(sequences, task, (sequence, index) => {
        const user = new Float32Array(factors);
        solve(user, sequence, COLD_STEPS);
        for (let item = 0; item < scores.length; item++)
          scores[item] = dot(user, items, item * factors);
        take(index, scores);
      }),
    );
  },
};

function usersByItem(dataset: Dataset): (item: number) => Int32Array {
  const userOfRow = usersOfRows(dataset);
  const rows = groupIndexes(dataset.item, dataset.items.length);
  const owners = rows.members.map((row) => userOfRow[row]!);
  return (n) => owners.subarray(rows.starts[n], rows.starts[n + 1]);
}

/**
 * Moves `x` toward the solution of (YᵀY + λI + α Σ yyᵀ) x = α Σ y + Σ′ y, where Σ runs over the
 * partners with their repeats and Σ′ without.
 */
function solver(others: Float32Array, { factors, penalty, confidence }: Settings) {
  const gram = new Float32Array(factors * factors);
  for (let at = 0; at < others.length; at += factors) {
    for (let i = 0; i < factors; i++)
      addScaled(gram, i * factors, others[at + i]!, others, at, factors);
  }
  const times = (v: Float32Array, partners: Int32Array) => {
    const product = v.map((value, i) => penalty * value + dot(v, gram, i * factors));
    for (const n of partners)
      addScaled(product, 0, confidence * dot(v, others, n * factors), others, n * factors, factors);
    return product;
  };
  return (x: Float32Array, partners: Int32Array, steps: number): void => {
    const residual = times(x, partners).map((value) => -value);
    for (const n of partners) addScaled(residual, 0, confidence, others, n * factors, factors);
    for (const n of new Set(partners)) addScaled(residual, 0, 1, others, n * factors, factors);
    let [direction, norm] = [residual.slice(), dot(residual, residual, 0)];
    for (let step = 0; step < steps && norm > 1e-12; step++) {
      const image = times(direction, partners);
      const stride = norm / dot(direction, image, 0);
      addScaled(x, 0, stride, direction, 0, factors);
      addScaled(residual, 0, -stride, image, 0, factors);
      const next = dot(residual, residual, 0);
      direction = direction.map((value, i) => residual[i]! + (next / norm) * value);
      norm = next;
    }
  };
}

function dot(vector: Float32Array, matrix: Float32Array, at: number): number {
  let sum = 0;
  for (let i = 0; i < vector.length; i++) sum += vector[i]! * matrix[at + i]!;
  return sum;
}

function addScaled(
  to: Float32Array,
  toAt: number,
  scale: number,
  from: Float32Array,
  at: number,
  length: number,
): void {
  for (let i = 0; i < length; i++) to[toAt + i]! += scale * from[at + i]!;
}
