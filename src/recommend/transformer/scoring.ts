import { checkpoint } from '../../base/task';
import { runOnCpu } from '../../engine/engine';
import type { Runner } from '../../engine/program';
import type { SequenceScorer } from '../scoring';
import { scoringProgram } from './network';
import { type Frame, type Lane, layOut, pack } from './packing';
import type { Architecture } from './settings';
import { tokenCount } from './weights';
import { nextItemWindow, type Tokeniser, widthFor, type Window } from './windows';

/** A batch for many histories holds about this many tokens, and this many histories at most. */
const [TOKENS, SLOTS] = [2048, 256];

/** Scores with any weights of one architecture, on the CPU, where a query takes milliseconds. */
export function scoring(
  model: Architecture & Tokeniser,
): (weights: Float32Array) => SequenceScorer {
  const width = widthFor(model);
  const single: Frame = { lanes: 1, width, slots: 1 };
  const bulk: Frame = { lanes: Math.ceil(TOKENS / width), width, slots: Math.max(SLOTS, width) };
  const runners = new Map<Frame, Promise<Runner>>();
  const stride = tokenCount(model);

  return (weights) => async (sequences, take, task) => {
    const frame = sequences.length === 1 ? single : bulk;
    if (!runners.has(frame)) runners.set(frame, runOnCpu(scoringProgram(model, frame)));
    const runner = await runners.get(frame)!;
    const windows = sequences.map((items, index) => ({ ...nextItemWindow(items, model), index }));
    let done = 0;
    for (const lanes of batchesOf(pack(windows, width), frame)) {
      await checkpoint(task, 'Ranking items', done / sequences.length);
      const { scores } = await runner.run({ ...layOut(lanes, frame, model).inputs, weights });
      lanes.flat().forEach(({ index }, slot) => {
        take(index, scores!.subarray(slot * stride, slot * stride + model.items));
        done++;
      });
    }
  };
}

function* batchesOf<W extends Window>(lanes: Lane<W>[], frame: Frame): Generator<Lane<W>[]> {
  let batch: Lane<W>[] = [];
  let windows = 0;
  for (const lane of lanes) {
    if (batch.length === frame.lanes || windows + lane.length > frame.slots) {
      yield batch;
      [batch, windows] = [[], 0];
    }
    batch.push(lane);
    windows += lane.length;
  }
  if (batch.length > 0) yield batch;
}
