import { UserError } from '../../base/errors';
import { type Random, shuffle } from '../../base/random';
import { type Dataset, sequenceOf } from '../../datasets/dataset';
import type { Data } from '../../engine/program';
import { dropoutSites } from './network';
import { type Lane, layOut, pack, questionsIn } from './packing';
import type { Architecture, Settings } from './settings';
import { DROPOUT_MASKS, type StepPlan } from './step';
import { tokenCount } from './weights';
import { epochWindows, type Tokeniser, widthFor } from './windows';

/** In numbers: 1 GiB. A step holds several tensors of its largest size. */
const LARGEST_TENSOR = 2 ** 28;

/** Turns a dataset into the inputs of training steps, all of one shape. */
export class Batches {
  readonly plan: StepPlan;

  /** The shape is measured on a trial epoch of `dataset`, for `settings.batch` users a step. */
  constructor(
    dataset: Dataset,
    private readonly settings: Settings,
    private readonly model: Architecture & Tokeniser,
    /** Is replaced for each epoch, so that a run can go on from any of them. */
    public random: Random,
  ) {
    const { users } = dataset;
    const longest = users.reduce((most, _, u) => Math.max(most, sequenceOf(dataset, u).length), 1);
    const width = widthFor(model, longest);
    const trial = this.lanesOf(dataset, width);
    const lanes = Math.floor(trial.length / Math.ceil(users.length / settings.batch)) || 1;
    const busiest = deal(trial, lanes).reduce((most, step) => Math.max(most, questionsIn(step)), 1);
    const slots = Math.ceil(busiest / 16) * 16;
    const sampled = settings.negatives === 'all' ? Infinity : slots + settings.negatives;
    const candidates = sampled < model.items ? sampled : undefined;

    const perToken = Math.max(model.heads * width, 4 * model.dimensions);
    if (Math.max(lanes * width * perToken, slots * (candidates ?? model.items)) > LARGEST_TENSOR) {
      throw new UserError(
        'A training step would need too much memory. Lower batch, length or the enrichment, or set negatives to a number.',
      );
    }
    const frame = { lanes, width, slots };
    this.plan = { architecture: model, frame, dropout: settings.dropout, candidates };
  }

  /** A fresh epoch, as the lanes of each step. */
  epoch(dataset: Dataset): Lane[][] {
    const { lanes, width } = this.plan.frame;
    return deal(this.lanesOf(dataset, width), lanes);
  }

  /** One step's inputs, except the optimiser's. */
  inputs(lanes: Lane[]): Record<string, Data> {
    const { frame, candidates, dropout } = this.plan;
    const { inputs, answers } = layOut(lanes, frame, this.model);
    const labels = new Int32Array(frame.slots);
    if (candidates) {
      const { columns, ...sample } = this.sample(answers, candidates);
      Object.assign(inputs, sample);
      labels.set(columns);
    } else labels.set(answers);

    for (const [site, rows] of (dropout > 0 ? dropoutSites(this.model, frame) : []).entries()) {
      const masks = (inputs[`dropout${site}`] = new Int32Array(rows));
      for (let row = 0; row < rows; row++) masks[row] = this.random() * DROPOUT_MASKS;
    }
    const columns = candidates ?? tokenCount(this.model);
    const cells = labels.map((label, slot) => slot * columns + label);
    const shares = new Float32Array(frame.slots).fill(1 / answers.length, 0, answers.length);
    return { ...inputs, labels, cells, shares };
  }

  private lanesOf(dataset: Dataset, width: number): Lane[] {
    const windows = epochWindows(dataset, this.settings, this.model, this.random);
    return shuffle(pack(shuffle(windows, this.random), width), this.random);
  }

  /**
   * The step's answers, filled up with other items drawn evenly. Each of those stands for its share
   * of all the others, so the softmax's denominator is estimated without bias.
   */
  private sample(answers: number[], size: number) {
    const column = new Map<number, number>();
    const include = (item: number) => column.get(item) ?? column.set(item, column.size).size - 1;
    const columns = answers.map(include);
    const exact = column.size;
    while (column.size < size) include(Math.floor(this.random() * this.model.items));
    const offset = Math.log((this.model.items - exact) / (size - exact));
    const offsets = new Float32Array(size).fill(offset, exact);
    return { columns, offsets, candidates: Int32Array.from(column.keys()) };
  }
}

/** Deals lanes out like cards, to as few steps as can hold them. */
function deal(lanes: Lane[], perStep: number): Lane[][] {
  const steps = Array.from({ length: Math.ceil(lanes.length / perStep) }, (): Lane[] => []);
  lanes.forEach((lane, i) => steps[i % steps.length]!.push(lane));
  return steps;
}
