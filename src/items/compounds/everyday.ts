/**
 * What people call the compounds that ChEBI names otherwise, or holds to be classes. Each line is
 * "ChEBI numbers: name; further synonyms". Several numbers are one substance in everyday use.
 */
const NAMES = `
  17336 12777: vitamin A; retinol
  26948 18385 33283: thiamine; vitamin B1
  15940: niacin; vitamin B3
  16709 27306: vitamin B6
  27470: folic acid; vitamin B9
  17439 30411: vitamin B12
  29073 21241: vitamin C; ascorbic acid
  28940: vitamin D3
  17933: 25-hydroxyvitamin D; 25(OH)D; 25(OH)D3
  17823: calcitriol; 1,25-dihydroxyvitamin D; 1,25(OH)2D; 1,25(OH)2D3
  33234 22470 27013: vitamin E
  18067: vitamin K1
  16374: vitamin K2
  46245: coenzyme Q10; ubiquinone
  15846 13389: NAD+; NAD
  50383 16171: nicotinamide mononucleotide
  15927: nicotinamide riboside
  15414: S-adenosylmethionine; SAMe
  16436: citicoline
  28939 22198: N-acetylcysteine
  17750: betaine
  28364 36006: eicosapentaenoic acid
  61159: conjugated linoleic acid
  16494: alpha-lipoic acid
  30915: alpha-ketoglutaric acid
  37084: beta-hydroxy-beta-methylbutyric acid; beta-hydroxy-beta-methylbutyrate
  20067: beta-hydroxybutyric acid; beta-hydroxybutyrate
  24741: hydroxyproline
  23053 15600: catechin
  4806: epigallocatechin gallate
  66964: tetrahydrocannabinol
  71464: palmitoylethanolamide
  71466: oleoylethanolamide
  61318: cyanidin 3-glucoside
  36062: protocatechuic acid
  17401: phytic acid
  28793: beta-glucan
  18246: cellulose
  25140: maltodextrin
  3435: carrageenan
  37397: chondroitin sulfate
  6457: lignin
  28966: chlorophyll
  30413: heme
  17234: glucose; dextrose
  30911: sorbitol
  566274: malondialdehyde
  32585: 4-hydroxynonenal
  16330: dihydrotestosterone
  18258: triiodothyronine
  48432: angiotensin II
  17489: cyclic AMP; cAMP
  16356: cyclic GMP
  15365: aspirin
  46195: paracetamol; acetaminophen
  15765: levodopa
  9168: rapamycin
  9288: streptozotocin
  6456: lidocaine; lignocaine
  17833: gentamicin
  4356 50453: deferoxamine
  3395: carbidopa
  1391: MDMA; ecstasy
  16236: ethanol; alcohol
  17754: glycerol; glycerin
  18153: ethylene
  27385: carbon tetrachloride
  254496: 7,12-dimethylbenz[a]anthracene
  32139: sodium bicarbonate
  48843: sodium selenite
  3312: calcium chloride
  35456: cadmium chloride
  9679: calcium phosphate
  30563: silica
  28984: aluminium; aluminum
  36973: graphene
  46793: polyethylene glycol
  53227: polyethylene
  53276: polystyrene
  53248: polyvinylpyrrolidone
  17246: polyvinyl alcohol
  53200: polycaprolactone
`;

export const EVERYDAY_NAMES = NAMES.trim()
  .split(/\n\s*/)
  .map((line) => {
    const [numbers = '', names = ''] = line.split(': ');
    return { ids: numbers.split(' ').map((number) => `CHEBI:${number}`), names: names.split('; ') };
  });

/** Synonyms in ChEBI that an abstract always uses for something else. */
export const MISNOMERS = /^(?:acylcarnitine|mycose|tetra|dimethyl|omim)$/i;

/** Each is a compound to ChEBI, but in an abstract it nearly always means the whole family. */
export const FAMILIES = new Set(
  'flavone flavonol flavanone isoflavone chalcone stilbene phytosterol phenol purine pyrimidine glucan'.split(
    ' ',
  ),
);

/** By ChEBI's names: what is in every laboratory's methods, and so no news to anybody. */
export const COMMONPLACE = new Set(
  `water; ice; hydrogen; dihydrogen; oxygen; dioxygen; nitrogen; dinitrogen; carbon; helium; argon;
  carbon dioxide; sodium; potassium; chlorine; chloride; sodium chloride; potassium chloride;
  sodium hydroxide; potassium hydroxide; hydrogen chloride; sulfuric acid; nitric acid; sulfate;
  phosphoric acid; phosphate; hydrogencarbonate; carbonate; hydroxide; ammonia; ammonium; hydron;
  proton; deuterium; tritium; hydrogen peroxide; superoxide; hydroxyl; peroxide; methanol; ethanol;
  propan-1-ol; propan-2-ol; butan-1-ol; acetone; acetonitrile; chloroform; dichloromethane; hexane;
  diethyl ether; ethyl acetate; dimethyl sulfoxide; N,N-dimethylformamide; toluene; acetic acid;
  formic acid; trifluoroacetic acid; trichloroacetic acid; formaldehyde; glycerol; agar; agarose;
  tris; HEPES; ethylenediaminetetraacetic acid; sodium dodecyl sulfate; sodium sulfate; dextran;
  triton X-100; polysorbate 80; polysorbate 20; glutaraldehyde; xylene; haematoxylin; DAPI;
  propidium iodide; fluorescein; acridine orange; alizarin red; 2-thiobarbituric acid; dUTP;
  5-bromo-2'-deoxyuridine; poly(acrylamide) macromolecule; diphosphate(4-);
  3-(4,5-dimethylthiazol-2-yl)-2,5-diphenyltetrazolium bromide`
    .toLowerCase()
    .split(/;\s+/),
);
