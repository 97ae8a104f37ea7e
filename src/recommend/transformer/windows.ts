import { type Random, shuffle } from '../../base/random';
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
  /** The most real items in a window. */
  span: number;
  /** The items that stand after a sequence's item at `place`, and pass for real ones. */
  disguised?: (sequence: Int32Array, place: number) => Int32Array;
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
  const marked = { ...architecture, neighbours, span: length };
  if (seen === 'marked' || enrich === 0) return marked;
  const disguised = (sequence: Int32Array, place: number) => {
    const item = sequence[place]!;
    // The control's table holds draws by popularity, of which each occurrence takes others.
    const row = seen === 'random' ? (item + 7919 * place + 31 * sequence[0]!) % items : item;
    return neighbours.subarray(row * enrich, (row + 1) * enrich).filter((n) => n >= 0);
  };
  return { ...marked, enrich: 0, length: length * (1 + enrich), disguised };
}

/** The most tokens that a window over this many real items takes. */
export function widthFor({ span, length, enrich }: Tokeniser, items = span): number {
  return Math.min(items, span) * (length / span) * (1 + enrich);
}

/**
 * Part of a sequence, with disguised items between the real ones. It ends on a real one, as a query
 * does: positions count from the end, so the model would else learn to expect an inserted item there.
 */
function stretch(sequence: Int32Array, start: number, end: number, { disguised }: Tokeniser) {
  const items = sequence.subarray(start, end);
  if (!disguised) return items;
  return Int32Array.from(
    [...items].flatMap((item, i) => (i ? [...disguised(sequence, start + i - 1), item] : item)),
  );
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

/** Reads all items but the last, and asks at the last token of each for the item after it. */
function askingNext(items: Int32Array, tokeniser: Tokeniser): Window {
  const window = tokenise(items.subarray(0, -1), [], tokeniser);
  window.positions.forEach((position, token) => {
    if (window.positions[token + 1] !== position)
      window.questions.push({ token, item: items[items.length - 1 - position]! });
  });
  return window;
}

/** The end of a history, with one question: what comes next? */
export function nextItemWindow(history: Int32Array, tokeniser: Tokeniser): Window {
  const { span, causal } = tokeniser;
  const sequence = Int32Array.from([...history, 0]);
  const start = Math.max(0, sequence.length - span - (causal ? 1 : 0));
  const items = stretch(sequence, start, sequence.length, tokeniser);
  if (causal) {
    const window = askingNext(items, tokeniser);
    return { ...window, questions: window.questions.slice(-1) };
  }
  const hidden = Array.from(items, (_, i) => i === items.length - 1);
  return tokenise(items, hidden, tokeniser);
}

/**
 * A user's items, with each year's in a new order. The given one is mostly that of a list of tags,
 * which co-authors share: a model that saw it every time would learn the lists by heart.
 */
function shuffledWithinYears(dataset: Dataset, user: number, random: Random): Int32Array {
  const items = sequenceOf(dataset, user).slice();
  const years = dataset.year.subarray(dataset.starts[user], dataset.starts[user + 1]);
  for (let start = 0, end = 1; end <= items.length; end++) {
    if (years[end] === years[start]) continue;
    if (years[start]! > 0) shuffle(items.subarray(start, end), random);
    start = end;
  }
  return items;
}

/** One epoch's examples, in which every row stands once. Cuts and masks are drawn afresh. */
export function epochWindows(
  dataset: Dataset,
  { order, ...masking }: Pick<Settings, 'order' | 'mask' | 'last'>,
  tokeniser: Tokeniser,
  random: Random,
): Window[] {
  const { span, causal } = tokeniser;
  // A causal window has one item more than it reads, with which the next one starts.
  const unread = causal ? 1 : 0;
  const windows: Window[] = [];
  for (let user = 0; user < dataset.users.length; user++) {
    const sequence =
      order === 'years' ? shuffledWithinYears(dataset, user, random) : sequenceOf(dataset, user);
    const read = Math.max(0, sequence.length - unread);
    const room = Math.ceil(read / span) * span;
    const shift = Math.floor(random() * (room - read + 1));
    for (let end = span - shift; end < read + span; end += span) {
      const items = stretch(sequence, Math.max(0, end - span), end + unread, tokeniser);
      windows.push(
        causal
          ? askingNext(items, tokeniser)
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
