import { expect, test } from 'vitest';
import { nextStage } from '../../../src/recommend/transformer/schedule';

/** The stages of a run whose validation score is best at `peak`. */
function stagesOf({ steps, peak, fixed, most }) {
  const course = { epochs: [], best: { epoch: 0, score: -1 }, tensors: {} };
  const stages = [];
  for (let stage; (stage = nextStage(course, fixed, most));) {
    const epoch = stages.push(stage);
    course.epochs.push({ steps, seconds: 1, loss: 1, validation: stage.validated ? 0 : undefined });
    if (stage.validated && epoch <= peak) course.best = { epoch, score: epoch };
  }
  return stages;
}

test.each([
  ['eight epochs, where they are long', { steps: 100, peak: 12 }, 20, 8],
  ['300 steps, where epochs are short', { steps: 20, peak: 12 }, 27, 8],
  ['a quarter as long again, after slow gains', { steps: 100, peak: 60 }, 75, 40],
  ['no longer than it is allowed', { steps: 20, peak: 3, most: 14 }, 14, 6],
  ['200 epochs at most', { steps: 1, peak: 3 }, 200, 6],
])('waits for a better score %s', (_, run, searched, closing) => {
  const stages = stagesOf(run);
  expect(stages.findIndex(({ validated }) => !validated)).toBe(searched);
  expect(stages.findIndex(({ fromBest }) => fromBest)).toBe(searched);
  expect(stages).toHaveLength(searched + closing);
});

test('a fixed run never validates, and its rate falls evenly to zero', () => {
  const stages = stagesOf({ steps: 20, fixed: 4 });
  expect(stages.some(({ validated, fromBest }) => validated || fromBest)).toBe(false);
  expect(stages.map(({ rate }) => rate(1))).toEqual([0.75, 0.5, 0.25, 0]);
});
