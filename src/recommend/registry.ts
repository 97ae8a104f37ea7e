import { UserError } from '../base/errors';
import { listOf } from '../base/wording';
import type { Recommender } from './contract';
import { als } from './models/als';
import { history } from './models/history';
import { popular } from './models/popular';
import { bert4rec, sasrec } from './models/transformers';

const MODELS = new Map<string, Recommender>([
  ['bert4rec', bert4rec],
  ['sasrec', sasrec],
  ['als', als],
  ['popular', popular],
  ['history', history],
]);

export const MODEL_NAMES = [...MODELS.keys()];

export function recommenderNamed(name: string): Recommender {
  const recommender = MODELS.get(name);
  if (recommender) return recommender;
  throw new UserError(`There is no model "${name}". Choose ${listOf(MODEL_NAMES, 'or')}.`);
}
