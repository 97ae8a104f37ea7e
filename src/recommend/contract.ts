import type { Task } from '../base/task';
import type { Dataset } from '../datasets/dataset';
import type { Neighbours } from '../datasets/enrich';
import type { EngineChoice } from '../engine/names';
import type { StoredTensor } from '../formats/safetensors';
import type { Protocol } from './evaluation/protocols';
import type { Epoch, RunReport } from './report';

export interface FitOptions {
  engine: EngineChoice;
  /** Without it, training stops when validation no longer improves. */
  epochs?: number;
  seed: number;
  /** What training stops on: the usual held-out rows, nothing, or those of a protocol. */
  validation: 'auto' | 'none' | Protocol;
  /** As typed after `--set`. Each model checks its own. */
  settings: Record<string, string>;
  /** SeEn: every item's `count` neighbours are inserted after it. */
  neighbours?: Neighbours;
  /** Where a long run keeps its state. Only a run with the same data and options may be given it. */
  checkpoint?: {
    load: () => Promise<Uint8Array | undefined>;
    save: (bytes: Uint8Array) => Promise<void>;
  };
}

/** All that a model needs to score, and all that is saved of it beside the item ids. */
export interface Learned {
  tensors: Record<string, StoredTensor>;
  settings: RunReport['settings'];
}

export type Fitted = Learned & Pick<RunReport, 'engine' | 'device' | 'why' | 'epochs'>;

/**
 * Calls `take` for each sequence, in any order, with a score for every item. A sequence holds item
 * indexes, oldest first, and is never empty. The scores last only until `take` returns.
 */
export type Scorer = (
  sequences: readonly Int32Array[],
  take: (sequence: number, scores: Float32Array) => void,
  task: Task,
) => Promise<void>;

/** A kind of model. It sees item indexes only: ids, unknown items and files are handled for it. */
export interface Recommender {
  fit: (
    dataset: Dataset,
    options: FitOptions,
    task: Task,
    onEpoch: (epoch: Epoch, index: number) => void,
  ) => Promise<Fitted>;
  /** Throws if what was saved does not fit together. */
  scorer: (learned: Learned, itemCount: number) => Scorer;
}

/** A model that is ready to recommend. */
export interface Model {
  /** The ids of the items that it can score, by index. */
  items: string[];
  score: Scorer;
  /** Its scores do not depend on the history. */
  sameForAll?: boolean;
}

/** The tensor of that name, checked against the type and length that the model expects. */
export function storedData<T extends StoredTensor['data']>(
  { tensors }: Learned,
  name: string,
  type: new (length: number) => T,
  length: number,
): T {
  const data = tensors[name]?.data;
  if (data instanceof type && data.length === length) return data;
  throw new Error(`The tensor ${name} is missing or has the wrong size.`);
}
