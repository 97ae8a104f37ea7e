import type { Random } from '../../base/random';
import { type Dataset, sequenceOf } from '../../datasets/dataset';
import type { Architecture, Settings } from './settings';

/** A stretch of one history as the model sees it. */
export interface Window {
  tokens: number[];
  /** Counted back from the newest, which is 0. An inserted token has its original's. */
  positions: number[];
  /** What is to be guessed: at which token, and the item that is right. */
  questions: { token: number; item: number }[];
}

/** How items become tokens. */
export interface Tokeniser extends Pick<Architecture, 'items' | 'length' | 'enrich'> {
  /** `enrich` for each item, or -1. */
  neighbours: Int32Array;
}

/** SeEn happens here, after masking, so that no neighbour gives a hidden item away. */
function tokenise(items: ArrayLike<number>, hidden: boolean[], tokeniser: Tokeniser): Window {
  const { items: maskToken, enrich, neighbours } = tokeniser;
  const window: Window = { tokens: [], positions: [], questions: [] };
  for (let i = 0; i < items.length; i++) {
    const [item, position] = [items[i]!, items.length - 1 - i];
    const token = window.tokens.push(hidden[i] ? maskToken : item) - 1;
    window.positions.push(position);
    if (hidden[i]) {
      window.questions.push({ token, item });
      continue;
    }
    for (let at = item * enrich; at < (item + 1) * enrich && neighbours[at]! >= 0; at++) {
      window.tokens.push(neighbours[at]!);
      window.positions.push(position);
    }
  }
  return window;
}

/** The end of a history, followed by a mask: what comes next? */
export function nextItemWindow(sequence: Int32Array, tokeniser: Tokeniser): Window {
  const items = [...sequence.subarray(1 - tokeniser.length), 0];
  const hidden = items.map((_, i) => i === items.length - 1);
  return tokenise(items, hidden, tokeniser);
}

/** One epoch's examples, in which every row stands once. Cuts and masks are drawn afresh. */
export function maskedWindows(
  dataset: Dataset,
  { mask, last }: Pick<Settings, 'mask' | 'last'>,
  tokeniser: Tokeniser,
  random: Random,
): Window[] {
  const { length } = tokeniser;
  const windows: Window[] = [];
  for (let user = 0; user < dataset.users.length; user++) {
    const sequence = sequenceOf(dataset, user);
    const room = Math.ceil(sequence.length / length) * length;
    const shift = Math.floor(random() * (room - sequence.length + 1));
    for (let start = -shift; start < sequence.length; start += length) {
      const items = sequence.subarray(Math.max(0, start), start + length);
      // The share is rounded at random, so that it holds on average for short windows too.
      const hidden = Array<boolean>(items.length).fill(false);
      let left = Math.max(1, Math.floor(mask * items.length + random()));
      for (let i = items.length - 1; left > 0; i--) {
        hidden[i] = (i === items.length - 1 && random() < last) || random() * (i + 1) < left;
        if (hidden[i]) left--;
      }
      windows.push(tokenise(items, hidden, tokeniser));
    }
  }
  return windows;
}
