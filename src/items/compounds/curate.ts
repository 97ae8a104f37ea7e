import type { Lists } from '../../base/packed';
import type { Term } from '../../formats/vocabularies/content';
import type { Draft } from '../draft';
import type { Vocabulary } from '../vocabulary';
import { BRANCH, branchesOf, findSubstances } from './classify';
import { COMMONPLACE, EVERYDAY_NAMES, MISNOMERS } from './everyday';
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
  const isAuxiliary = ({ relations }: Term) =>
    relations.some(
      ({ kind, target }) =>
        kind === 'role' && (branches[draft.indexOf(target) ?? -1] ?? 0) & BRANCH.auxiliary,
    );

  const commonplace = new Uint8Array(terms.length);
  terms.forEach((term, index) => {
    const parent = folded[index]!;
    own[parent]! |= own[index]!;
    if (!term.smiles?.includes('.')) terms[parent]!.smiles ||= term.smiles;
    term.synonyms = term.synonyms.filter((synonym) => !misleads(synonym, term));
    rename(term, term.name.replace(/^([a-z]+(?:-\d+)?) atom$/, '$1'));
    if (COMMONPLACE.has(term.name.toLowerCase()) || (parent === index && isAuxiliary(term))) {
      commonplace[parent] = 1;
    }
  });
  for (const { ids, names } of EVERYDAY_NAMES) {
    const parent = folded[draft.indexOf(ids[0]!) ?? -1];
    if (parent === undefined) continue;
    rename(terms[parent]!, names[0]!);
    terms[parent]!.otherNames = names;
    own[parent] = 1;
  }
  const specific = Uint8Array.from(folded, (parent) => own[parent]!);
  const recommendable = specific.map((is, index) => Number(is && !commonplace[folded[index]!]));
  return { folded, specific, recommendable };
}

/** ChEBI has German names too, and cubane's is "Cuban". */
function misleads(synonym: string, { name }: Term): boolean {
  return MISNOMERS.test(synonym) || (name.endsWith('ane') && `${synonym.toLowerCase()}e` === name);
}

function rename(term: Term, name: string): void {
  if (name === term.name) return;
  term.synonyms.unshift(term.name);
  term.name = name;
}
