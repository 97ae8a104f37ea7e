import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildDataset } from '../../src/datasets/build';
import { usersPerItem } from '../../src/datasets/dataset';
import { recipeSchema } from '../../src/datasets/recipe';
import { writeDataset } from '../../src/datasets/write';
import { text, toSequences } from './examples';

const named = (ids) => [...ids].map((id) => ({ id, name: id.toUpperCase() }));
const article = (id, year, authors, items) => ({
  id,
  year,
  authors: [...authors].map((id) => id.codePointAt(0)),
  items: named(items),
});
const build = (articles, recipe?) =>
  buildDataset(articles, (code) => named(String.fromCodePoint(code))[0], recipe);
const LIBRARY = [
  article('3', 2003, 'p', 'ac'),
  article('1', 2001, 'pq', 'a'),
  article('2', 2002, 'pqr', 'bb'),
  article('4', undefined, 'q', 'd'),
  article('5', 2005, 'r', ''),
  article('6', 2005, '', 'a'),
];

describe('buildDataset', () => {
  test('writes a row for each author, article and item, oldest first', () => {
    const { dataset, leftOut, unfiltered } = build(LIBRARY);
    expect(text(writeDataset(dataset)).split('\n')).toEqual([
      'user,item,rating,year,article,user_name,item_name',
      'p,a,1,2001,1,P,A',
      'p,b,1,2002,2,P,B',
      'p,a,1,2003,3,P,A',
      'p,c,1,2003,3,P,C',
      'q,d,1,,4,Q,D',
      'q,a,1,2001,1,Q,A',
      'q,b,1,2002,2,Q,B',
      'r,b,1,2002,2,R,B',
      '',
    ]);
    expect(leftOut.articles).toMatchObject({ noItems: 1, noAuthors: 1 });
    expect(unfiltered).toEqual({ authors: 3, withOneRow: 1, withAtMost20Rows: 3 });
  });

  test('counts articles in the rating form', () => {
    const { dataset } = build(LIBRARY, { form: 'rating' });
    expect(toSequences(dataset).p).toBe('b a c');
    expect([...dataset.rating.subarray(0, 3)]).toEqual([1, 2, 1]);
  });

  test.each([
    [{ leastRowsPerAuthor: 4 }, { p: 'a b a c' }, { authors: { tooFewRows: 2 } }],
    [{ mostRowsPerAuthor: 1 }, { r: 'b' }, { authors: { tooManyRows: 2 } }],
    [
      { leastArticlesPerAuthor: 2 },
      { p: 'a b a c', q: 'd a b' },
      { authors: { tooFewArticles: 1 } },
    ],
    [{ mostAuthorsPerArticle: 1 }, { p: 'a c', q: 'd' }, { articles: { tooManyAuthors: 2 } }],
    [
      { mostItemsPerArticle: 1 },
      { p: 'a b', q: 'd a b', r: 'b' },
      { articles: { tooManyItems: 1 } },
    ],
    [{ fromYear: 2003 }, { p: 'a c' }, { articles: { outsideYears: 3 } }],
    [{ toYear: 2001 }, { p: 'a', q: 'a' }, { articles: { outsideYears: 3 } }],
    [{ leastAuthorsPerItem: 3 }, { p: 'b', q: 'b', r: 'b' }, { items: { tooFewAuthors: 3 } }],
    [{ preset: 'paper' }, {}, { authors: { tooFewRows: 3 } }],
    [{ preset: 'paper', leastRowsPerAuthor: 4 }, { p: 'a b a c' }, { authors: { tooFewRows: 2 } }],
  ])('applies %j', (recipe, sequences, leftOut) => {
    const built = build(LIBRARY, recipeSchema.parse(recipe));
    expect(toSequences(built.dataset)).toEqual(sequences);
    expect(built.leftOut).toMatchObject(leftOut);
  });

  test('leaves out brief careers by default only where plenty remains', () => {
    const regulars = Array.from({ length: 3000 }, (_, i) => article(`x${i}`, 2000, 'stuvw', 'ab'));
    const { dataset, recipe } = build([...LIBRARY, ...regulars]);
    expect(recipe.leastArticlesPerAuthor).toBe(3);
    expect(dataset.users.join('')).toBe('pqstuvw');
  });

  test('meets all limits at once, whatever the order of the articles, and changes none', () => {
    const letters = (from) => fc.subarray([...from]);
    const entry = fc.tuple(
      fc.integer({ min: 2000, max: 2003 }),
      letters('pqrstu'),
      letters('abcdef'),
    );
    const recipe = { leastRowsPerAuthor: 4, leastAuthorsPerItem: 3 };
    const property = fc.property(fc.array(entry, { maxLength: 8 }), (entries) => {
      const articles = entries.map(([year, authors, items], i) =>
        article(`${i}`, year, authors, items),
      );
      const before = structuredClone(articles);
      const { dataset } = build(articles, recipe);
      expect(articles).toEqual(before);
      expect(usersPerItem(dataset).every((users) => users >= 3)).toBe(true);
      expect(dataset.users.every((_, u) => dataset.starts[u + 1] - dataset.starts[u] >= 4)).toBe(
        true,
      );
      expect(build(articles.toReversed(), recipe).dataset).toEqual(dataset);
    });
    fc.assert(property, { seed: 1 });
  });
});
