import { beforeAll, describe, expect, test } from 'vitest';
import { UserError } from '../../src/base/errors';
import { sequenceOf } from '../../src/datasets/dataset';
import { readSafetensors, writeSafetensors } from '../../src/formats/safetensors';
import { loadModel } from '../../src/recommend/model-file';
import { recommend } from '../../src/recommend/recommend';
import { MODEL_NAMES } from '../../src/recommend/registry';
import { fromSequences } from '../datasets/examples';
import { ring, SMALL, trained } from './planted';

const TRANSFORMER = { epochs: 20, settings: SMALL };
const OPTIONS = { bert4rec: TRANSFORMER, sasrec: TRANSFORMER, als: { settings: { factors: '4' } } };
const dataset = ring((last) => (last < 8 ? 'goal' : undefined));
const historyOf = (data, user) => ({
  items: [...sequenceOf(data, user)].map((i) => data.items[i]),
});
const idsOf = ({ items }) => items.map(({ item }) => item);

describe.each(MODEL_NAMES)('%s', (name) => {
  const options = { model: name, seed: 3, ...OPTIONS[name] };
  let run;
  beforeAll(async () => {
    run = await trained(dataset, options);
  });

  test('finds a planted pattern', async () => {
    expect((await run.next('i0 i1 i2 i3'))[0]).toBe('goal');
  });

  test('offers only new items, unless asked for repeats', async () => {
    expect(await run.next('i0 goal', { top: 99 })).toHaveLength(11);
    expect(await run.next('i0 goal', { top: 99 })).not.toContain('goal');
    expect(await run.next('i0 goal', { top: 99, repeats: true })).toHaveLength(13);
  });

  test('takes empty, unknown and very long histories', async () => {
    const histories = [[], ['new', 'new'], Array(500).fill('i1')].map((items) => ({ items }));
    const results = await recommend(run.model, dataset, histories, { top: 3 });
    expect(results.map(({ items }) => items.length)).toEqual([3, 3, 3]);
    expect(results.map(({ unknown }) => unknown)).toEqual([[], ['new'], []]);
    expect(await recommend(run.model, dataset, [])).toEqual([]);
  });

  test('answers a history the same alone as among others', async () => {
    const histories = dataset.users.map((_, user) => historyOf(dataset, user));
    const together = await recommend(run.model, dataset, [...histories, ...histories]);
    for (const user of [0, 1, 100, 239]) {
      const [alone] = await recommend(run.model, dataset, [histories[user]]);
      expect(together[240 + user]).toEqual(alone);
    }
  });

  test('serves a later build of the dataset', async () => {
    const later = fromSequences({ p: 'fresh i5', q: 'fresh i3 i2' });
    const [result] = await recommend(run.model, later, [{ items: ['i1', 'i2'] }]);
    expect(idsOf(result).slice(0, 2).sort()).toEqual(['i3', 'i5']);
    expect(idsOf(result).slice(2)).toEqual(['fresh']);
  });

  test('is unchanged by saving and loading', async () => {
    const copy = loadModel(writeSafetensors(readSafetensors(run.bytes)));
    const histories = [historyOf(dataset, 0)];
    expect(copy.report).toEqual(run.report);
    expect(copy.items).toEqual(dataset.items);
    expect(await recommend(copy, dataset, histories)).toEqual(
      await recommend(run.model, dataset, histories),
    );
  });

  test('learns the same from the same seed', async () => {
    const again = await trained(dataset, options);
    expect(readSafetensors(again.bytes).tensors).toEqual(readSafetensors(run.bytes).tensors);
  });

  test('trains on a single row', async () => {
    const { next } = await trained(fromSequences({ p: 'a' }), { ...options, epochs: 1 });
    expect([await next('b'), await next('a')]).toEqual([['a'], []]);
  });

  test('refuses damaged and newer files', () => {
    const { metadata, tensors } = readSafetensors(run.bytes);
    const load = (changes) => () =>
      loadModel(writeSafetensors({ tensors, metadata: { ...metadata, ...changes } }));
    expect(() => loadModel(run.bytes.subarray(0, -4))).toThrow(UserError);
    expect(load({ items: JSON.stringify([...Array(99).keys()].map(String)) })).toThrow(/damaged/);
    expect(load({ version: '99' })).toThrow(/Another version/);
  });

  test('refuses an empty dataset and a setting that it lacks', async () => {
    await expect(trained(fromSequences({}), options)).rejects.toThrow(/no rows/);
    await expect(trained(dataset, { ...options, settings: { x: '1' } })).rejects.toThrow(
      /no setting "x"/,
    );
  });
});
