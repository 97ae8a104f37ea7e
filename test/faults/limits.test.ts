/** Input past a limit is refused, and a hostile one below it is read, in a process with a small heap. */
import { truncateSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { MAX_EXPORT_BYTES, MAX_FILE_BYTES } from '../../src/formats/limits';
import { scratch } from '../cli/scratch';
import { run } from './sequitur';

const SMALL_HEAP = { env: { NODE_OPTIONS: '--max-old-space-size=400' } };

/** Runs a command on one file, and returns all that it said. */
async function said(command: string, content, name = 'file') {
  const { root, write } = scratch();
  write(name, content);
  const { code, stdout, message } = await run(root, command, SMALL_HEAP);
  expect(code, message).toBeOneOf([0, 1]);
  return stdout + message;
}

/** `start`, and then `text` again and again for so many megabytes, gzipped. */
function bomb(start: string, text: string, megabytes: number) {
  const member = gzipSync(text.repeat(2 ** 20 / text.length));
  return Buffer.concat([gzipSync(start), ...Array(megabytes).fill(member)]);
}

const RIS = 'TY  - JOUR\nTI  - Moss\n';
const RDF = '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="a:">';
const doubling = (define) => Array.from({ length: 40 }, (_, n) => define(n + 1, n)).join('\n');
const DEEP = 1_000_000;

it.each([
  ['an entry without end', () => bomb(`${RIS}AB  - `, 'a', 5000), /limit for one entry/],
  ['a row without end', () => bomb('Title,Year\n"', 'a', 5000), /limit for one entry/],
  ['nested JSON', () => `{"DOI":"10.1/a"}\n{"a":${'['.repeat(DEEP)}`, /100 levels/],
  ['nested XML', () => `<PubmedArticle>${'<a>'.repeat(DEEP)}</PubmedArticle>`, /100 levels/],
  [
    'entities within entities',
    () =>
      `<!DOCTYPE a [<!ENTITY e0 "a">${doubling((n, m) => `<!ENTITY e${n} "&e${m};&e${m};">`)}]>
       <records><record><titles><title>&e40;</title></titles></record></records>`,
    /"records":1,"problems":\[\]/,
  ],
  [
    'abbreviations within abbreviations',
    () =>
      `@string{s0="a"}\n${doubling((n, m) => `@string{s${n}=s${m}#s${m}}`)}\n@book{a,title=s40}`,
    /limit for one entry/,
  ],
  ['nested braces', () => `@book{a,title={${'{'.repeat(DEEP)}a${'}'.repeat(DEEP)}}}`, /"added":1/],
  [
    '100,000 authors',
    () => RIS + Array.from({ length: 1e5 }, (_, n) => `AU  - Quill, Z${n}\n`).join(''),
    /first 20,000 authors/,
  ],
])('an export with %s', async (_, content, outcome) => {
  expect(await said('import file', content())).toMatch(outcome);
});

it.each([
  ['5 GB of text', () => bomb('', 'moss\n', 5000), /file holds more than 500 MB/],
  ['a line without end', () => bomb('[Term]\n', 'a', 30), /limit for one entry/],
  ['too many rows', () => bomb('name,id\n', 'a\n', 5), /2,000,000 entries/],
  [
    'too many cells',
    () => `name,id${',a'.repeat(9999)}\n${'a\n'.repeat(9999)}`,
    /20,000,000 cells/,
  ],
  ['nested XML', () => `<VOTABLE>${'<a>'.repeat(DEEP)}`, /100 levels/],
  ['nested RDF', () => `${RDF}${'<a>'.repeat(DEEP)}</rdf:RDF>`, /100 levels/],
  ['nested Turtle', () => `@prefix : <a:> . :a :b ${'[ :c '.repeat(DEEP)}`, /100 levels/],
  [
    'a long entity, used often',
    () => `<!DOCTYPE a [<!ENTITY e "${'a'.repeat(9e4)}">]>${RDF}${'&e;'.repeat(9e4)}</rdf:RDF>`,
    /entities that could expand/,
  ],
  ['a long prefix', () => `@prefix : <a:${'a'.repeat(9000)}> . :a :b :c .`, /an address of more/],
])('a vocabulary with %s', async (_, content, outcome) => {
  expect(await said('vocabulary add file', content())).toMatch(outcome);
});

it.each([
  ['5 GB of rows', () => bomb('user,item\n', 'a,b\n', 5000), /file holds more than 1 GB/],
  ['a row without end', () => bomb('user,item\n', 'a', 30), /limit for one entry/],
])('a dataset with %s', async (_, content, outcome) => {
  expect(await said('statistics file', content())).toMatch(outcome);
});

it.each([
  ['30 MB', () => `{"a": "${'a'.repeat(30e6)}"}`, /more than 20 MB/],
  ['nested lists', () => `{"me": ${'['.repeat(DEEP)}${']'.repeat(DEEP)}}`, /at me: /],
])('a sequitur.json of %s', async (_, content, outcome) => {
  expect(await said('status', content(), 'sequitur.json')).toMatch(outcome);
});

// Windows would really fill these files.
it.skipIf(process.platform === 'win32').each([
  ['import file', MAX_EXPORT_BYTES, /more than 20 GB/],
  ['statistics file', MAX_FILE_BYTES, /more than 1 GB/],
])('"%s" goes by the size of a file, and does not read it', async (command, limit, outcome) => {
  const { root, write, path } = scratch();
  truncateSync(path(write('file', '')), limit + 1);
  const { stdout, message } = await run(root, command, SMALL_HEAP);
  expect(stdout + message).toMatch(outcome);
});

it.each([
  ['dimensions=1000000', /from 4 to 1024/],
  ['dimensions=1024,blocks=12', /100,000,000 weights/],
])('a model with %s', async (settings, outcome) => {
  const command = `train file --model bert4rec --set ${settings}`;
  expect(await said(command, 'user,item\na,x\na,y\nb,y\nb,x\n')).toMatch(outcome);
});
