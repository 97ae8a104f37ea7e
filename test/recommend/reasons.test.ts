import { expect, test } from 'vitest';
import { popularModel } from '../../src/recommend/models/popular';
import { recommend } from '../../src/recommend/recommend';
import { fromCsv, fromSequences } from '../datasets/examples';

const { dataset } = fromCsv(`user,item,year,article,item_name
p,a,2001,1,alpha
p,b,2003,2,beta
p,b,2009,6,
q,a,2001,1,
q,a,2002,7,
q,b,2005,3,
q,c,2005,3,gamma
r,b,2005,3,
r,c,2005,3,
r,a,2006,4,
s,a,2007,5,
s,b,2007,8,
`);

async function reasons(data, history, target, options = {}) {
  const personal = { ...popularModel(data), sameForAll: false };
  const [{ items }] = await recommend(personal, data, [{ items: history }], options);
  return items.find(({ item }) => item === target).reasons;
}

test('a move counts once an author, and only across years', async () => {
  expect(await reasons(dataset, ['a', 'c'], 'b')).toEqual([
    {
      kind: 'followed',
      text: '2 authors took it up after alpha, most recently in 2005.',
      from: { item: 'a', name: 'alpha' },
      count: 2,
      year: 2005,
      articles: ['3', '2'],
    },
    {
      kind: 'together',
      text: 'It appears with gamma in 1 article, in 2005.',
      from: { item: 'c', name: 'gamma' },
      count: 1,
      year: 2005,
      articles: ['3'],
    },
    {
      kind: 'popular',
      text: '4 authors studied it, most recently in 2009.',
      count: 4,
      year: 2009,
      articles: ['6', '8', '3'],
    },
  ]);
});

test('the most distinctive item is named, not the most common', async () => {
  const crowd = Object.fromEntries(Array.from({ length: 60 }, (_, i) => [i, 'common']));
  const data = fromSequences({ ...crowd, p: 'common rare x', q: 'common rare x', r: 'common x' });
  const [first] = await reasons(data, ['rare', 'common'], 'x');
  expect(first.text).toBe('2 authors took it up after rare.');
});

test('the rating form supports no claim about order', async () => {
  const data = fromCsv('0,a,3\n0,b,1\n1,b,2\n1,a,1\n').dataset;
  const [first] = await reasons(data, ['a'], 'b');
  expect(first).toMatchObject({ kind: 'shared', text: '2 authors who studied a also studied it.' });
});

test('a repeat says so', async () => {
  const found = await reasons(dataset, ['b', 'b'], 'b', { repeats: true });
  expect(found.map(({ kind, count }) => `${kind} ${count}`)).toEqual(['repeat 2', 'popular 4']);
});

test('popularity favours recent years', async () => {
  const data = fromCsv('user,item,year\np,old,1990\nq,old,1990\nr,new,2020\n').dataset;
  const [{ items }] = await recommend(popularModel(data), data, [{ items: [] }]);
  expect(items.map(({ item }) => item)).toEqual(['new', 'old']);
});

test('an item that is ranked by popularity says so first', async () => {
  const [{ items }] = await recommend(popularModel(dataset), dataset, [{ items: ['a'] }]);
  const { reasons } = items.find(({ item }) => item === 'b');
  expect(reasons.map(({ kind }) => kind)).toEqual(['popular', 'followed']);
});
