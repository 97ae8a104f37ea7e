import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { readExport } from '../../src/formats/articles/read';
import { readVoTable } from '../../src/formats/vocabularies/votable';
import { bibtexEntry, citationKey, writeBibtex } from '../../src/formats/writers/bibtex';
import { writeRis } from '../../src/formats/writers/ris';
import { writeSmiles } from '../../src/formats/writers/smiles';
import { writeVoTable } from '../../src/formats/writers/votable';

const ARTICLE = {
  ids: ['pmid:17', 'doi:10.5555/a_b', 'bibcode:2020A&A...633A..99X', 'arxiv:2001.00001'],
  title: 'The β-carotene of NGC 2264 & 5% of Ångström',
  authors: [
    { family: 'Müller', given: 'Jo' },
    { family: 'van der Example', given: 'A. B.' },
    { family: 'Fictional Food and Drug Consortium', collective: true },
  ],
  year: 2020,
  venue: 'Fictional Letters',
  volume: '3',
  pages: '12-19',
};
const read = async (text) =>
  (await readExport({ name: 'saved', bytes: Buffer.from(text) })).records.map((r) => r.record);
const anyText = fc.string({
  unit: fc.constantFrom(...'{}\\%$#_^~&"@<>,=\n\r\t aZé\0', 'ER  - ', '\\input', ' and '),
  maxLength: 30,
});
const SEEDED = { seed: 8, numRuns: 150 };

test.each([writeBibtex, writeRis])('what %o writes is read back', async (write) => {
  const [{ ids, ...record }] = await read(write([ARTICLE]));
  const { ids: written, ...rest } = ARTICLE;
  expect(record).toMatchObject(rest);
  expect(ids).toEqual(expect.arrayContaining(written));
});

test.each([writeBibtex, writeRis])('no text breaks out of its entry in %o', (write) =>
  fc.assert(
    fc.asyncProperty(anyText, anyText, async (title, family) => {
      const odd = { ids: ['pmid:1'], title: `A ${title}`, authors: [{ family: `Doe${family}` }] };
      const records = await read(write([odd, ARTICLE]));
      expect(records.map(({ ids }) => ids.find((id) => id.startsWith('pmid')))).toEqual([
        'pmid:1',
        'pmid:17',
      ]);
    }),
    SEEDED,
  ),
);

test('a title cannot give TeX a command, and an entry is plain ASCII', () => {
  const entry = bibtexEntry({ ...ARTICLE, title: `${ARTICLE.title} \\input{secret}` }, 'k');
  expect(entry).not.toContain('\\input');
  expect(entry).toMatch(/^[ -~\n]+$/);
});

test('a citation key avoids those that are taken, in any case', () => {
  expect(citationKey(ARTICLE, [])).toBe('muller2020carotene');
  expect(citationKey(ARTICLE, ['Muller2020Carotene'])).toBe('muller2020carotene-2');
  expect(citationKey({ ids: [], title: '', authors: [] }, [])).toBe('article');
});

test('a target list has positions in degrees, and empty cells for what is unknown', () => {
  const target = { rank: 1, id: 'NGC 188', name: 'NGC 188', ra: 11.8, dec: 85.2, reason: '' };
  const [{ columns, rows }] = readVoTable(writeVoTable([target]));
  expect(columns).toContainEqual({ name: 'dec', unit: 'deg' });
  expect(rows[0].cells).toEqual(['NGC 188', 'NGC 188', '1', '11.8', '85.2', '', '', '']);
});

test('a target list is well formed whatever its names', () =>
  fc.assert(
    fc.property(anyText, (name) => {
      const cells = [];
      const parser = new SaxesParser();
      parser.on('opentag', (tag) => tag.name === 'TD' && cells.push(tag));
      parser.write(writeVoTable([{ rank: 1, id: name, name, reason: name }])).close();
      expect(cells).toHaveLength(8);
    }),
    SEEDED,
  ));

test('a name in a SMILES file keeps to its line, and is no formula', () => {
  expect(writeSmiles([{ smiles: 'CCO', name: '=1+1\nethanol' }])).toBe("CCO\t'=1+1 ethanol\n");
});
