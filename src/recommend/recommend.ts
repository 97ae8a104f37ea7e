import { topIndexes } from '../base/collections';
import { checkpoint, type Task, unattended } from '../base/task';
import type { Dataset } from '../datasets/dataset';
import type { Model } from './contract';
import { popularModel } from './models/popular';
import { explain, type Reason } from './reasons';

/** What someone has studied: a user of the dataset, or anyone else. */
export interface History {
  /** Ids as the dataset spells them, oldest first. */
  items: readonly string[];
}

export interface RecommendOptions {
  top?: number;
  /** Also offer items that are in the history. */
  repeats?: boolean;
}

export interface Recommendation {
  item: string;
  name: string;
  /** The strongest first. Never empty. */
  reasons: Reason[];
}

export interface Recommendations {
  items: Recommendation[];
  /** The history's items that the model does not know. With no others, popular items stand in. */
  unknown: string[];
}

/**
 * The best items of `dataset` for each history. The model may come from an older build: items that
 * have since been dropped are never offered, and new ones only fill a list that would be short.
 */
export async function recommend(
  model: Model,
  dataset: Dataset,
  histories: readonly History[],
  { top = 10, repeats = false }: RecommendOptions = {},
  task: Task = unattended,
): Promise<Recommendations[]> {
  const [inDataset, inModel] = [indexOfIds(dataset.items), indexOfIds(model.items)];
  const owned = histories.map(({ items }) => translate(items, inDataset));
  const lists = histories.map((): number[] => []);

  const extend = async ({ items, score }: Model, asked: number[], sequences: Int32Array[]) => {
    const datasetItem = Int32Array.from(items, (id) => inDataset.get(id) ?? -1);
    const take = (index: number, scores: Float32Array) => {
      const history = asked[index]!;
      const list = lists[history]!;
      const barred = new Set([-1, ...list, ...(repeats ? [] : owned[history]!)]);
      const allowed = (item: number) => !barred.has(datasetItem[item]!);
      for (const item of topIndexes(scores, top - list.length, allowed)) {
        list.push(datasetItem[item]!);
      }
    };
    const wanted = asked.map((history) => sequences[history]!);
    if (asked.length > 0) await score(wanted, take, task);
  };
  const all = [...histories.keys()];
  const known = histories.map(({ items }) => translate(items, inModel));
  const scorable = all.filter((history) => known[history]!.length > 0);
  await extend(model, scorable, known);
  const personal = lists.map((list) => (model.sameForAll ? 0 : list.length));
  const short = all.filter((history) => lists[history]!.length < top);
  if (short.length > 0) await extend(popularModel(dataset), short, owned);

  await checkpoint(task, 'Collecting the evidence');
  const reasons = explain(dataset, owned, lists);
  return lists.map((list, history) => ({
    items: list.map((item, rank) => ({
      item: dataset.items[item]!,
      name: dataset.itemNames[item]!,
      reasons: inOrder(reasons[history]![rank]!, rank < personal[history]!),
    })),
    unknown: [...new Set(histories[history]!.items.filter((id) => !inModel.has(id)))],
  }));
}

/** An item that was ranked by its popularity gives that as its first reason. */
function inOrder(reasons: Reason[], personal: boolean): Reason[] {
  const lateness = ({ kind }: Reason) => Number(kind !== 'popular');
  return personal ? reasons : reasons.toSorted((a, b) => lateness(a) - lateness(b));
}

function indexOfIds(ids: string[]): Map<string, number> {
  return new Map(ids.map((id, index) => [id, index]));
}

function translate(ids: readonly string[], indexes: Map<string, number>): Int32Array {
  return new Int32Array(ids.map((id) => indexes.get(id) ?? -1).filter((index) => index >= 0));
}
