import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findLabels, indexLabels, scanLabels } from '../../src/items/labels';
import { keyOf } from '../../src/items/spelling';
import { createTagger } from '../../src/items/tagger';
import { article, vocabularyOf } from './fixtures';

test.each([
  ['β-Carotene', 'beta carotene'],
  ['Lyngå 2', 'lynga2'],
  ['Lynga\u030a 2', 'lynga2'],
  ['Ca²⁺', 'Ca(2+)'],
  ['sulphate', 'sulfate'],
  ['5′-AMP', "5'-AMP"],
])('%s and %s have one key', (a, b) => expect(keyOf(a)).toBe(keyOf(b)));

test('locants stay apart', () => expect(keyOf('1,2-diol')).not.toBe(keyOf('12-diol')));

test('every label is found by its text and in a sentence', () => {
  const word = fc.stringMatching(/^[a-zA-Zα-ωé]{3,9}[0-9]?$/);
  const name = fc.array(word, { minLength: 1, maxLength: 2 }).map((words) => words.join('-'));
  fc.assert(
    fc.property(fc.array(name, { minLength: 1 }), (names) => {
      const index = indexLabels(names.map((text) => [{ text, kind: 'name' }]));
      names.forEach((text, item) => {
        expect(findLabels(index, text).map((label) => label.item)).toContain(item);
        expect(scanLabels(index, `0 (${text}).`, (start, end) => ({ start, end }))).toEqual([
          { start: 3, end: 3 + text.length },
        ]);
      });
    }),
    { seed: 1 },
  );
});

test('the commonest words are no synonyms in any field', async () => {
  const tag = createTagger(await vocabularyOf('Volition\tWill\nDissertations\tTheses\nNews\n'));
  const mentions = tag(article({ title: 'These new dissertations will do' }));
  expect(mentions.map(({ text }) => text)).toEqual(['dissertations']);
});

test('a mention is the text at its offsets, whatever surrounds it', async () => {
  const tag = createTagger(await vocabularyOf('breast cancer\ncancer\nTP53\n'));
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.string(), (before, after) => {
      const abstract = `${before}. Breast cancers (BC), not tp 5 3, and BC. ${after}`;
      const mentions = tag(article({ abstract }));
      expect(mentions.slice(0, 3).map(({ text }) => text)).toEqual(['Breast cancers', 'BC', 'BC']);
      for (const { start, end, text } of mentions) expect(abstract.slice(start, end)).toBe(text);
    }),
    { seed: 1 },
  );
});
