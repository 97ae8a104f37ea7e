import { describe, expect, it } from 'vitest';
import { scoreArticles, vectorsOf } from '../../src/articles/ranking/ranker';
import { reasonsFor } from '../../src/articles/ranking/reasons';
import { directoryOf, searcher } from '../../src/articles/search';
import { topIndexes } from '../../src/base/collections';
import { evidenceOn } from './indexed';

const by = (...families) => families.map((family) => ({ family }));
const articles = [
  { title: 'Rotating stars in NGC 2264', year: 2001, authors: by('Quill') },
  { title: 'A study of the stars', abstract: 'Their rotation in NGC2264.', year: 2010 },
  { title: 'Stars in NGC 188', year: 2020, authors: by('van der Quill', 'The') },
  { title: 'The sleep of cats', mesh: [{ name: 'Melatonin' }, { name: 'Humans' }] },
  { title: '' },
  { title: 'Vitamin D, bone density and transits', keywords: ['Falls'], items: ['calcitriol'] },
  { title: 'Vitamin D, bone density, transition', keywords: ['fall'], items: ['calcitriol'] },
  { title: 'Vitamin C, density of bone' },
].map((article) => ({ authors: [], ...article }));
const evidence = await evidenceOn(articles);
const ranked = (query) =>
  topIndexes(scoreArticles(evidence, query), 10, (article) => !query.articles?.includes(article));

describe('ranking', () => {
  it('puts shared rare words first, and leaves out the unrelated', () => {
    expect(ranked({ articles: [0] })).toEqual([1, 2]);
    expect(ranked({ articles: [5] })).toEqual([6, 7]);
  });

  it('takes several articles as one query', () => {
    expect(ranked({ articles: [0, 5] }).sort()).toEqual([1, 2, 6, 7]);
  });

  it('finds a word that only one article has, and nothing for stop words', () => {
    expect(ranked({ text: 'MELATONIN' })).toEqual([3]);
    expect([ranked({ articles: [4] }), ranked({ text: 'a study of the' })]).toEqual([[], []]);
  });

  it('prefers the phrase to its scattered words', () => {
    expect(ranked({ text: 'bone density' }).at(-1)).toBe(7);
  });

  it('moves towards what is relevant, and away from what is not', async () => {
    const titles = [
      'mercury',
      'mercury orbit',
      'mercury poison',
      'mercury orbit',
      'mercury poison',
    ];
    const own = await evidenceOn([...titles, 'poison'].map((title) => ({ title })));
    const scores = (marks) => scoreArticles(own, { articles: [0], ...marks });
    for (const [marks, better, worse] of [
      [{ relevant: [1] }, 3, 4],
      [{ relevant: [2] }, 4, 3],
      [{ irrelevant: [1] }, 4, 3],
      [{ irrelevant: [2] }, 3, 4],
    ]) {
      expect(scores(marks)[better]).toBeGreaterThan(scores(marks)[worse]);
    }
    expect([scores({})[5], scores({ relevant: [2] })[5] > 0]).toEqual([-Infinity, true]);
  });
});

describe('reasons', () => {
  const reasons = (query, article, concepts) =>
    reasonsFor(evidence, vectorsOf(evidence, query), article, concepts);

  it('name each kind, in the words of the result, and nothing twice', () => {
    expect(reasons({ articles: [5] }, 6, ['fall', 'skeleton'])).toEqual([
      'Shared items: calcitriol',
      'Shared keywords: Falls',
      'Shared concepts: skeleton',
      'Shared words: bone density, Vitamin D, transition',
    ]);
  });

  it('leave out what nearly every article says', async () => {
    const own = await evidenceOn(
      ['tin', 'tin', ...'abcdefgh'].map((word) => ({ title: `Fictional work, ${word}` })),
    );
    const about = (other) => reasonsFor(own, vectorsOf(own, { articles: [0] }), other);
    expect([about(1), about(2)]).toEqual([
      ['Shared words: tin'],
      ['Shared words: Fictional, work'],
    ]);
  });

  it('name a dull word only if there is no other', () => {
    expect(reasons({ text: 'humans sleep' }, 3)).toEqual(['Shared words: sleep']);
    expect(reasons({ text: 'humans' }, 3)).toEqual(['Shared words: Humans']);
  });
});

describe('search', () => {
  const familiesOn = (n) => articles[n].authors.map(({ family }) => family);
  const search = searcher(articles, evidence, directoryOf(articles, familiesOn));

  it.each([
    ['quill', [2, 0]],
    ['stars QUILL 2001', [0]],
    ['stars 1999', []],
    ['the rotation of stars', [0, 1]],
    ['ngc 188', [2]],
    ['melat', [3]],
    ['vitamin c', [7]],
    ['The', [2]],
    ['a study of', [1]],
    ['stars cats', []],
  ])('for "%s" gives %j', (text, expected) => expect(search(text)).toEqual(expected));

  it('finds every vitamin, and lists the newest first for no text', () => {
    expect(search('vitamins').sort()).toEqual([5, 6, 7]);
    expect(search(' ').slice(0, 3)).toEqual([2, 1, 0]);
  });
});
