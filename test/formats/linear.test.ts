/** Each of these once took quadratic time or worse, which at this length would outlast the time-out. */
import { expect, it } from 'vitest';
import { readExport } from '../../src/formats/articles/read';
import { readVocabularyFiles } from '../../src/formats/vocabularies/read';

const run = (text: string) => text.repeat(2_000_000 / text.length);
const source = (text: string) => ({ name: 'file', bytes: Buffer.from(text) });
const TERM = '[Term]\nid: A:1\n';

it.each([
  ['spaces in a name', `${TERM}name: a${run(' ')}b`],
  ['equals signs in a name', `${TERM}name: a {${run('=')}`],
  ['escaped quotes', `${TERM}def: ${run('\\"')}`],
  ['open tags', `${TERM}def: "${run('<a ')}"`],
  ['a long property', `${TERM}property_value: ${run('smiles')}`],
  ['commas in a list', `a\t${'b,'.repeat(9)}c${run(',')}`],
  ['commas in one column', `name\na${run(',')}b`],
  ['underscores in a heading', `name,id,a${'_'.repeat(90_000)}\na,b,c`],
  ['underscores in an id', `name,id\na,http://purl.obolibrary.org/obo/${run('_')}!`],
  ['spaces in a position', `Cluster|coord1 (ICRS)|dist\nKing 7|02 30${run(' ')}x|1`],
  ['a long type', `Cluster,Type,RA,Dec\nKing 7,${run('cluster')},1,1`],
])('reads a vocabulary with %s', async (_, text) => {
  const [file] = await readVocabularyFiles([source(text)]);
  expect(file.terms ?? file.objects).toHaveLength(1);
});

it('reads a table whose header repeats one name', async () => {
  const text = `${'title,'.repeat(15_000)}\n${`${'a,'.repeat(14_999)}b\n`.repeat(100)}`;
  expect((await readExport(source(text))).records).toHaveLength(100);
});
