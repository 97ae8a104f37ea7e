/** The headings that tables give to each kind of column, as `headingKey` spells them, best first. */

const keys = (text: string) => text.split(' ');

export const CLUSTER = keys('cluster clustername opencluster oc');
export const OBJECT = [
  ...CLUSTER,
  ...keys('names name mainid identifier designation object objectname target'),
];
export const ALIASES = keys(
  'alias aliases synonym synonyms allnames othernames othername oname altname altnames ' +
    'simbadname commonnames commonname identifiers',
);
export const ID = keys('id termid itemid curie accession chebi chebiid chebiaccession');
export const NAME = keys('name names label preflabel preferredlabel term item compound chebiname');
export const ITEM = keys(
  'item itemid chebi chebiid compound cluster clustername diasname mainid object name term',
);
export const ARTICLE = keys('bibcode pmid pubmedid doi arxiv arxivid article referenceid');
export const MESH = keys('mesh meshid meshui');
export const SMILES = keys('smiles canonicalsmiles isomericsmiles');
export const RA = keys('raicrs raj2000 ra2000 radeg ra rightascension');
export const DEC = keys(
  'deicrs decicrs dej2000 decj2000 dec2000 de2000 decdeg dedeg dec de declination',
);
export const STAR = keys('source sourceid gaiadr2 gaiaedr3 gaiadr3 gaiaid');
export const MEMBERSHIP = keys('pmemb pmem proba prob probs probability membershipprobability');

export const NAMING = new Set([...OBJECT, ...NAME, ...ITEM, 'descriptorui']);
export const KNOWN = new Set(
  [
    [...NAMING],
    ALIASES,
    ID,
    ARTICLE,
    SMILES,
    RA,
    DEC,
    STAR,
    MESH,
    keys('subjectid objectid'),
  ].flat(),
);
