/** A small made-up file for each reader, with as many kinds of field as the format has. */
import { readExport } from '../../src/formats/articles/read';
import { readInteractions } from '../../src/formats/interactions';
import { readVocabularyFiles } from '../../src/formats/vocabularies/read';
import { WRITERS } from './articles/writers';

const WORKS = ['Moss at dawn', 'Frost, β-dust & "embers"', 'A third look'].map((title, n) => ({
  title,
  abstract: 'Some 1,2-glimmerol lay on the moss (p<0.05), and it was colder than the frost.',
  authors: [
    { family: 'Quill', given: 'Zoë' },
    { family: 'van Tarn', given: 'J. Q.' },
  ],
  year: 2020 + n,
  venue: 'Imaginary Letters',
  doi: `10.5555/made_up(${n})`,
}));

export const EXPORTS: Record<string, string> = {
  ...Object.fromEntries(
    Object.entries(WRITERS).flatMap(([format, write]) =>
      format === 'Excel' ? [] : [[format, write(WORKS)]],
    ),
  ),
  'BibTeX with abbreviations': String.raw`@string{il = "Imaginary " # "Letters"}
@article{a, author = {{Quill}, Z. and {Moss Collaboration}}, journal = il, month = jan,
  title = "{$\alpha$ Per at 10$^{\circ}$}", keywords = {moss, frost}, year = 2020, pages = {1--9}}
@comment{between}
@inproceedings{b, title = {Dust}, booktitle = il, eprint = {2101.00001}}
`,
  PubTator:
    '1|t|Moss\n1|a|Glimmerol on moss.\n1\t5\t14\tGlimmerol\tChemical\tD000001\n\n2|t|Frost\n2|a|None.\n',
  'Embase with a row for each field': ['Moss', 'Frost', 'Dust']
    .map(
      (title) =>
        `"TITLE","${title}"\n"AUTHOR NAMES","Quill Z.","Tarn J."\n"PUBLICATION YEAR","2020"\n"SOURCE TITLE","Letters"\n\n`,
    )
    .join(''),
  'CSV with lines in a cell':
    'Title,Year,Abstract\nA 5" moss,2020,"One,\n""two"""\nFrost,2021,"\n"\n',
};

const SKOS = 'http://www.w3.org/2004/02/skos/core#';

export const VOCABULARIES: Record<string, string> = {
  OBO: `format-version: 1.2

[Term]
id: CHEBI:1
name: glimmerol ! made up
def: "A <em>made-up</em> \\"solvent\\"." []
synonym: "glim" EXACT [IUPAC]
alt_id: CHEBI:7
xref: MeSH:D000001
property_value: chemrof:smiles_string "CCO" xsd:string
is_a: CHEBI:2
relationship: has_role CHEBI:2 ! embarine

[Term]
id: CHEBI:2
name: embarine
`,
  'RDF/XML': `<?xml version="1.0"?>
<!DOCTYPE rdf:RDF [<!ENTITY t "http://example.org/">]>
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:s="${SKOS}">
<s:Concept rdf:about="&t;1"><s:prefLabel xml:lang="en">Mosses</s:prefLabel>
<s:narrower rdf:resource="&t;2"/></s:Concept>
<s:Concept rdf:about="&t;2"><s:prefLabel>Frost moss</s:prefLabel>
<s:altLabel>Rime moss</s:altLabel></s:Concept>
</rdf:RDF>
`,
  Turtle: `@prefix s: <${SKOS}> .
<http://example.org/1> s:prefLabel "Mosses"@en ; s:note [ s:label "a" ] . # the top
<http://example.org/2> s:prefLabel """Frost moss""" ; s:broader <http://example.org/1> .
`,
  'MeSH XML': `<DescriptorRecordSet>
<DescriptorRecord><DescriptorUI>D000001</DescriptorUI>
<DescriptorName><String>Mosses</String></DescriptorName>
<TreeNumberList><TreeNumber>B01.1</TreeNumber></TreeNumberList>
<ConceptList><Concept><ScopeNote>Small.</ScopeNote>
<TermList><Term><String>Moss</String></Term></TermList></Concept></ConceptList></DescriptorRecord>
</DescriptorRecordSet>
`,
  'MeSH ASCII':
    '*NEWRECORD\nMH = Mosses\nENTRY = Moss|T002\nMN = B01.1\nHM = *Plants/x\nMS = Small.\nUI = D000001\n',
  'MeSH table':
    'DescriptorUI\tDescriptorName\tTermName\nD000001\tMosses\tMoss\nD000002\tFrost\tRime\n',
  'a table of items':
    'id,name,synonyms,parent,smiles,mass\nX:1,glimmerol,glim|glimmer,X:2,CCO,46.07\nX:2,"1,2-embarine",,,CCN,1045.5\n',
  'a list': '# Mine\nglimmerol\tglim\n- 1,2-embarine\n"frost salt"\n',
  'a catalogue':
    'Cluster,Aliases,Type,RA,Dec,Dist [kpc],logage\nKing 7,Mel 1,OCl,02:30:00,-00:30:00,1.5,8.1\nKing 8,,OCl,87.25,33.5,2.25,8.6\n',
  VizieR:
    '#Column\tCluster\nCluster|RAJ2000|DEJ2000|Age\n |"h:m:s"|"d:m:s"|Myr\n--|--|--|--\nKing 7|02 30 00.0|-00 30 00|100\n',
  SIMBAD: '#|identifier|typ|coord1 (ICRS,J2000/2000)|dist\n1|King 7|OpC|02 30 00 -00 30 00|1500\n',
  'a space-separated table': '# Cluster RA DEC dist\nKing_7 37.5 -0.5 1500\n"King 8" 87 33 2250\n',
  VOTable: `<VOTABLE><RESOURCE><TABLE><FIELD name="Cluster"/><FIELD name="RAJ2000"/>
<FIELD name="DEJ2000" unit="deg"/><DATA><TABLEDATA>
<TR><TD>King 7</TD><TD>37.5</TD><TD>-0.5</TD></TR>
</TABLEDATA></DATA></TABLE></RESOURCE></VOTABLE>
`,
  "a journal's table": `Byte-by-byte Description of file: table1.dat
------------------------------
   1-  8  A8    ---   Name  Cluster name
  10- 11  I2    h     RAh   Right ascension
  13- 14  I2    deg   DEd   Declination
  16- 19  I4    pc    Dist  ?=-1 Distance
------------------------------
King 7   02 30 1500
`,
  'member stars':
    'Cluster,Source,RA_ICRS,DE_ICRS,Plx,Pmemb\nKing 7,9007199254740993,359,-30,4,1\nKing 7,9007199254740994,3,-30,6,0.9\n',
  aliases: 'Cluster,Aliases\nKing 7,Mel 1;Cr 2\n',
  links: 'Cluster,Bibcode,PMID\nKing 7,2001A&A...111..222X,12345678.0\n',
  SSSOM:
    '#curie_map:\nsubject_id\tsubject_label\tpredicate_id\tobject_id\nmesh:D000001\tMoss\tskos:exactMatch\tCHEBI:1\n',
  Gilda: 'MESH\tD000001\tMoss\tCHEBI\tCHEBI:1\tglimmerol\n',
};

export const DATASETS: Record<string, string> = {
  'a dataset':
    'user,item,rating,year,article,user_name\nu1,a,1,2001,12345,"Quill, Z."\nu1,b,2.5,2002,,\nu2,a,1,2003,10.5555/x,Tarn\n',
  'a dataset without a header': '1,CHEBI:1,1,glimmerol,2001\n2,CHEBI:2,3,embarine,2002\n',
};

const reading = (samples, read) =>
  Object.entries(samples).map(([title, text]) => ({ title, text: text as string, read }));

/** Each sample, with the function that reads a source of its kind. */
export const SAMPLES = [
  ...reading(EXPORTS, readExport),
  ...reading(VOCABULARIES, async (source) => (await readVocabularyFiles([source]))[0]),
  ...reading(DATASETS, async (source) => readInteractions(source)),
];
