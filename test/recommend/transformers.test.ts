import { expect, test } from 'vitest';
import { isCancellation, unattended } from '../../src/base/task';
import { readSafetensors } from '../../src/formats/safetensors';
import { leaveOneOut } from '../../src/recommend/evaluation/protocols';
import { modelOf, readModel } from '../../src/recommend/model-file';
import { after, ring, SMALL, trained } from './planted';

const dataset = ring();
const options = { model: 'bert4rec', epochs: 25, settings: SMALL };
const neighbours = { count: 1, items: Int32Array.from(dataset.items, (_, i) => (i + 5) % 12) };

test.each([
  ['plain', {}],
  ['with SeEn', { neighbours }],
  ['as SASRec', { model: 'sasrec' }],
  ['as SASRec with SeEn', { model: 'sasrec', neighbours }],
])('learns which way the ring runs, %s', async (_, more) => {
  const { next, report } = await trained(dataset, { ...options, ...more });
  for (let i = 0; i < 9; i++) {
    expect((await next(`i${i} i${i + 1} i${i + 2}`))[0]).toBe(`i${i + 3}`);
  }
  expect(report.epochs).toHaveLength(25);
  expect(report.epochs.at(-1).loss).toBeLessThan(report.epochs[0].loss / 2);
});

test('learns the ring from a sampled softmax, in a large catalogue', async () => {
  const rare = Array.from({ length: 100 }, (_, i) => `rare${i}`);
  const items = [...dataset.items, ...rare];
  const settings = { ...SMALL, negatives: '8' };
  const { next } = await trained({ ...dataset, items, itemNames: items }, { ...options, settings });
  expect(await next('i3 i4 i5', { top: 1 })).toEqual(['i6']);
});

test('stops by validation, and then learns the newest year too', async () => {
  const withNews = ring((last) => (last < 3 ? 'news' : `i${(last + 1) % 12}`));
  const [fractions, heard] = [[], []];
  const task = { ...unattended, report: ({ fraction }) => fractions.push(fraction ?? 0) };
  const open = { ...options, epochs: undefined };
  const { next, report } = await trained(withNews, open, task, (epoch) => heard.push(epoch));

  const scores = report.epochs.flatMap(({ validation }) => validation ?? []);
  expect(Math.max(...scores)).toBeGreaterThan(0.9);
  expect(scores.length).toBeLessThan(100);
  expect(report.epochs.at(-1).validation).toBeUndefined();
  expect(await next('i10 i11 i0 i1', { top: 2 })).toContain('news');
  expect(heard).toEqual(report.epochs);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBeCloseTo(1, 1);
});

test('can be cancelled between steps', async () => {
  const controller = new AbortController();
  let reports = 0;
  const task = { signal: controller.signal, report: () => ++reports === 5 && controller.abort() };
  await expect(trained(dataset, options, task)).rejects.toSatisfy(isCancellation);
  expect(reports).toBe(5);
});

test.each([
  [{ rate: '1000' }, /Training diverged by step \d+.*Set a rate below 1000/],
  [{ heads: '3' }, /16 dimensions cannot be shared among 3 heads/],
  [{ dropout: '20%' }, /dropout cannot be "20%". Give a number from 0 to 0.9/],
  [{ mask: '' }, /mask cannot be ""/],
  [{ negatives: '0' }, /Give all, or a whole number/],
])('explains what is wrong with %j', async (settings, message) => {
  const run = trained(dataset, { ...options, settings: { ...SMALL, ...settings } });
  await expect(run).rejects.toThrow(message);
});

test.each([
  ['a fixed number of epochs', { epochs: 8 }],
  ['validation', { epochs: undefined }],
])('goes on after a cancel with the same result, under %s', async (_, more) => {
  const whole = await trained(dataset, { ...options, ...more });
  let saved;
  const checkpoint = { load: async () => saved, save: async (bytes) => void (saved = bytes) };
  const resumable = { ...options, ...more, checkpoint };
  for (const stop of [2, whole.report.epochs.length - 2]) {
    const controller = new AbortController();
    const task = { ...unattended, signal: controller.signal };
    const run = trained(
      dataset,
      resumable,
      task,
      (_, index) => index === stop && controller.abort(),
    );
    await expect(run).rejects.toSatisfy(isCancellation);
  }
  const messages = new Set();
  const resumed = await trained(dataset, resumable, {
    ...unattended,
    report: ({ message }) => messages.add(message),
  });
  expect([...messages].filter((message) => message.startsWith('Pass')).length).toBeLessThan(3);
  expect(readSafetensors(resumed.bytes).tensors).toEqual(readSafetensors(whole.bytes).tensors);
});

const oneYear = { ...dataset, year: dataset.year.map(() => 2020) };

test.each([
  ['years', 'where years can be held out', dataset, {}],
  ['rows', 'where all are of one year', oneYear, {}],
  ['rows', 'when the very next row is asked for', dataset, { validation: leaveOneOut }],
  ['rows', 'when told to', dataset, { settings: { ...SMALL, order: 'rows' } }],
  ['rows', 'as the original', dataset, { settings: { preset: 'original' } }],
])('learns the order of the %s %s', async (order, _, rows, more) => {
  const { report } = await trained(rows, { ...options, epochs: 1, ...more });
  expect(report.settings.order).toBe(order);
});

test.each([
  [0.5, 'for a later year', {}],
  [1, 'for the very next row', { validation: leaveOneOut }],
  [1, 'as the original', { settings: { preset: 'original' } }],
  [1, 'in the blend', { model: 'auto' }],
])('gives the history a weight of %s %s', async (personal, _, more) => {
  const { report } = await trained(dataset, { ...options, epochs: 1, ...more });
  expect(report.settings.personal).toBe(personal);
});

test.each(['bert4rec', 'sasrec'])(
  "%s's `personal` scales only what the history adds",
  async (model) => {
    const scoresWith = async (personal) => {
      const settings = { ...SMALL, personal };
      const { bytes } = await trained(dataset, { model, epochs: 3, settings });
      const all = [];
      await modelOf(model, dataset, readModel(bytes)).score(
        ['i0 i1', 'i6 i7'].map((items) => after(dataset, items)),
        (n, scores) => (all[n] = [...scores]),
        unattended,
      );
      return all;
    };
    const [none, half, whole] = [
      await scoresWith('0'),
      await scoresWith('0.5'),
      await scoresWith('1'),
    ];
    expect(none[0]).toEqual(none[1]);
    expect(new Set(none[0]).size).toBeGreaterThan(1);
    expect(whole[0]).not.toEqual(whole[1]);
    half[0].forEach((score, item) =>
      expect(score).toBeCloseTo((none[0][item] + whole[0][item]) / 2, 4),
    );
  },
);

test("the original's preset gives way to typed settings", async () => {
  const { report } = await trained(dataset, {
    ...options,
    epochs: 1,
    settings: { preset: 'original', mask: '0.4' },
  });
  expect(report.settings).toMatchObject({ batch: 256, deviation: 0.02, seen: 'paper', mask: 0.4 });
});
