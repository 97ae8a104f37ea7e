/**
 * Where a BERT4Rec epoch's time goes, in milliseconds a step: making batches, running the step, and
 * waiting at the end. On a card, running is only handing the work over, and waiting is what it lags by.
 *
 *     npx tsx bench/step.ts DATASET.csv ENGINE [SETTING=VALUE...]
 */
import { seededRandom } from '../src/base/random';
import { unattended } from '../src/base/task';
import { readDataset } from '../src/datasets/dataset';
import { startEngine } from '../src/engine/engine';
import type { EngineChoice } from '../src/engine/names';
import { Batches } from '../src/recommend/transformer/batches';
import { optimiserInputs } from '../src/recommend/transformer/optimiser';
import { transformerSettings } from '../src/recommend/transformer/settings';
import { trainingProgram } from '../src/recommend/transformer/step';
import { initialWeights } from '../src/recommend/transformer/weights';
import { withTokeniser } from '../src/recommend/transformer/windows';
import { readSource } from '../src/workspace/disk';

const EPOCHS = 5;

const [path = '', engine = 'auto', ...pairs] = process.argv.slice(2);
const typed = Object.fromEntries(pairs.map((pair) => pair.split('=') as [string, string]));
const { dataset } = readDataset(await readSource(path));
const settings = transformerSettings({ batch: '256', mask: '0.2', ...typed }, dataset);
const architecture = { ...settings, items: dataset.items.length, enrich: 0, causal: false };
const model = withTokeniser(architecture, new Int32Array());
const random = seededRandom(1);
const batches = new Batches(dataset, settings, model, random);
const weights = initialWeights(model, settings.deviation, dataset, random);
const optimiser = optimiserInputs(1, 1e-4, 0);
const { runner, device } = await startEngine(
  engine as EngineChoice,
  trainingProgram(batches.plan, weights, random),
  { ...batches.inputs(batches.epoch(dataset)[0]!), ...optimiser },
  unattended,
);

async function timeEpoch() {
  const spent = { batches: 0, running: 0, waiting: 0 };
  async function timed<T>(part: keyof typeof spent, work: () => T) {
    const start = performance.now();
    const result = await work();
    spent[part] += performance.now() - start;
    return result;
  }
  const steps = await timed('batches', () => batches.epoch(dataset));
  for (const lanes of steps) {
    const inputs = await timed('batches', () => batches.inputs(lanes));
    await timed('running', () => runner.run({ ...inputs, ...optimiser }));
  }
  await timed('waiting', () => runner.read('loss'));
  return Object.entries(spent).map(([part, ms]) => `${part} ${(ms / steps.length).toFixed(2)}`);
}

console.log(device, batches.plan.frame);
for (let epoch = 1; epoch <= EPOCHS; epoch++) console.log((await timeEpoch()).join(', '));
await runner.close();
