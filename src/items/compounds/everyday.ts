/**
 * What chemists call the compounds that ChEBI names systematically, and spellings that it lacks.
 * Each line is "ChEBI number: name; further synonyms".
 */
const NAMES = `
  28940: vitamin D3
`;

export const EVERYDAY_NAMES = new Map(
  NAMES.trim()
    .split(/\n\s*/)
    .map((line) => {
      const [number = '', names = ''] = line.split(': ');
      return [`CHEBI:${number}`, names.split('; ')];
    }),
);

/** In the methods of every laboratory, or in every living thing, and so no news to anybody. */
export const COMMONPLACE = new Set(
  `water; ice; hydrogen; dihydrogen; oxygen; dioxygen; nitrogen; dinitrogen; carbon; helium; argon;
  carbon dioxide; sodium; potassium; chlorine; chloride; sodium chloride; potassium chloride;
  sodium hydroxide; potassium hydroxide; hydrogen chloride; sulfuric acid; nitric acid; sulfate;
  phosphoric acid; phosphate; hydrogencarbonate; carbonate; hydroxide; ammonia; ammonium; hydron;
  proton; deuterium; tritium; hydrogen peroxide; superoxide; hydroxyl; peroxide; methanol; ethanol;
  propan-1-ol; propan-2-ol; butan-1-ol; acetone; acetonitrile; chloroform; dichloromethane; hexane;
  diethyl ether; ethyl acetate; dimethyl sulfoxide; N,N-dimethylformamide; toluene; acetic acid;
  formic acid; trifluoroacetic acid; trichloroacetic acid; formaldehyde; glycerol; agar; agarose;
  tris; HEPES; ethylenediaminetetraacetic acid; sodium dodecyl sulfate`
    .toLowerCase()
    .split(/;\s+/),
);
