import v8 from 'node:v8';
import { describe, expect, test } from 'vitest';
import { itemDecisionsSchema } from '../../src/items/decisions';
import { createLookup } from '../../src/items/lookup';
import { sentenceOf } from '../../src/items/mentions/mention';
import { createTagger } from '../../src/items/tagger';
import { describeItem } from '../../src/items/vocabulary';
import { article, source, starter } from './fixtures';

const supplements = [
  source('map.tsv', 'MESH\tD003474\tDiferuloyl Methanes\tCHEBI\tCHEBI:3962\tcurcumin\n'),
  source('links.csv', 'chebi_id,pmid\nCHEBI:9925,123456\n'),
];
// Through the cache's round trip, so that everything below holds for a cached vocabulary too.
const vocabulary = v8.deserialize(v8.serialize(await starter('compounds.obo.gz', ...supplements)));
const lookup = createLookup(vocabulary);
const tag = createTagger(vocabulary);
const specificIn = (abstract, tagger = tag) =>
  tagger(article({ abstract }))
    .filter((mention) => mention.specific)
    .map(({ text, name }) => (text === name ? text : `${text} = ${name}`));

test('ordinary words that run together into a synonym, or spell a German one, are no compound', () => {
  expect(specificIn('A disaccharide was given to older Cuban patients.')).toEqual([]);
  expect(specificIn('Acetyl cysteine and cubane were not.')).toHaveLength(2);
});

describe('looking up', () => {
  test.each([
    ['CHEBI:3962', 'curcumin'],
    ['chebi_3962', 'curcumin'],
    ['http://purl.obolibrary.org/obo/CHEBI_3962', 'curcumin'],
    ['  CURCUMIN ', 'curcumin'],
    ['trans-resveratrol', 'resveratrol'],
    ['L-ascorbic acid', 'vitamin C'],
    ['ascorbate', 'vitamin C'],
    ['sodium valproate', 'valproic acid'],
    ['fluoxetine hydrochloride', 'fluoxetine'],
    ['choline chloride', 'choline'],
    ['L-glutamate', 'glutamic acid'],
    ['calcium(2+)', 'calcium'],
    ['β carotene', 'beta-carotene'],
    ['acetylsalicylic acid', 'aspirin'],
    ['D-serine', 'D-serine'],
    ['cis-resveratrol', 'cis-resveratrol'],
    ['zinc sulphate', 'zinc sulfate'],
    ['nitrate', 'nitrate'],
  ])('%s counts as %s', (typed, name) => {
    const { matches, ambiguous } = lookup.resolve(typed);
    expect([matches.map(({ folded }) => folded.name), ambiguous]).toEqual([[name], false]);
  });

  test('keeps the exact item beside the folded one', () => {
    const [{ exact, folded }] = lookup.resolve('CHEBI:9925').matches;
    expect([exact.name, folded.id]).toEqual(['sodium valproate', 'CHEBI:39867']);
  });

  test('flags an abbreviation of several compounds', () => {
    const { matches, ambiguous } = lookup.resolve('DHA');
    expect(ambiguous).toBe(true);
    expect(matches.map(({ folded }) => folded.name)).toContain('docosahexaenoic acid');
  });

  test('suggests for a misspelling', () => {
    expect(lookup.resolve('quercitn').matches).toEqual([]);
    expect(lookup.suggest('curcumn')[0].name).toBe('curcumin');
  });

  test('describes an item', () => {
    expect(
      describeItem(vocabulary, lookup.resolve('caffeine').matches[0].exact.index),
    ).toMatchObject({
      id: 'CHEBI:27732',
      aliases: expect.arrayContaining(['1,3,7-trimethylxanthine']),
      smiles: expect.stringContaining('=O'),
      recommendable: true,
    });
  });
});

describe('in text', () => {
  test.each([
    ['Rats got β-carotene.', ['β-carotene = beta-carotene']],
    ['Tea catechins and quercetin', ['catechins = catechin', 'quercetin']],
    ['N-acetyl cysteine', ['N-acetyl cysteine = N-acetylcysteine']],
    ['(+)-catechin or Ca(2+)', ['(+)-catechin = catechin', 'Ca(2+) = calcium']],
    [
      'Melatonin (MLT) helps. MLT-fed mice',
      ['Melatonin = melatonin', 'MLT = melatonin', 'MLT = melatonin'],
    ],
    [
      'DHA rose, as docosahexaenoic acid does',
      ['DHA = docosahexaenoic acid', 'docosahexaenoic acid'],
    ],
    ['A dental health audit (DHA)', []],
    ['Adult treatment panel (ATP) criteria', []],
    ['A lead compound may lead to drugs', []],
    ['Blood lead rose', ['lead']],
    ['Retinal damage in the retina', []],
    ['To combat the same impulse in a male', []],
    ['He has a mine, but in 25 mg at 90 mm Hg', []],
    ['The gold standard', []],
    ['Vitamins and vitamin E', ['vitamin E']],
    ['8-iodo-adenosine and hexylpropyl adenosine', []],
    ['Ketamine citrate', ['Ketamine citrate = ketamine']],
  ])('%s', (abstract, expected) => expect(specificIn(abstract)).toEqual(expected));

  test.each([
    ['water', true, false],
    ['methanol', true, false],
    ['tris buffer', true, false],
    ['antioxidant', false, false],
    ['flavonoids', false, false],
    ['protein', false, false],
    ['glucose', true, true],
    ['nitric oxide synthase', true, false],
    ['nitric oxide release', true, true],
  ])('%s: specific %s, recommendable %s', (title, specific, recommendable) => {
    expect(tag(article({ title }))).toMatchObject([{ specific, recommendable }]);
  });

  test('gives the sentence of a mention', () => {
    const record = article({ abstract: 'It is known. Li et al. gave 2.5 mg of rutin. It helped.' });
    const { text, start, end } = sentenceOf(record, tag(record).at(-1));
    expect([text, text.slice(start, end)]).toEqual(['Li et al. gave 2.5 mg of rutin.', 'rutin']);
  });
});

test('curated fields and link tables give mentions', () => {
  const mentions = tag(
    article({
      ids: ['pmid:123456'],
      keywords: ['sleep', 'oral melatonin'],
      mesh: [{ name: 'Lead' }, { name: 'Male' }, { name: 'Ethylenes' }],
      substances: [{ name: 'unknown', id: 'MESH:D003474' }],
    }),
  );
  expect(mentions.map(({ field, entry, name }) => [field, entry, name])).toEqual([
    ['keywords', 1, 'melatonin'],
    ['mesh', 0, 'lead'],
    ['substances', 0, 'curcumin'],
    ['links', 0, 'valproic acid'],
  ]);
});

test("the user's decisions hold", () => {
  const decisions = itemDecisionsSchema.parse({
    never: [{ item: 'CHEBI:45713' }, { text: 'Rutin' }, { text: 'vitamin c', item: 'CHEBI:29073' }],
    aliases: [{ text: 'golden spice', item: 'CHEBI:3962' }],
  });
  const text = 'Golden-spice, resveratrol, rutin, vitamin C and ascorbate';
  expect(specificIn(text, createTagger(vocabulary, decisions))).toEqual([
    'Golden-spice = curcumin',
    'ascorbate = vitamin C',
  ]);
  expect(createLookup(vocabulary, decisions).resolve('golden spice').matches).toHaveLength(1);
  expect(itemDecisionsSchema.safeParse({ never: [{}] }).success).toBe(false);
});
