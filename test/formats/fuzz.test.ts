/** FUZZ_RUNS and FUZZ_SEED make a longer or another run of it. */
import { writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { UserError } from '../../src/base/errors';
import { seededRandom } from '../../src/base/random';
import { readExport } from '../../src/formats/articles/read';
import { writeSafetensors } from '../../src/formats/safetensors';
import { readModel } from '../../src/recommend/model-file';
import { Folder } from '../../src/workspace/folder';
import { readSettings } from '../../src/workspace/settings';
import { scratch } from '../cli/scratch';
import { workbook } from './articles/reading';
import { corrupted, mutated } from './mutations';
import { SAMPLES } from './samples';

const RUNS = Number(process.env.FUZZ_RUNS ?? 30);
const SEED = Number(process.env.FUZZ_SEED ?? 1);

/** Each input is read, with every entry accounted for, or refused in one short line. */
async function fuzz(inputOf, read) {
  const random = seededRandom(SEED);
  for (let run = 0; run < RUNS; run++) {
    const bytes = Buffer.from(inputOf(random));
    const input = JSON.stringify(bytes.toString());
    const result = await Promise.resolve({ name: 'file', bytes })
      .then(read)
      .catch((error) => error);
    if (result instanceof Error) expect(result, input).toBeInstanceOf(UserError);
    for (const { message } of result instanceof Error ? [result] : (result.problems ?? [])) {
      expect(message, input).toMatch(/^[^\n]{20,700}$/);
    }
    if (result.records) {
      const skipped = result.problems.filter(({ message }) => message.includes('was skipped'));
      expect(result.records.length + skipped.length, input).toBe(result.entries);
    }
  }
}

describe.each(SAMPLES)('$title', ({ text, read }) => {
  it('is read without a problem', async () => {
    expect((await read({ name: 'file', bytes: Buffer.from(text) })).problems).toEqual([]);
  });

  it('survives mutation', () => fuzz((random) => mutated(text, random), read));
});

it('a workbook survives corruption', () => {
  const bytes = workbook([
    ['Title', 'Year'],
    ['Moss', 2020],
  ]);
  return fuzz((random) => corrupted(bytes, random), readExport);
});

it('a model survives corruption', () => {
  const bytes = writeSafetensors({
    metadata: { format: 'sequitur-model', version: '1', report: '{}', items: '["a"]' },
    tensors: { weights: { shape: [1, 2], data: Float32Array.of(1, 2) } },
  });
  return fuzz(
    (random) => corrupted(bytes, random),
    (source) => readModel(source.bytes),
  );
});

it('sequitur.json survives mutation', () => {
  const folder = new Folder(scratch().root, '');
  const signature = { article: 'pmid:1', name: 'Quill, Z.' };
  const text = JSON.stringify({
    ...{ version: 1, me: signature, columns: { Heading: 'title' } },
    library: { differentWorks: [[['a'], ['b']]], people: [[signature]] },
    vocabularies: { herbs: { files: ['a.csv'], never: [{ text: 'lead' }] } },
    datasets: { herbs: { vocabulary: 'herbs' } },
    verdicts: { herbs: [{ item: 'a', verdict: 'known' }] },
    searches: { moss: { service: 'pubmed', query: 'moss' } },
  });
  return fuzz(
    (random) => mutated(text, random),
    ({ bytes }) => (writeFileSync(folder.settingsFile, bytes), readSettings(folder)),
  );
});
