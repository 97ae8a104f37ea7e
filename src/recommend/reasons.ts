import { append, memoize } from '../base/collections';
import { count } from '../base/wording';
import type { Dataset } from '../datasets/dataset';
import { type Evidence, EvidenceIndex, type Support } from './evidence';

/** A fact from the dataset that speaks for a recommendation. */
export interface Reason {
  /**
   * - `followed`: `count` authors took this item up after `from`.
   * - `shared`: `count` authors studied both. It stands for `followed` in the rating form.
   * - `together`: `count` articles have both this item and `from`.
   * - `popular`: `count` authors have studied it.
   * - `repeat`: it is in the history itself, `count` times.
   */
  kind: 'followed' | 'shared' | 'together' | 'popular' | 'repeat';
  /** The fact as a sentence. */
  text: string;
  /** An item of the history. */
  from?: { item: string; name: string };
  count: number;
  /** The latest year in which it happened. */
  year?: number;
  /** A few articles that show it, newest first, as the dataset spells them. */
  articles: string[];
}

/** Keeps one author of a rare item from outweighing many authors of a common one. */
const SHRINKAGE = 20;

const indexes = new WeakMap<Dataset, EvidenceIndex>();

/** For each history, the reasons for each item of its list. */
export function explain(
  dataset: Dataset,
  histories: Int32Array[],
  lists: number[][],
): Reason[][][] {
  const index = indexes.get(dataset) ?? new EvidenceIndex(dataset);
  indexes.set(dataset, index);
  const offeredTo = new Map<number, number[]>();
  lists.forEach((list, history) => list.forEach((item) => append(offeredTo, item, history)));

  const reasons = lists.map((): Reason[][] => []);
  const askedAbout = new Int32Array(dataset.items.length).fill(-1);
  for (const [target, askers] of offeredTo) {
    for (const history of askers) for (const item of histories[history]!) askedAbout[item] = target;
    const evidence = index.about(target, (item) => askedAbout[item] === target);
    const reasonsFor = reasoner(index, target, evidence);
    for (const history of askers) {
      reasons[history]![lists[history]!.indexOf(target)] = reasonsFor(histories[history]!);
    }
  }
  return reasons;
}

function reasoner(index: EvidenceIndex, target: number, { authors, after, beside }: Evidence) {
  const { dataset, usersPerItem } = index;
  const reason = (kind: Reason['kind'], support: Support, claim: string, from?: number): Reason => {
    const year = dataset.year[support.rows[0] ?? -1] || undefined;
    const when = year ? `${support.count > 1 ? ', most recently' : ','} in ${year}` : '';
    return {
      kind,
      text: `${claim}${when}.`,
      from: from === undefined ? undefined : { item: dataset.items[from]!, name: nameOf(from) },
      count: support.count,
      year,
      articles: support.rows.flatMap((row) => dataset.articles[dataset.article[row]!] ?? []),
    };
  };
  const nameOf = (item: number) => dataset.itemNames[item]!;
  const followed = memoize((from: number) => {
    const support = after.get(from)!;
    const who = count(support.count, 'author');
    return index.sequential
      ? reason('followed', support, `${who} took it up after ${nameOf(from)}`, from)
      : reason('shared', support, `${who} who studied ${nameOf(from)} also studied it`, from);
  });
  const together = memoize((from: number) => {
    const support = beside.get(from)!;
    const claim = `It appears with ${nameOf(from)} in ${count(support.count, 'article')}`;
    return reason('together', support, claim, from);
  });
  const popular = reason('popular', authors, `${count(authors.count, 'author')} studied it`);

  /** The history's item that leads to the target most often for how common it is itself. */
  const strongest = (history: Int32Array, supports: Map<number, Support>) => {
    let [best, strength] = [-1, 0];
    for (const item of history) {
      const own = (supports.get(item)?.count ?? 0) / (usersPerItem[item]! + SHRINKAGE);
      if (own > 0 && own >= strength) [best, strength] = [item, own];
    }
    return best;
  };
  return (history: Int32Array): Reason[] => {
    const [earlier, companion] = [strongest(history, after), strongest(history, beside)];
    const times = history.reduce((n, item) => n + Number(item === target), 0);
    const own = { count: times, rows: [] };
    return [
      ...(times > 0 ? [reason('repeat', own, 'It is already in this history')] : []),
      ...(earlier >= 0 ? [followed(earlier)] : []),
      ...(companion >= 0 ? [together(companion)] : []),
      popular,
    ];
  };
}
