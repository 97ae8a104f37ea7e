import type { Recommender } from '../contract';
import { popular } from './popular';

/**
 * One's own items first, the latest foremost, and then the popular ones. It shows how much of a score
 * comes from repeats, where a protocol allows them.
 */
export const history: Recommender = {
  fit: popular.fit,
  scorer(learned, itemCount) {
    const byPopularity = popular.scorer(learned, itemCount);
    const scores = new Float32Array(itemCount);
    let highest: number | undefined;
    return (sequences, take, task) =>
      byPopularity(
        sequences,
        (index, popularity) => {
          highest ??= popularity.reduce((most, score) => Math.max(most, score), 1);
          scores.set(popularity);
          sequences[index]!.forEach((item, place) => (scores[item] = highest! * (2 + place)));
          take(index, scores);
        },
        task,
      );
  },
};
