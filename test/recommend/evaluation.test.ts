import { expect, test } from 'vitest';
import { seededRandom } from '../../src/base/random';
import { unattended } from '../../src/base/task';
import { sequenceOf } from '../../src/datasets/dataset';
import { comparer } from '../../src/recommend/evaluation/compare';
import { estimate, METRICS } from '../../src/recommend/evaluation/metrics';
import {
  leaveOneOut,
  newestRows,
  nextYear,
  paperProtocol,
} from '../../src/recommend/evaluation/protocols';
import { fromCsv, fromRows } from '../datasets/examples';
import { fields, inFields, knowing, ring, SMALL, TOPICS } from './planted';

const { dataset } = fromCsv(`user,item,year
p,a,2001
p,b,2002
p,c,2003
p,a,2003
q,c,2001
q,new,2003
r,b,2003
`);
const questions = ({ cases }) =>
  cases.map(
    ({ user, wanted }) => `${dataset.users[user]}: ${[...wanted].map((i) => dataset.items[i])}`,
  );

test('each protocol asks its own questions', () => {
  // Only known items that are new to a user with a past.
  expect(questions(nextYear(dataset, 2003))).toEqual(['p: c']);
  expect([...nextYear(dataset, 2003).past.year]).toEqual([2001, 2002, 2001]);
  expect(questions(leaveOneOut(dataset))).toEqual([]);
  expect(questions(paperProtocol(dataset, seededRandom(1)))).toEqual(['p: a', 'q: new']);
});

test("the paper's negatives are 100, from outside the history, and mostly popular", () => {
  const rows = Array.from({ length: 3000 }, (_, n) => ({
    user: `u${n % 1000}`,
    item: `i${n % 3 ? (n * 7) % 60 : n}`,
  }));
  const data = fromRows(rows);
  const { cases } = paperProtocol(data, seededRandom(1));
  for (const { user, wanted, candidates } of cases) {
    const negatives = candidates.filter((item) => !wanted.has(item));
    expect(new Set(negatives).size).toBe(100);
    expect(negatives.filter((item) => sequenceOf(data, user).includes(item))).toEqual([]);
  }
  expect(
    cases[0].candidates.filter((item) => data.items[item].slice(1) < 60).length,
  ).toBeGreaterThan(30);
});

test('with one year only, validation holds out whole articles, so no co-author gives one away', () => {
  const data = fromRows(fields().map((row) => ({ ...row, year: 2020 })));
  const { past, cases } = newestRows(data);
  const kept = new Set(past.article);
  expect(data.articles.length - kept.size).toBeLessThanOrEqual(data.articles.length / 10);
  expect(data.article.filter((article) => kept.has(article))).toEqual(past.article);
  expect(cases.length).toBeGreaterThan(10);
});

test('metrics', () => {
  const outcome = { hits: [1, 6], wanted: 3 };
  expect([METRICS['hr@1'](outcome), METRICS['hr@5'](outcome)]).toEqual([0, 1]);
  const second = 1 / Math.log2(3);
  expect(METRICS['ndcg@10'](outcome)).toBeCloseTo((second + 1 / 3) / (1 + second + 1 / 2));
  const halves = Array.from({ length: 400 }, (_, n) => (n % 2 ? outcome : { hits: [], wanted: 1 }));
  expect(estimate(halves, 'hr@10')).toEqual({ mean: 0.5, margin: expect.closeTo(1.96 * 0.025, 2) });
});

test('order helps on a ring, and the held-out rows do not reach training', async () => {
  const data = ring();
  const arm = { label: '', model: 'sasrec', engine: 'cpu', epochs: 10, settings: SMALL };
  const run = (rows, more) =>
    comparer(rows, { protocol: 'leave-one-out', seed: 1 })({ ...arm, ...more }, unattended);
  const [ordered, shuffled] = [await run(data), await run(data, { shuffled: true })];
  expect(ordered.metrics['hr@1'].mean).toBeGreaterThan(0.95);
  expect(shuffled.metrics['hr@1'].mean).toBeLessThan(0.8);

  const altered = {
    ...data,
    item: data.item.map((item, row) => (row % 4 === 3 ? (item + 1) % 12 : item)),
  };
  const losses = ({ run: { epochs } }) => epochs.map(({ loss }) => loss);
  expect(losses(await run(altered))).toEqual(losses(ordered));
});

test.each([
  [0.5, 'next-year', {}],
  [0.2, 'next-year', { personal: '0.2' }],
  [1, 'leave-one-out', {}],
])('the shuffled control is tempered like its model, by %s', async (personal, protocol, typed) => {
  const run = comparer(fromRows(fields()), { protocol, seed: 1 });
  const settings = { ...SMALL, ...typed };
  for (const shuffled of [false, true]) {
    const arm = { label: '', model: 'bert4rec', engine: 'cpu', epochs: 1, settings, shuffled };
    expect((await run(arm, unattended)).run.settings.personal).toBe(personal);
  }
});

test('the back-test sees nothing of the future: not its rows, items, authors or words', async () => {
  const rows = fields();
  const [past, future] = [
    rows.filter(({ year }) => year < 2020),
    rows.filter(({ year }) => year === 2020),
  ];
  // Newcomers flood the last year, first in the file, with items and with the words of one field.
  const flood = Array.from({ length: 300 }, (_, n) => {
    return {
      user: `new${n}`,
      item: n % 2 ? '1.3' : `1.new${n % 50}`,
      year: 2020,
      article: `1/flood/${n}`,
    };
  });
  const altered = await knowing(
    fromRows([...flood, ...past, ...future]),
    (article) => (/2020|flood/.test(article) ? 'bone colitis colitis unheard' : TOPICS[article[0]]),
    (a, b) => (a[0] !== b[0] ? 0 : `${a}${b}`.includes('new') ? 0.9 : 0.8),
  );
  const backTest = async (data) => {
    const arm = { label: '', model: 'auto', engine: 'cpu', settings: { ...SMALL, batch: '2' } };
    const { run, ...scores } = await comparer(data, { protocol: 'next-year', year: 2020, seed: 1 })(
      arm,
      unattended,
    );
    return { ...scores, blend: run.blend, losses: run.epochs.map(({ loss }) => loss) };
  };
  const result = await backTest(await inFields([...past, ...future]));
  expect(Object.keys(result.blend)).toEqual(expect.arrayContaining(['text', 'similar']));
  expect(result.metrics['hr@10'].mean).toBe(1);
  expect(result.withoutPopular.cases).toBeLessThan(result.cases);
  expect(result.coverage).toBeGreaterThan(0.9);
  expect(await backTest(altered)).toEqual(result);
});
