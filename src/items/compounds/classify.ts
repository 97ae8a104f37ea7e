import { listAt, type Lists } from '../../base/packed';
import type { Term } from '../../formats/vocabularies/content';
import type { Draft } from '../draft';
import { ancestorLister } from '../hierarchy';
import { FAMILIES } from './everyday';
import { withoutStereo } from './forms';

/** The branches of ChEBI that our rules speak of, as bits. */
export const BRANCH = {
  noSubstance: 1,
  carbohydrate: 2,
  auxiliary: 4,
  racemate: 8,
  radical: 16,
  biopolymer: 32,
};

const ROOTS: [id: string, branch: number][] = [
  ['CHEBI:50906', BRANCH.noSubstance], // role
  ['CHEBI:24433', BRANCH.noSubstance], // group
  ['CHEBI:36342', BRANCH.noSubstance], // subatomic particle
  ['CHEBI:16646', BRANCH.carbohydrate],
  ['CHEBI:46787', BRANCH.auxiliary], // solvent
  ['CHEBI:35225', BRANCH.auxiliary], // buffer
  ['CHEBI:51217', BRANCH.auxiliary], // fluorochrome
  ['CHEBI:60911', BRANCH.racemate],
  ['CHEBI:26519', BRANCH.radical],
  ['CHEBI:36080', BRANCH.biopolymer], // protein
  ['CHEBI:6495', BRANCH.biopolymer], // lipoprotein
  ['CHEBI:33696', BRANCH.biopolymer], // nucleic acid
];

/** For each term, the branches that it lies in. */
export function branchesOf(draft: Draft, parents: Lists): Uint8Array {
  const roots = new Uint8Array(draft.terms.length);
  for (const [id, branch] of ROOTS) {
    const index = draft.indexOf(id);
    if (index !== undefined) roots[index] = branch;
  }
  const ancestorsOf = ancestorLister(parents);
  return roots.map((_, term) => ancestorsOf(term).reduce((bits, root) => bits | roots[root]!, 0));
}

/** A vitamin is a family to ChEBI, but one subject to those who study it. */
export const VITAMIN = /^vitamin [A-K]\d*$/i;

/** What tells congeners apart: gentamycin C1, alpha-carotene. */
const CONGENER_MARK = /^(?:alpha|beta|gamma|delta|epsilon)-| (?:[A-Z]\d*[a-z]?|[IV]+)$/g;

/** Which terms are particular substances, rather than classes, roles or parts of molecules. */
export function findSubstances(terms: Term[], parents: Lists, branches: Uint8Array): Uint8Array {
  // Each child that is only a form of its parent votes for it, and each other child against.
  const votes = new Int32Array(terms.length);
  const childless = new Uint8Array(terms.length).fill(1);
  terms.forEach(({ name, smiles = '' }, term) => {
    const plain = withoutStereo(name);
    const family = smiles.includes('*') ? '' : plain.replace(CONGENER_MARK, '');
    for (const parent of listAt(parents, term)) {
      const parentName = withoutStereo(terms[parent]!.name);
      votes[parent]! += parentName === plain || parentName === family ? 1 : -1;
      childless[parent] = 0;
    }
  });
  return branches.map((branch, term) => {
    const { name, smiles, formula, definition = '' } = terms[term]!;
    if (VITAMIN.test(name)) return 1;
    if (branch & BRANCH.noSubstance || FAMILIES.has(name)) return 0;
    // "Methyl" in an abstract is part of a longer name, and hardly ever the free radical.
    if (branch & BRANCH.radical && /yl$/.test(name)) return 0;
    if (smiles) return Number(!smiles.includes('*'));
    if (formula) return Number(!/R(?![a-z])|X(?!e)|\*/.test(formula));
    if (branch & BRANCH.racemate) return Number(name !== 'racemate');
    if (branch & BRANCH.biopolymer || /s$|^nano|protein|substance/.test(name)) return 0;
    return Number(childless[term] ? !definition.startsWith('Any ') : votes[term]! > 0);
  });
}
