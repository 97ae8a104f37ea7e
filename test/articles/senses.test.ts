import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { localLexicon, withFallback } from '../../src/articles/lexicon/lexicon';
import { vocabularyLexicon } from '../../src/articles/lexicon/vocabulary';
import { wordNetLexicon } from '../../src/articles/lexicon/wordnet';
import { basisOf, COLUMNS, pairFeatures, weightedJaccard } from '../../src/articles/pairs/features';
import { journalsOf } from '../../src/articles/pairs/journals';
import { tabulatePairs } from '../../src/articles/pairs/table';
import { sharedConcepts } from '../../src/articles/ranking/concepts';
import { senseFinder } from '../../src/articles/senses/find';
import { profiler } from '../../src/articles/senses/profiles';
import { splitKeywords } from '../../src/articles/senses/split';
import { unattended } from '../../src/base/task';
import { loadVocabulary } from '../../src/items/load';
import { indexed } from './indexed';

const wordNet = wordNetLexicon(gunzipSync(readFileSync('media/lexicon/wordnet.tsv.gz')).toString());

async function sensesOf(keywords, abstract = '', lexicon = wordNet) {
  const index = await indexed([{ title: '', abstract, keywords }]);
  const { categorised } = await senseFinder(index, lexicon)([{ article: 0, keywords }], unattended);
  return [...categorised[0].senses.keys()];
}

describe('the bundled lexicon', () => {
  it('chooses the sense that another keyword shares a category with', async () => {
    const [planet] = await sensesOf(['Mercury', 'Mars']);
    const [metal] = await sensesOf(['Mercury', 'cadmium']);
    expect(planet.categories).toContain('planet');
    expect(metal.categories).toContain('metallic element');
  });

  it('keeps no sense that stands alone, or that one keyword merely repeats', async () => {
    expect(await sensesOf(['mercury', 'democracy'])).toEqual([]);
    expect(await sensesOf(['zinc', 'zinc zorbing'])).toEqual([]);
  });

  it('splits an unknown keyword into its longest known parts', async () => {
    const keywords = ['Zorbing of fatty acids', 'ancient DNA', 'Viruses', ''];
    const parts = await splitKeywords(keywords, wordNet, unattended);
    expect(parts.map((own) => own.map(({ phrase }) => phrase))).toEqual([
      ['fatty acids'],
      ['dna'],
      ['viruses'],
      [],
    ]);
  });

  it('names a concept that two articles spell differently', async () => {
    const index = await indexed([
      { title: 'One', keywords: ['ascorbic acid', 'riboflavin'] },
      { title: 'Two', keywords: ['vitamin C', 'folic acid'] },
    ]);
    const concepts = await sharedConcepts(index, senseFinder(index, wordNet), [0], [1], unattended);
    expect(concepts).toEqual([['vitamin C']]);
  });
});

it('takes senses, categories and neighbours from a vocabulary', async () => {
  const term = (id, name, parent) =>
    `[Term]\nid: Z:${id}\nname: ${name}\n${parent ? `is_a: Z:${parent}\n` : ''}\n`;
  const obo = `format-version: 1.2\n\n${term(1, 'zorbid')}${term(2, 'blue zorb', 1)}${term(3, 'quarn', 1)}`;
  const { vocabulary } = await loadVocabulary([{ name: 'z.obo', bytes: Buffer.from(obo) }]);
  const lexicon = vocabularyLexicon(vocabulary);
  const senses = await sensesOf(['Blue zorbs', 'quarn'], '', lexicon);
  expect(senses.map(({ id, categories }) => [id, ...categories])).toEqual([
    ['Z:2', 'zorbid'],
    ['Z:3', 'zorbid'],
  ]);
  const [around] = await lexicon.neighboursOf(senses, unattended);
  expect(around.map(({ name }) => name)).toEqual(['zorbid']);
});

it('falls back only where the first lexicon has no answer yet', async () => {
  const remote = {
    sensesOf: async (phrases) => phrases.map((p) => (p === 'zinc' ? [] : undefined)),
  };
  const answers = await withFallback(remote, wordNet).sensesOf(['zinc', 'cadmium'], unattended);
  expect(answers.map((senses) => senses.map(({ name }) => name))).toEqual([[], ['cadmium']]);
});

describe('pairs', async () => {
  // Each phrase is a sense in the category of its first letter. "xo" is outside all others'.
  const sense = (id) => ({ id, name: id, categories: [id[0]] });
  const LINKS = { va: ['vc', 'xo'], vd: ['vn'], vf: ['vn'], vb: ['xo'] };
  const lexicon = localLexicon(
    (phrase) => [sense(phrase === 'vaa' ? 'va' : phrase)],
    (id) => (LINKS[id] ?? []).map(sense),
  );
  const keywords = ['va vb lone', 'lone mm', 'vaa vz vy', 'vc vd', 'vf vg', 'lone'];
  const articles = keywords.map((own) => ({ title: own, keywords: own.split(' ') }));
  const index = await indexed(articles);
  const profile = profiler(index, lexicon);
  const venues = ['The Zorb', 'Quarn', 'zorb', 'Other', 'Other', undefined];
  const tabulate = (related, sampling = {}) =>
    tabulatePairs(
      profile,
      index,
      journalsOf(venues, related),
      { maxPairs: 99, seed: 1, ...sampling },
      unattended,
    );
  const listed = ({ first, second, kinds, labels }) =>
    [...first].map((a, n) => [...[a, second[n]].sort(), kinds[n], labels[n]].join(' ')).sort();

  it('have the features of section III-C, whichever others are profiled with them', async () => {
    const row = pairFeatures(await profile([0, 1, 2, 3], unattended), index)(0, [2]);
    expect(pairFeatures(await profile([2, 0], unattended), index)(1, [0])).toEqual(row);
    const paper = COLUMNS.flatMap(({ name, paper }, n) => (paper ? [[name, row[n]]] : []));
    expect(Object.fromEntries(paper)).toEqual({
      ...{ '|K1 ∩ K2|': 0, '|K1 ∪ K2|': 6, '|S1 ∩ S2|': 1, '|S1 ∪ S2|': 4 },
      ...{ '|S1 ∩ N2|': 0, '|S1 ∪ N2|': 3, '|N1 ∩ S2|': 0, '|N1 ∪ S2|': 4 },
      ...{ '|N1 ∩ N2|': 1, '|N1 ∪ N2|': 1, 'conf(S1, S2)': (2 / 2 + 3 / 3) / 2 },
      ...{ '|K1|': 3, '|K2|': 3, '|S1|': 2, '|S2|': 3 },
    });
    expect(weightedJaccard(row)).toBeCloseTo(4 / 9 / 4 + 1 / 9);
  });

  it('are those that intersect, by their highest kind, labelled by journal', async () => {
    const table = await tabulate([]);
    expect(listed(table)).toEqual(['0 1 0 0', '0 2 1 1', '0 3 2 0', '2 3 2 0', '3 4 3 1']);
    expect(table.statistics).toMatchObject({ byKind: [1, 1, 2, 1], articlesWithSenses: 4 });
    expect(listed(await tabulate([['ZORB', 'quarn']]))[0]).toBe('0 1 0 1');
  });

  it('are capped by a seeded sample, and still all counted', async () => {
    const [once, again] = [
      await tabulate([], { maxPairs: 2 }),
      await tabulate([], { maxPairs: 2 }),
    ];
    expect([once.labels.length, once.statistics.pairs]).toEqual([2, 5]);
    expect(again).toEqual(once);
  });

  it('name a related journal that the library lacks', () => {
    expect(() => journalsOf(venues, [['Zorb', 'Nature']])).toThrow(/"Nature".*"The Zorb"/);
  });

  it('keep their basis for the same text only', async () => {
    expect(basisOf(await indexed(articles))).toBe(basisOf(index));
    expect(basisOf(await indexed(articles.slice(1)))).not.toBe(basisOf(index));
  });
});
