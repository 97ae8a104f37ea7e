/** A numbered list of clusters, usually named after its compiler. */
export interface Series {
  name: string;
  /** Its highest number, roughly. That is how "King 1962" is known to be a citation. */
  last: number;
  /** Other spellings, as plain as the name. */
  spellings: string[];
  /** Short forms, which in running text could also be something else. */
  abbreviations: string[];
}

/** Each is "name, last number, other spellings / abbreviations". */
const TABLE = `
  NGC, 7840
  IC, 5386
  M, 110, Messier
  Alessi, 200
  Alessi Teutsch, 12
  Alicante, 13
  Andrews Lindsay, 5
  Antalova, 6
  ASCC, 130, KPR2005
  Auner, 1
  Barkhatova, 2
  Basel, 20 / Bas
  BDSB, 180, BDS2003
  Berkeley, 104, Berkley / Be, Berk, Ber
  BH, 261, vdBH, vdB Hagen, vdBergh Hagen, van den Bergh Hagen
  Bica, 6
  Biurakan, 13
  Blanco, 1
  Bochum, 15 / Bo, Boch
  Briceno, 1
  Casado, 100
  COIN-Gaia, 46
  Collinder, 471 / Cr, Col, Coll
  CWNU, 5000
  Czernik, 45 / Cz
  Danks, 2
  DBSB, 179, DBS2003
  Dias, 11
  Dolidze, 57 / Dol, Do
  Dol Dzim, 11, Dolidze Dzimselejsvili, DoDz
  Dutra Bica, 84
  Feibelman, 1
  Feigelson, 1
  Feinstein, 1
  Ferrero, 60
  FoF, 2443 / LP
  FSR, 1788, FSR2007
  Gulliver, 60
  Haffner, 26 / Haf, Haff
  Harvard, 21
  Havlen Moffat, 1
  Hogg, 23
  HSC, 3000
  Juchert, 30
  Kharchenko, 3
  King, 27 / Ki
  Koposov, 77
  Kronberger, 92
  LISC, 3700
  Loden, 2326
  Lynga, 15
  Majaess, 230
  Mamajek, 4
  Markarian, 50 / Mrk, Mark
  Mayer, 3
  Melotte, 245 / Mel
  Mercer, 92
  Moffat, 1
  MWSC, 6000, KPS2012 MWSC
  OCSN, 324
  Patchick, 130
  Pfleiderer, 4
  Pismis, 27 / Pi, Pis
  Platais, 12
  Pozzo, 1
  Roslund, 7
  RSG, 8
  Ruprecht, 176 / Ru, Rup
  SAI, 150
  Saurer, 6
  Sher, 1
  Stephenson, 2 / Steph
  Stock, 24 / St
  Teutsch, 200
  Theia, 9000
  Tombaugh, 5 / To, Tom
  Trumpler, 37, Truempler / Tr, Trump
  Turner, 11
  UBC, 1700
  UFMG, 100
  UPK, 660
  vdBergh, 158, van den Bergh, vdB
  Waterloo, 8
  Westerlund, 2 / Wd, Wes
`;

export const SERIES: Series[] = TABLE.trim()
  .split(/\n\s*/)
  .map((line) => {
    const [plain = '', short] = line.split(' / ');
    const [name = '', last, ...spellings] = plain.split(', ');
    return { name, last: Number(last), spellings, abbreviations: short?.split(', ') ?? [] };
  });

/** These also number galaxies, nebulae, stars or instruments, so a number alone proves nothing. */
export const MIXED_SERIES = new Set('NGC IC M Markarian vdBergh HSC RSG'.split(' '));

const numbered = (series: string, numbers: string) =>
  numbers.split(' ').map((number) => `${series} ${number}`);

/** The Milky Way's globular clusters that bear a number of one of the series. */
export const GLOBULARS = new Set([
  ...numbered(
    'NGC',
    '104 288 362 1261 1851 1904 2298 2419 2808 3201 4147 4372 4590 4833 5024 5053 5139 5272 5286 ' +
      '5466 5634 5694 5824 5897 5904 5927 5946 5986 6093 6101 6121 6139 6144 6171 6205 6218 6229 ' +
      '6235 6254 6256 6266 6273 6284 6287 6293 6304 6316 6325 6333 6341 6342 6352 6355 6356 6362 ' +
      '6366 6380 6388 6397 6401 6402 6426 6440 6441 6453 6496 6517 6522 6528 6535 6539 6540 6541 ' +
      '6544 6553 6558 6569 6584 6624 6626 6637 6638 6642 6652 6656 6681 6712 6715 6717 6723 6749 ' +
      '6752 6760 6779 6809 6838 6864 6934 6981 7006 7078 7089 7099 7492',
  ),
  ...numbered('IC', '1257 1276 4499'),
  ...numbered('BH', '140 176 184 229 261'),
  ...numbered('FSR', '1716 1735 1758'),
  ...numbered('Koposov', '1 2'),
  ...numbered('Mercer', '3 5'),
  ...['Lynga 7', 'Pfleiderer 2', 'Pismis 26', 'Ruprecht 106'],
]);
