import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/base/random';
import { layOut, pack } from '../../../src/recommend/transformer/packing';
import {
  epochWindows,
  nextItemWindow,
  widthFor,
  withTokeniser,
} from '../../../src/recommend/transformer/windows';
import { fromRows } from '../../datasets/examples';

const MASK = 1000;
/** Item i has the one neighbour i + 500. */
const neighbours = Int32Array.from({ length: 500 }, (_, item) => item + 500);
const tokeniser = { items: MASK, length: 5, span: 5, enrich: 1, neighbours };

/** Users with these many rows. Each row has an item of its own. */
const datasetOf = (lengths) =>
  fromRows(
    lengths
      .flatMap((length, user) => Array(length).fill(`${user}`))
      .map((user, row) => ({ user, item: `${row}` })),
  );

test('a history ends in a mask, and inserted items share a position', () => {
  expect(nextItemWindow(Int32Array.of(1, 2, 3), { ...tokeniser, span: 3 })).toMatchObject({
    tokens: [2, 502, 3, 503, MASK],
    positions: [2, 2, 1, 1, 0],
  });
});

test('an epoch shows each row once, and nothing is inserted from a hidden one', () => {
  const lengths = fc.array(fc.integer({ min: 1, max: 23 }), { minLength: 1, maxLength: 20 });
  const property = fc.property(lengths, fc.nat(), (sizes, seed) => {
    const dataset = datasetOf(sizes);
    const windows = epochWindows(dataset, { mask: 0.3, last: 0.5 }, tokeniser, seededRandom(seed));
    const lanes = pack(windows, 10);
    const frame = { lanes: lanes.length, width: 10, slots: 500 };
    const { inputs, answers } = layOut(lanes, frame, tokeniser);
    const seen = [...inputs.tokens].filter((token) => token < 500);

    expect([...seen, ...answers].sort((a, b) => a - b)).toEqual([...dataset.item]);
    expect([...inputs.tokens.filter((_, at) => inputs.inserted[at])]).toEqual(
      seen.map((i) => i + 500),
    );
    expect(answers.every((_, slot) => inputs.tokens[inputs.asked[slot]] === MASK)).toBe(true);
    expect(windows.every(({ questions }) => questions.length > 0)).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});

test("by years, each epoch draws a new order for a year's rows, and for no others", () => {
  const rows = (user, years) =>
    years.map((year, row) => ({ user, item: `${user}${row}`, ...(year && { year }) }));
  const dataset = fromRows([...rows('a', [2001, 2001, 2002, 2003, 2003]), ...rows('b', [0, 0, 0])]);
  const before = dataset.item.slice();
  const causal = { ...tokeniser, enrich: 0, causal: true };
  const ordersSeen = (order) => {
    const random = seededRandom(1);
    const windows = Array.from({ length: 40 }, () =>
      epochWindows(dataset, { order }, causal, random),
    );
    const read = ({ tokens, questions }) => [...tokens, questions.at(-1).item].join('');
    return [...new Set(windows.flat().map(read))].sort();
  };
  expect(ordersSeen('years')).toEqual(['01234', '01243', '10234', '10243', '567']);
  expect(ordersSeen('rows')).toEqual(['01234', '567']);
  expect(dataset.item).toEqual(before);
});

test('masks keep their share, and favour the last item as asked', () => {
  const dataset = datasetOf(Array(2000).fill(10));
  const plain = { ...tokeniser, span: 10, enrich: 0 };
  const windows = epochWindows(dataset, { mask: 0.25, last: 0.6 }, plain, seededRandom(1));
  const hidden = windows.flatMap(({ questions }) => questions.map(({ token }) => token));
  expect(hidden.length / 20_000).toBeCloseTo(0.25, 2);
  expect(hidden.filter((token) => token === 9).length / 2000).toBeCloseTo(0.6 + 0.4 * 0.25, 1);
});

test('a causal epoch asks once for each row but the first, after the row before it', () => {
  const lengths = fc.array(fc.integer({ min: 1, max: 23 }), { minLength: 1, maxLength: 20 });
  const property = fc.property(lengths, fc.nat(), (sizes, seed) => {
    const dataset = datasetOf(sizes);
    const windows = epochWindows(dataset, {}, { ...tokeniser, causal: true }, seededRandom(seed));
    const asked = windows.flatMap(({ tokens, questions }) =>
      questions.map(({ token, item }) => [tokens[token], item]),
    );
    const followers = [...dataset.item].filter((row) => !dataset.starts.includes(row));
    expect(asked).toEqual(followers.map((item) => [item - 1 + 500, item]));
  });
  fc.assert(property, { seed: 1 });
});

test("in the paper's form, inserted items are like any others", () => {
  const paper = withTokeniser({ ...tokeniser, seen: 'paper' }, neighbours);
  expect(nextItemWindow(Int32Array.of(1, 2), paper)).toMatchObject({
    tokens: [1, 501, 2, 502, MASK],
    positions: [4, 3, 2, 1, 0],
  });
});

test.each([false, true])(
  "in the paper's form, training ends on a real item as a query does (causal: %s)",
  (causal) => {
    // Every third item has no neighbour, so a real one cannot be told by its place.
    const some = neighbours.map((neighbour, item) => (item % 3 ? neighbour : -1));
    const paper = withTokeniser({ ...tokeniser, seen: 'paper', causal }, some);
    const lengths = fc.array(fc.integer({ min: 1, max: 23 }), { minLength: 1, maxLength: 20 });
    const property = fc.property(lengths, fc.nat(), (sizes, seed) => {
      const dataset = datasetOf(sizes);
      const windows = epochWindows(dataset, { mask: 1, last: 1 }, paper, seededRandom(seed));
      const answers = windows.map(({ questions }) => questions.map(({ item }) => item));

      expect(answers.flat().filter((item) => item < 500)).toEqual(
        [...dataset.item].filter((row) => !causal || !dataset.starts.includes(row)),
      );
      for (const items of answers) {
        expect(items.at(-1)).toBeLessThan(500);
        expect(items.length).toBeLessThanOrEqual(widthFor(paper, Math.max(...sizes)));
        items.slice(1).forEach((item, i) => {
          const before = items[i];
          expect(item).toBe(before >= 500 ? before - 499 : before + (before % 3 ? 500 : 1));
        });
      }
    });
    fc.assert(property, { seed: 1 });
  },
);

test('a causal query reads the newest items with their neighbours, and asks after the last', () => {
  const paper = withTokeniser({ ...tokeniser, seen: 'paper', length: 2, causal: true }, neighbours);
  expect(nextItemWindow(Int32Array.of(1, 2, 3), paper)).toMatchObject({
    tokens: [2, 502, 3, 503],
    questions: [{ token: 3 }],
  });
});
