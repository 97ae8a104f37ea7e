/** The samples, as spreadsheets and web pages change them. */
import { expect, it } from 'vitest';
import { readVocabularyFiles } from '../../../src/formats/vocabularies/read';
import { VOCABULARIES } from '../samples';

async function read(text) {
  const [file] = await readVocabularyFiles([{ name: 'file', bytes: Buffer.from(text) }]);
  return JSON.stringify(file, (key, value) => (key === 'line' ? undefined : value));
}

it.each(Object.entries(VOCABULARIES))('%s with no-break spaces', async (_, text) => {
  expect(await read(text.replaceAll(' ', '\u00a0'))).toBe(await read(text));
});

it.each([
  ['Gilda', /\t/g, ';'],
  ['Gilda', /^/, 'My mappings\n\n'],
  ['SIMBAD', 'coord1 (ICRS', 'Coord1 (icrs'],
  ['links', '12345678.0', '1.2345678E+07'],
  ['links', '12345678.0', '"12,345,678.0"'],
])('%s with %s as %j', async (title, old, changed) => {
  const text = VOCABULARIES[title];
  expect(await read(text.replace(old, changed))).toBe(await read(text));
});

it('reports a row of MeSH that has no id', async () => {
  expect(await read(VOCABULARIES['MeSH table'].replace('D000002', ''))).toContain('has no id');
});
