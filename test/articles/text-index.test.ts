import fc from 'fast-check';
import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { expect, it } from 'vitest';
import { numberKeywords } from '../../src/articles/keywords';
import { multiplyNarrowed, usedColumns } from '../../src/articles/narrowing';
import { countPhrases, findPhrase } from '../../src/articles/phrases';
import { addTerm } from '../../src/articles/space';
import {
  addRow,
  columnsOf,
  dot,
  incidence,
  rowOf,
  transpose,
  valuesOf,
} from '../../src/articles/sparse';
import { streamTerms } from '../../src/articles/term-stream';
import { ownKeywordsOn, phraseLabel } from '../../src/articles/text-index';
import { countWords } from '../../src/articles/word-counts';
import { stemsOf, withoutCopyright } from '../../src/articles/words';
import { increment } from '../../src/base/collections';
import { unattended } from '../../src/base/task';
import { indexed, planted } from './indexed';

async function countsOf(article) {
  const { terms, counts, labels } = countWords(await streamTerms([article], unattended));
  return Object.fromEntries([...terms].map((term, n) => [labels[term], counts[n]]));
}

it('counts the title twice and every other field once', async () => {
  const article = {
    title: 'Rotating stars',
    abstract: 'The stars rotate in 12 days.',
    keywords: ['stars'],
    mesh: [{ name: 'DNA' }],
  };
  expect(await countsOf(article)).toEqual({ rotate: 3, stars: 4, days: 1, DNA: 1 });
});

it.each([
  ['NGC 2264', 'ngc2264'],
  ['UBC 274', 'ubc274'],
  ['Stock-2', 'stock2'],
  ['Vitamin D', 'vitamin d'],
  ['omega-3', 'Omega 3'],
  ['X-rays', 'x ray'],
  ['β-carotène', 'beta carotene'],
])('reads %s as %s', (a, b) => expect(stemsOf(a)).toEqual(stemsOf(b)));

it('tells vitamins and clusters apart', () => {
  const stems = ['vitamin C', 'vitamin E', 'vitamin', 'NGC 188', 'NGC 2264'].flatMap(stemsOf);
  expect(new Set(stems).size).toBe(5);
});

it.each([
  ['It works. © 2020 Zorb Press Ltd. All rights reserved.', 'It works.'],
  ['It works. (C) 2004 Zorb B.V.', 'It works.'],
  ['It works. Published by Zorb Inc.', 'It works.'],
  ['© 2015 Zorb Ltd. It works.', 'It works.'],
  ['Copyright law (c) is what we study.', 'Copyright law (c) is what we study.'],
])('leaves the notice out of "%s"', (abstract, text) => {
  expect(withoutCopyright(abstract).trim()).toBe(text);
});

it('joins keywords that differ in number, but not those that share a stem', () => {
  const keywords = ['Viruses', 'virus', 'Case-Study', 'case studies', 'Lactates', 'Lactation', '?'];
  expect(numberKeywords([keywords]).labels).toEqual([
    'Viruses',
    'Case-Study',
    'Lactates',
    'Lactation',
  ]);
});

it('counts the words of any text as the plain reader does', () =>
  fc.assert(
    fc.asyncProperty(
      fc.string({ unit: 'grapheme-ascii', maxLength: 400, size: 'max' }),
      async (text) => {
        const expected = new Map();
        for (const stem of stemsOf(text)) increment(expected, stem);
        const stream = await streamTerms([{ title: '', keywords: [text] }], unattended);
        const { terms, counts } = countWords(stream);
        expect(new Map([...terms].map((t, n) => [stream.stems[t], counts[n]]))).toEqual(expected);
      },
    ),
    { seed: 1 },
  ));

it('counts the pairs of adjacent words that two articles have', () => {
  const words = fc.array(fc.constantFrom('red', 'giant', 'dust', 'of', ','), { maxLength: 12 });
  return fc.assert(
    fc.asyncProperty(fc.array(words, { maxLength: 6 }), async (texts) => {
      const articles = texts.map((text) => ({ title: text.join(' ') }));
      const stream = await streamTerms(articles, unattended);
      const { phrases, byPhrase } = countPhrases(stream);
      const counts = transpose(byPhrase);
      for (const [first, a] of stream.stems.entries()) {
        for (const [second, b] of stream.stems.entries()) {
          const own = texts.map((t) => t.filter((w, n) => w === a && t[n + 1] === b).length);
          const phrase = findPhrase(phrases, first, second);
          const found = texts.map(
            (_, n) => valuesOf(counts, n)[columnsOf(counts, n).indexOf(phrase)] ?? 0,
          );
          expect(found).toEqual(own.filter(Boolean).length > 1 ? own : own.map(() => 0));
        }
      }
    }),
    { seed: 1 },
  );
});

it('writes a phrase as it is usually written', async () => {
  const titles = ['energy dispersive', 'energy dispersive', 'dispersal, dispersal, dispersal'];
  expect(phraseLabel(await indexed(titles.map((title) => ({ title }))), 0)).toBe(titles[0]);
});

it('finds the latent axes that an exact decomposition does', async () => {
  const { words, latent } = await indexed(planted(40));
  const dense = Array.from({ length: 40 }, (_, article) => {
    const row = new Float32Array(words.rows.width);
    addRow(row, words.rows, article, 1);
    return [...row];
  });
  const exact = new SingularValueDecomposition(new Matrix(dense)).rightSingularVectors;
  for (const axis of [0, 1, 2]) {
    const ours = Float32Array.from(
      words.stems,
      (_, word) => rowOf(latent.words, latent.fitted.places[word])[axis] ?? 0,
    );
    expect(Math.abs(dot(ours, Float32Array.from(exact.getColumn(axis))))).toBeCloseTo(1, 2);
  }
});

it('has the same weights in its postings as in its rows', async () => {
  const { words, phrases } = await indexed([...planted(12), { title: 'Zorbing, zorbing tin' }]);
  for (const space of [words, phrases]) {
    const byTerm = transpose(space.rows);
    for (let term = 0; term < space.rows.width; term++) {
      const [ours, expected] = [new Float32Array(13), new Float32Array(13)];
      addTerm(ours, space, term, 2);
      addRow(expected, byTerm, term, 2);
      expect([...ours]).toEqual([...expected].map((value) => expect.closeTo(value, 5)));
    }
  }
});

it('multiplies thousands of rows by the columns that a sample has', () => {
  const rows = Array.from({ length: 9000 }, (_, row) => [row % 3, 3]);
  const narrowing = usedColumns(incidence([[3, 1]], 4));
  const right = { values: Float32Array.of(10, 1), width: 1 };
  const { values } = multiplyNarrowed(incidence(rows, 4), narrowing, right);
  expect([...values]).toEqual(rows.map(([first]) => (first === 1 ? 11 : 10)));
});

it("takes the authors' keywords for an article's own, or else its headings", async () => {
  const mesh = [{ name: 'Tin' }, { name: 'Humans' }, { name: 'Slag' }];
  const index = await indexed([
    { title: '', keywords: ['tin', 'Tin'], mesh },
    { title: '', mesh },
  ]);
  expect([0, 1].map((article) => ownKeywordsOn(index, article))).toEqual([
    ['tin'],
    ['tin', 'Slag'],
  ]);
});
