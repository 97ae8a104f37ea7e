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
export interface Tokeniser extends Pick<Architecture, 'items' | 'length' | 'enrich' | 'causal'> {
  /** `enrich` for each item, or -1. */
  neighbours: Int32Array;
  /** Rewrites a sequence before anything else is done with it. */
  spread?: (sequence: Int32Array) => Int32Array;
}

/**
 * In the paper's form of SeEn, the model is not told what was inserted: it is a plain one that sees
 * longer sequences, and is asked for inserted items too.
 */
export function withTokeniser(
  architecture: Architecture,
  neighbours: Int32Array,
): Architecture & Tokeniser {
  const { seen, enrich, items, length } = architecture;
  if (seen === 'marked' || enrich === 0) return { ...architecture, neighbours };
  const spread = (sequence: Int32Array) =>
    new Int32Array(
      [...sequence].flatMap((item, place) => {
        // The control's table holds draws by popularity, of which each occurrence takes others.
        const row = seen === 'random' ? (item + 7919 * place + 31 * sequence[0]!) % items : item;
        return [
          item,
          ...neighbours.subarray(row * enrich, (row + 1) * enrich).filter((n) => n >= 0),
        ];
      }),
    );
  return { ...architecture, neighbours, enrich: 0, length: length * (1 + enrich), spread };
}

export function sequenceFor(tokeniser: Tokeniser, dataset: Dataset, user: number): Int32Array {
  const sequence = sequenceOf(dataset, user);
  return tokeniser.spread?.(sequence) ?? sequence;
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

/** Asks, at the last token of each item, for the item after it. */
function askingNext(items: Int32Array, next: ArrayLike<number>, tokeniser: Tokeniser): Window {
  const window = tokenise(items, [], tokeniser);
  window.positions.forEach((position, token) => {
    const item = next[next.length - 1 - position];
    if (item !== undefined && window.positions[token + 1] !== position)
      window.questions.push({ token, item });
  });
  return window;
}

/** The end of a history, with one question: what comes next? */
export function nextItemWindow(history: Int32Array, tokeniser: Tokeniser): Window {
  const sequence = tokeniser.spread?.(history) ?? history;
  if (tokeniser.causal) return askingNext(sequence.subarray(-tokeniser.length), [0], tokeniser);
  const items = [...sequence.subarray(1 - tokeniser.length), 0];
  const hidden = items.map((_, i) => i === items.length - 1);
  return tokenise(items, hidden, tokeniser);
}

/** One epoch's examples, in which every row stands once. Cuts and masks are drawn afresh. */
export function epochWindows(
  dataset: Dataset,
  masking: Pick<Settings, 'mask' | 'last'>,
  tokeniser: Tokeniser,
  random: Random,
): Window[] {
  const { length, causal } = tokeniser;
  const windows: Window[] = [];
  for (let user = 0; user < dataset.users.length; user++) {
    const sequence = sequenceFor(tokeniser, dataset, user);
    // A causal model reads all items but the last, and is asked for all but the first.
    const read = causal ? sequence.subarray(0, -1) : sequence;
    const room = Math.ceil(read.length / length) * length;
    const shift = Math.floor(random() * (room - read.length + 1));
    for (let end = length - shift; end < read.length + length; end += length) {
      const start = Math.max(0, end - length);
      const items = read.subarray(start, end);
      windows.push(
        causal
          ? askingNext(items, sequence.subarray(start + 1, end + 1), tokeniser)
          : tokenise(items, drawMask(items.length, masking, random), tokeniser),
      );
    }
  }
  return windows;
}

function drawMask(length: number, { mask, last }: Pick<Settings, 'mask' | 'last'>, random: Random) {
  const hidden = Array<boolean>(length).fill(false);
  // The share is rounded at random, so that it holds on average for short windows too.
  let left = Math.max(1, Math.floor(mask * length + random()));
  for (let i = length - 1; left > 0; i--) {
    hidden[i] = (i === length - 1 && random() < last) || random() * (i + 1) < left;
    if (hidden[i]) left--;
  }
  return hidden;
}
