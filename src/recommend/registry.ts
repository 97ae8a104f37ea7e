import { UserError } from '../base/errors';
import { listOf } from '../base/wording';
import type { Recommender } from './contract';
import { bert4rec } from './models/bert4rec';
import { popular } from './models/popular';

const MODELS = new Map<string, Recommender>([
  ['bert4rec', bert4rec],
  ['popular', popular],
]);

export const MODEL_NAMES = [...MODELS.keys()];

export function recommenderNamed(name: string): Recommender {
  const recommender = MODELS.get(name);
  if (recommender) return recommender;
  throw new UserError(`There is no model "${name}". Choose ${listOf(MODEL_NAMES, 'or')}.`);
}
