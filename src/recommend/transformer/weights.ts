import type { Random } from '../../base/random';
import type { Dataset } from '../../datasets/dataset';
import { addMeanings } from './meanings';
import type { Architecture } from './settings';

/**
 * All weights are rows of one matrix, `dimensions` wide. The optimiser then works on one tensor,
 * and one split hands each layer its part.
 */
export interface Part {
  name: string;
  rows: number;
  /** Embeddings and matrices start at random, and decay. Gains start at 1 and biases at 0. */
  kind: 'embedding' | 'matrix' | 'gain' | 'bias';
}

/** The feed-forward layer is this many times wider than the model. */
const EXPANSION = 4;

/** The items, then the mask token, then unused tokens up to whole rows of the output bias. */
export function tokenCount({ items, dimensions }: Architecture): number {
  return Math.ceil((items + 1) / dimensions) * dimensions;
}

export function partsOf(architecture: Architecture): Part[] {
  const { dimensions, blocks, length, enrich } = architecture;
  const part = (name: string, kind: Part['kind'], rows = 1): Part => ({ name, rows, kind });
  const norm = (name: string) => [part(`${name}.gain`, 'gain'), part(`${name}.bias`, 'bias')];
  const dense = (name: string, wide: number, biasRows = wide) => [
    part(name, 'matrix', wide * dimensions),
    part(`${name}.bias`, 'bias', biasRows),
  ];
  const block = (_: unknown, i: number) => [
    ...dense(`${i}.qkv`, 3),
    ...dense(`${i}.mix`, 1),
    ...norm(`${i}.attended`),
    ...dense(`${i}.up`, EXPANSION),
    ...dense(`${i}.down`, EXPANSION, 1),
    ...norm(`${i}.fed`),
  ];
  return [
    part('tokens.bias', 'bias', tokenCount(architecture) / dimensions),
    part('tokens', 'embedding', tokenCount(architecture)),
    part('positions', 'embedding', length),
    ...(enrich > 0 ? [part('inserted', 'embedding')] : []),
    ...norm('embedded'),
    ...Array.from({ length: blocks }, block).flat(),
    ...dense('head', 1),
    ...norm('headed'),
  ];
}

export function weightShape(architecture: Architecture): [rows: number, columns: number] {
  return [partsOf(architecture).reduce((sum, { rows }) => sum + rows, 0), architecture.dimensions];
}

/** Scales the last norm's output, and with it all of an item's score but its bias. */
export function tempered(
  { dimensions }: Architecture,
  weights: Float32Array,
  factor: number,
): Float32Array {
  const lastNorm = weights.length - 2 * dimensions;
  return weights.map((weight, at) => (at < lastNorm ? weight : factor * weight));
}

/** Step one knows popularity, from the output bias, and whatever else the dataset knows of its items. */
export function initialWeights(
  architecture: Architecture,
  deviation: number,
  dataset: Dataset,
  random: Random,
): Float32Array {
  const [height, width] = weightShape(architecture);
  const weights = new Float32Array(height * width);
  const deviations = { embedding: 0.02, matrix: deviation, gain: 0, bias: 0 };
  let at = 0;
  for (const { rows: partRows, kind } of partsOf(architecture)) {
    const [mean, reach] = [Number(kind === 'gain'), Math.sqrt(3) * deviations[kind]];
    for (const end = at + partRows * width; at < end; at++) {
      weights[at] = mean + reach * (2 * random() - 1);
    }
  }
  const rows = dataset.item;
  const bias = weights.subarray(0, tokenCount(architecture));
  bias.fill(1, 0, architecture.items).fill(1e-6, architecture.items);
  for (const item of rows) bias[item]!++;
  bias.set(bias.map((count) => Math.log(count / (rows.length + architecture.items))));
  addMeanings({ values: weights.subarray(bias.length), width }, dataset, random);
  return weights;
}
