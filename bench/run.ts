/**
 * Times every feature on generated libraries, as commands and through the editor's worker.
 *
 *     npm run bench -- [ARTICLES...] [--only PATTERN] [--keep] [--folder out/bench]
 *
 * With `--keep`, the last run's library stays, so that `--only` can repeat a later step alone.
 */
import { mkdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { unique } from '../src/base/collections';
import { markdownTable } from '../src/formats/markdown-table';
import { timeDataset, timeLibrary } from './scale/features';
import { generate } from './scale/inputs';
import { Meter, shown, type Reading } from './scale/meter';

const SIZES = [200, 50_000, 500_000];

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string', default: '' },
    keep: { type: 'boolean', default: false },
    folder: { type: 'string', default: 'out/bench' },
  },
});
const sizes = positionals.length > 0 ? positionals.map(Number) : SIZES;

async function timeAll(articles: number): Promise<Map<string, Reading>> {
  console.error(`${articles.toLocaleString('en-US')} articles`);
  const inputs = await generate(resolve(options.folder, `in-${articles}`), articles);
  const root = resolve(options.folder, String(articles));
  if (!options.keep) rmSync(root, { recursive: true, force: true });
  const readings: [string, Reading][] = [];
  for (const [name, time] of Object.entries({ library: timeLibrary, dataset: timeDataset })) {
    mkdirSync(join(root, name), { recursive: true });
    const meter = new Meter(join(root, name), (label) => new RegExp(options.only).test(label));
    await time(meter, inputs).finally(() => meter.worker.dispose());
    readings.push(...meter.readings);
  }
  return new Map(readings);
}

const columns: Map<string, Reading>[] = [];
for (const size of sizes) columns.push(await timeAll(size));

const rows = unique(columns.flatMap((column) => [...column.keys()])).map((label) => {
  const readings = columns.map((column) => column.get(label)!);
  const [last, before] = readings.toReversed();
  const growth = before ? (last!.seconds / before.seconds).toFixed(1) : '';
  return [label, ...readings.map(shown), growth];
});
const header = ['Articles', ...sizes.map((size) => size.toLocaleString('en-US')), 'Growth'];
console.log(markdownTable([header, ...rows]).join('\n'));
