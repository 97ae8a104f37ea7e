import { count } from '../../base/wording';
import type { Course } from './course';

/** An epoch's place in a run. Both functions take how far the epoch is, from 0 to 1. */
export interface Stage {
  /** Whether it trains on the past only, and is then scored on the held-out rows. */
  validated: boolean;
  /** Whether it starts from the best validated weights. */
  fromBest: boolean;
  message: string;
  /** The share of the peak learning rate. */
  rate: (done: number) => number;
  fraction: (done: number) => number;
}

const MOST_EPOCHS = 200;
/** Until about this many steps the model knows little but popularity, so none of them is best. */
export const LEAST_STEPS = 300;
/** With fewer cases, a validation score is mostly noise. */
export const LEAST_CASES = 100;
/** A small dataset's epochs are short and its scores noisy, so patience is counted in steps too. */
const PATIENCE = { epochs: 8, steps: 300 };
/** How much of the progress bar the search for the best epoch takes. */
const SEARCH_SHARE = 0.8;

/** With nothing to validate on: 20 epochs, or more if those would make few steps. */
export function unvalidatedEpochs(users: number, batch: number): number {
  return Math.min(
    MOST_EPOCHS,
    Math.max(20, Math.ceil((2 * LEAST_STEPS) / Math.ceil(users / batch))),
  );
}

/**
 * What comes after the epochs so far, if anything. A run of `fixed` epochs lets its rate fall to
 * zero. Any other keeps its rate until validation stops improving, and then does so on all rows.
 */
export function nextStage(
  { epochs, best }: Course,
  fixed?: number,
  most = MOST_EPOCHS,
): Stage | undefined {
  const searched = epochs.filter(({ validation }) => validation !== undefined).length;
  const closing = fixed ?? Math.max(6, Math.ceil((2 * best.epoch) / 3));
  const done = epochs.length - searched;
  const timeFor = (left: number) => duration(left * (epochs.at(-1)?.seconds ?? 0));

  // A model that was slow to improve is given longer to improve again.
  const patience = Math.max(
    PATIENCE.epochs,
    PATIENCE.steps / (epochs.at(-1)?.steps ?? Infinity),
    best.epoch / 4,
  );
  const lastSearched = Math.min(most, MOST_EPOCHS, Math.floor(best.epoch + patience));
  if (fixed === undefined && done === 0 && searched < lastSearched) {
    const left = timeFor(lastSearched - searched + closing);
    return {
      validated: true,
      fromBest: false,
      message: `Pass ${searched + 1}, until the suggestions stop improving${left && `; at least ${left} left`}`,
      rate: () => 1,
      // The end is not known, so the bar slows down as it fills.
      fraction: (part) => SEARCH_SHARE * (1 - 15 / (15 + searched + part)),
    };
  }
  if (done >= closing) return undefined;
  const [from, what] = searched > 0 ? [SEARCH_SHARE, ', now with the newest work'] : [0, ''];
  const left = timeFor(closing - done);
  return {
    validated: false,
    fromBest: searched > 0 && done === 0,
    message: `Pass ${done + 1} of ${closing}${what}${left && `; about ${left} left`}`,
    rate: (part) => 1 - (done + part) / closing,
    fraction: (part) => from + ((1 - from) * (done + part)) / closing,
  };
}

/** Empty for a time too short to mention. */
function duration(seconds: number): string {
  if (seconds < 5) return '';
  return seconds < 90
    ? count(5 * Math.round(seconds / 5), 'second')
    : count(Math.round(seconds / 60), 'minute');
}
