import { seededRandom } from '../../src/base/random';
import { unattended } from '../../src/base/task';
import { loadModel } from '../../src/recommend/model-file';
import { recommend } from '../../src/recommend/recommend';
import { train } from '../../src/recommend/train';
import { fromRows } from '../datasets/examples';

/** Each user walks four steps round a ring of 12 items, one a year. Then `extra` may follow. */
export function ring(extra: (last: number) => string | undefined = () => undefined) {
  const random = seededRandom(5);
  const walk = (_, user) => {
    const first = Math.floor(random() * 12);
    const items = [0, 1, 2, 3].map((step) => `i${(first + step) % 12}`);
    return [...items, extra((first + 3) % 12)].flatMap((item, step) =>
      item ? { user: `u${user}`, item, year: 2000 + step } : [],
    );
  };
  return fromRows(Array.from({ length: 240 }, walk).flat());
}

export const SMALL = { dimensions: '16', blocks: '1', length: '6', dropout: '0.05', rate: '0.01' };

export async function trained(dataset, options, task = unattended, onEpoch = undefined) {
  const { bytes, report } = await train(dataset, { engine: 'cpu', ...options }, task, onEpoch);
  const model = loadModel(bytes);
  const next = async (items, more = {}) => {
    const [result] = await recommend(model, dataset, [{ items: items.split(' ') }], more);
    return result.items.map(({ item }) => item);
  };
  return { bytes, report, model, next };
}
