import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { loadVocabulary } from '../../../src/items/load';
import { createLookup, itemsNamed } from '../../../src/items/lookup';
import { listAt } from '../../../src/base/packed';
import { describeItem } from '../../../src/items/vocabulary';
import { loadFiles, vocabularyOf } from '../../items/fixtures';

/** Each item as "id name (aliases) < parents". */
const outline = (vocabulary) =>
  vocabulary.ids.map((_, index) => {
    const { id, name, aliases } = describeItem(vocabulary, index);
    const parents = [...listAt(vocabulary.parents, index)].map((parent) => vocabulary.ids[parent]);
    return `${id} ${name} (${aliases.join('|')}) < ${parents.join('|')}`.replace(/ < $/, '');
  });

test.each([
  ['2013', 'synonym: "C/C=C\\\\C" RELATED SMILES [ChEBI:]', 'has_role'],
  [
    '2020',
    'property_value: http://purl.obolibrary.org/obo/chebi/smiles "C/C=C\\\\C" xsd:string',
    'has_role',
  ],
  ['2.0', 'property_value: chemrof:smiles_string "C/C=C\\\\C" xsd:string', 'RO:0000087'],
])('ChEBI in its layout of %s', async (_, smiles, hasRole) => {
  const vocabulary = await vocabularyOf(`format-version: 1.2
    [Term]
    id: CHEBI:1
    name: sample ! a comment
    def: "A <em>made-up</em> \\"solvent\\"." []
    synonym: "specimen" EXACT IUPAC:NAME [IUPAC]
    synonym: "InChI=1S/C4H8" RELATED InChI [ChEBI:]
    ${smiles}
    relationship: ${hasRole} CHEBI:46787 ! solvent
    [Term]
    id: CHEBI:46787
    name: solvent
    [Term]
    id: CHEBI:2
    is_obsolete: true
    replaced_by: CHEBI:1
    [Typedef]
    id: has_role`);
  expect([vocabulary.kind, vocabulary.ids]).toEqual(['compounds', ['CHEBI:1', 'CHEBI:46787']]);
  expect(describeItem(vocabulary, 0)).toMatchObject({
    name: 'sample',
    aliases: ['specimen'],
    definition: 'A made-up "solvent".',
    smiles: 'C/C=C\\C',
    specific: true,
    recommendable: false,
  });
  expect(itemsNamed(createLookup(vocabulary), 'CHEBI:2')[0].id).toBe('CHEBI:1');
});

test('a bad OBO stanza is reported with its line, and the rest is read', async () => {
  const { vocabulary, files } = await loadFiles({ a: '[Term]\nname: x\n[Term]\nid: A:1\nstray\n' });
  expect([vocabulary.ids, files[0].problems.map(({ line }) => line)]).toEqual([['A:1'], [1, 5]]);
});

const SKOS = 'http://www.w3.org/2004/02/skos/core#';
const UAT = 'http://astrothesaurus.org/uat/';

test.each([
  `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:s="${SKOS}">
    <s:Concept rdf:about="${UAT}1"><s:prefLabel>Stars</s:prefLabel>
      <s:narrower rdf:resource="${UAT}2"/></s:Concept>
    <s:Concept rdf:about="${UAT}2"><s:prefLabel xml:lang="en">Dwarfs</s:prefLabel>
      <s:prefLabel xml:lang="de">Zwerge</s:prefLabel><s:altLabel>Small stars</s:altLabel></s:Concept>
  </rdf:RDF>`,
  `@prefix s: <${SKOS}> . <${UAT}1> s:prefLabel "Stars" .
   <${UAT}2> s:prefLabel "Zwerge"@de, "Dwarfs"@en ; s:altLabel "Small stars" ; s:broader <${UAT}1> .`,
])('SKOS %#', async (text) => {
  expect(outline(await vocabularyOf(text))).toEqual([
    'UAT:1 Stars ()',
    'UAT:2 Dwarfs (Small stars) < UAT:1',
  ]);
});

const descriptor = (id, name, tree, term) => `<DescriptorRecord><DescriptorUI>${id}</DescriptorUI>
  <DescriptorName><String>${name}</String></DescriptorName>
  <SeeRelatedList><DescriptorUI>D999999</DescriptorUI>
    <DescriptorName><String>Other</String></DescriptorName></SeeRelatedList>
  <TreeNumberList><TreeNumber>${tree}</TreeNumber></TreeNumberList>
  <ConceptList><Concept><TermList><Term><String>${term}</String></Term></TermList></Concept></ConceptList>
  </DescriptorRecord>`;

test.each([
  {
    'desc.xml': `<?xml version="1.0"?><!DOCTYPE DescriptorRecordSet SYSTEM "x.dtd">
      <DescriptorRecordSet>${descriptor('D000001', 'Plants', 'B01', 'Plants')}
      ${descriptor('D000002', 'Trees', 'B01.100', 'Timber')}</DescriptorRecordSet>`,
  },
  {
    'd.bin':
      '*NEWRECORD\nMH = Plants\nMN = B01\nUI = D000001\n\n' +
      '*NEWRECORD\nMH = Trees\nPRINT ENTRY = Timber|T002|NON\nMN = B01.100\nUI = D000002\n',
  },
  {
    terms: 'DescriptorUI\tDescriptorName\tTermName\nD000002\tTrees\tTimber\n',
    trees:
      'DescriptorUI\tDescriptorName\ttree_location\nD000001\tPlants\tB01\nD000002\tTrees\tB01.100',
  },
])('MeSH %#', async (files) => {
  expect(outline((await loadFiles(files)).vocabulary)).toEqual([
    'MESH:D000001 Plants ()',
    'MESH:D000002 Trees (Timber) < MESH:D000001',
  ]);
});

test.each([
  '# solvents\n1,4-dioxane\n\nanisole\n',
  'Name\r\n1,4-dioxane\r\nanisole\r\n',
  '"1,4-dioxane",\nanisole,\n',
])('a plain list %#', async (text) => {
  expect((await vocabularyOf(text)).ids).toEqual(['1,4-dioxane', 'anisole']);
});

test('supplements add to an ontology, in any order, gzipped or not', async () => {
  const files = {
    aliases: 'id;alias\nX:1;pomme\nX:9;poire\n',
    sssom: '#x: y\nsubject_id\tpredicate_id\tobject_id\nmesh:D000001\tskos:exactMatch\tX:1\n',
    list: 'Apple\tpippin\n',
    obo: '[Term]\nid: X:1\nname: apple\n[Term]\nid: X:2\nname: plum\n',
  };
  const loaded = await loadVocabulary(
    Object.entries(files).map(([name, text]) => ({ name, bytes: gzipSync(text) })),
  );
  expect(outline(loaded.vocabulary)).toEqual(['X:1 apple (Apple|pippin|pomme)', 'X:2 plum ()']);
  expect(itemsNamed(createLookup(loaded.vocabulary), 'D000001')[0].id).toBe('X:1');
  expect(loaded.files[0].problems).toEqual([
    { line: 3, message: expect.stringContaining('poire') },
  ]);
});

test.each([
  [' \n', /is empty/],
  ['TY  - JOUR\nTI  - A title\nER  - \n', /not a vocabulary.*OBO, SKOS/],
  ['<html><body>Not found</body></html>', /not a vocabulary/],
  ['<DescriptorRecordSet><DescriptorRecord>', /damaged XML/],
  ['@prefix s: <http://x/> . s:a s:b', /not valid Turtle/],
  ['item,pmid\ncurcumin,123456\n', /only add to a vocabulary/],
  ['format-version: 1.2\n', /Found no items/],
])('%j is refused clearly', async (text, message) => {
  await expect(vocabularyOf(text)).rejects.toMatchObject({
    name: 'UserError',
    message: expect.stringMatching(message),
  });
});
