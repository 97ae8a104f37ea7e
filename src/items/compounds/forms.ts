/** How the names and structures of compounds tell that they are forms of one another. */

const STEREO_PREFIX = /^(?:(?:\([\dRSEZa-b,'+\-/± ]+\)|[DL]|DL|(?:all-)?(?:cis|trans))-)+/;

const ACID_SALTS =
  '(?:mono|di|tri|hemi|bi)?(?:hydrochloride|HCl|hydrobromide|sul(?:f|ph)ate|mesylate|mesilate|' +
  'besylate|tosylate|maleate|fumarate|tartrate|citrate|oxalate|pamoate)';
const HYDRATES = '(?:mono|di|tri|tetra|penta|hexa|hepta|deca|hemi|sesqui)?hydrate';

/** What follows a compound's name to make it a salt's or a hydrate's. */
export const SALT_WORDS = `${ACID_SALTS}|(?:mono|di|tri)?(?:sodium|potassium)(?: salt)?|${HYDRATES}`;

const SALT_NAME = new RegExp(`^(.+?)(?: (?:${SALT_WORDS}))+$`, 'i');

/** "Fluoxetine" for "fluoxetine hydrochloride". */
export function saltParentName(name: string): string | undefined {
  return SALT_NAME.exec(name)?.[1];
}

export function withoutStereo(name: string): string {
  return name.replace(STEREO_PREFIX, '');
}

export function carbonsIn(smiles = ''): number {
  return smiles.match(/C(?![adeflmnorsu][^[]*\]|l)|(?<!\[[A-Z])c/g)?.length ?? 0;
}

export function isCharged(smiles = ''): boolean {
  return /[+-]\d?\]/.test(smiles);
}

export function netCharge(smiles = ''): number {
  let charge = 0;
  for (const [, signs = '', digits] of smiles.matchAll(/(\++|-+)(\d*)\]/g)) {
    charge += (signs.startsWith('+') ? 1 : -1) * (digits ? Number(digits) : signs.length);
  }
  return charge;
}

/** The element of a lone atom or cation of no particular isotope. */
export function elementOf(smiles = ''): string | undefined {
  return /^\[([A-Z][a-z]?)(?:\++\d?)?\]$/.exec(smiles)?.[1];
}
