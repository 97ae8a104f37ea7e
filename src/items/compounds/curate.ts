import type { Term } from '../../formats/vocabularies/content';
import type { Draft } from '../draft';
import type { Lists } from '../packed';
import type { Vocabulary } from '../vocabulary';
import { BRANCH, branchesOf, findSubstances } from './classify';
import { COMMONPLACE, EVERYDAY_NAMES } from './everyday';
import { foldCompounds } from './fold';

/** Decides what counts as which compound and what is worth recommending, and renames the terms. */
export function curateCompounds(
  draft: Draft,
  parents: Lists,
): Pick<Vocabulary, 'folded' | 'specific' | 'recommendable'> {
  const { terms } = draft;
  const branches = branchesOf(draft, parents);
  const own = findSubstances(terms, parents, branches);
  const folded = foldCompounds({ draft, parents, branches, specific: own });
  const isMedium = ({ relations }: Term) =>
    relations.some(
      ({ kind, target }) =>
        kind === 'role' && (branches[draft.indexOf(target) ?? -1] ?? 0) & BRANCH.medium,
    );

  const commonplace = new Uint8Array(terms.length);
  terms.forEach((term, index) => {
    const parent = folded[index]!;
    own[parent]! |= own[index]!;
    if (!term.smiles?.includes('.')) terms[parent]!.smiles ||= term.smiles;
    rename(term, term.name.replace(/^([a-z]+(?:-\d+)?) atom$/, '$1'));
    if (COMMONPLACE.has(term.name.toLowerCase()) || (parent === index && isMedium(term))) {
      commonplace[parent] = 1;
    }
  });
  for (const [id, [name = '', ...synonyms]] of EVERYDAY_NAMES) {
    const parent = terms[folded[draft.indexOf(id) ?? -1] ?? -1];
    if (!parent) continue;
    rename(parent, name);
    parent.synonyms.push(...synonyms);
  }
  const specific = Uint8Array.from(folded, (parent) => own[parent]!);
  const recommendable = specific.map((is, index) => Number(is && !commonplace[folded[index]!]));
  return { folded, specific, recommendable };
}

function rename(term: Term, name: string): void {
  if (name === term.name) return;
  term.synonyms.unshift(term.name);
  term.name = name;
}
