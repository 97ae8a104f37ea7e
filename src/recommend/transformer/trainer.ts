import { UserError } from '../../base/errors';
import { seededRandom } from '../../base/random';
import { checkpoint, type Task } from '../../base/task';
import type { Dataset } from '../../datasets/dataset';
import { startEngine, type Started } from '../../engine/engine';
import type { FitOptions } from '../contract';
import type { Epoch } from '../report';
import { Batches } from './batches';
import { optimiserInputs } from './optimiser';
import type { Architecture, Settings } from './settings';
import { trainingProgram } from './step';
import { initialWeights } from './weights';
import type { Tokeniser } from './windows';

/** An epoch's place in a run. Both functions take how far the epoch is, from 0 to 1. */
export interface Stage {
  message: string;
  /** The share of the peak learning rate. */
  rate: (done: number) => number;
  fraction: (done: number) => number;
}

const WARM_UP_STEPS = 30;

/** A transformer in training: its weights on an engine, and the batches that feed it. */
export class Trainer {
  private steps = 0;

  private constructor(
    readonly started: Started,
    private readonly batches: Batches,
    private readonly settings: Settings,
    private readonly task: Task,
  ) {}

  /** `dataset` is the most that it will be trained on, and `first` the part that it starts with. */
  static async start(
    [first, dataset]: [Dataset, Dataset],
    model: Architecture & Tokeniser,
    settings: Settings,
    { engine, seed }: FitOptions,
    task: Task,
  ): Promise<Trainer> {
    const random = seededRandom(seed);
    const batches = new Batches(dataset, settings, model, random);
    const program = trainingProgram(
      batches.plan,
      initialWeights(model, first.item, random),
      random,
    );
    const sample = { ...batches.inputs(batches.epoch(dataset)[0]!), ...optimiserInputs(1, 0, 0) };
    return new Trainer(await startEngine(engine, program, sample, task), batches, settings, task);
  }

  async epoch(dataset: Dataset, stage: Stage): Promise<Epoch> {
    const start = performance.now();
    const steps = this.batches.epoch(dataset);
    let total = 0;
    for (const [index, lanes] of steps.entries()) {
      const done = index / steps.length;
      await checkpoint(this.task, stage.message, stage.fraction(done));
      const warmth = Math.min(1, ++this.steps / WARM_UP_STEPS);
      const rate = this.settings.rate * warmth * stage.rate(done);
      const { loss } = await this.started.runner.run({
        ...this.batches.inputs(lanes),
        ...optimiserInputs(this.steps, rate, this.settings.decay),
      });
      // Guessing evenly costs ln(items). This also catches NaN.
      const hopeless = 3 * Math.log(this.batches.plan.architecture.items) + 10;
      if (!(loss![0]! < hopeless)) throw this.diverged();
      total += loss![0]!;
    }
    const seconds = (performance.now() - start) / 1000;
    return { seconds, steps: steps.length, loss: total / steps.length };
  }

  async weights(): Promise<Float32Array> {
    const weights = await this.started.runner.read('weights');
    if (!weights.every(Number.isFinite)) throw this.diverged();
    return weights;
  }

  private diverged(): UserError {
    return new UserError(
      `Training diverged at step ${this.steps}, so no model was saved. Set a rate below ${this.settings.rate}.`,
    );
  }
}
