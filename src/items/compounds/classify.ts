import type { Term } from '../../formats/vocabularies/content';
import type { Draft } from '../draft';
import { ancestorLister } from '../hierarchy';
import { listAt, type Lists } from '../packed';
import { withoutStereo } from './forms';

/** The branches of ChEBI that our rules speak of, as bits. */
export const BRANCH = { noSubstance: 1, aminoAcid: 2, sugar: 4, medium: 8, racemate: 16 };

const ROOTS: [id: string, branch: number][] = [
  ['CHEBI:50906', BRANCH.noSubstance], // role
  ['CHEBI:24433', BRANCH.noSubstance], // group
  ['CHEBI:36342', BRANCH.noSubstance], // subatomic particle
  ['CHEBI:33709', BRANCH.aminoAcid],
  ['CHEBI:35381', BRANCH.sugar],
  ['CHEBI:46787', BRANCH.medium], // solvent
  ['CHEBI:35225', BRANCH.medium], // buffer
  ['CHEBI:60911', BRANCH.racemate],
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

/** Which terms are particular substances, rather than classes, roles or parts of molecules. */
export function findSubstances(terms: Term[], parents: Lists, branches: Uint8Array): Uint8Array {
  const hasSubclasses = new Uint8Array(terms.length);
  terms.forEach(({ name }, term) => {
    for (const parent of listAt(parents, term)) {
      if (withoutStereo(name) !== withoutStereo(terms[parent]!.name)) hasSubclasses[parent] = 1;
    }
  });
  return branches.map((branch, term) => {
    const { name, smiles, formula, definition = '' } = terms[term]!;
    if (VITAMIN.test(name)) return 1;
    if (branch & BRANCH.noSubstance) return 0;
    if (smiles) return Number(!smiles.includes('*'));
    if (formula) return Number(!/R(?![a-z])|X(?!e)|\*/.test(formula));
    if (branch & BRANCH.racemate && name !== 'racemate') return 1;
    return Number(!hasSubclasses[term] && !/s$/.test(name) && !/^Any /.test(definition));
  });
}
