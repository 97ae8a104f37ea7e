import { unique } from '../base/collections';
import { packLists, packTexts } from '../base/packed';
import type { Term } from '../formats/vocabularies/content';
import { isTermId } from '../formats/vocabularies/ids';
import { curateCompounds } from './compounds/curate';
import type { Draft } from './draft';
import { basicWordTest, ordinaryWordTest } from './english';
import { sumOverDescendants } from './hierarchy';
import { indexLabels, type Label } from './labels';
import type { Vocabulary, VocabularyKind } from './vocabulary';

type Standing = Pick<Vocabulary, 'folded' | 'specific' | 'recommendable'>;

/** Packs the merged terms into a vocabulary, as yet without links. */
export async function assemble(kind: VocabularyKind, draft: Draft): Promise<Vocabulary> {
  const { terms } = draft;
  const parents = packLists(terms.map((_, index) => parentsOf(draft, index)));
  const descendants = sumOverDescendants(parents, () => 1);
  const standing =
    kind === 'compounds' ? curateCompounds(draft, parents) : standingByBreadth(descendants);
  const isWord = await (kind === 'compounds' ? ordinaryWordTest() : basicWordTest());
  return {
    kind,
    ids: terms.map((term) => term.id),
    names: terms.map((term) => term.name || term.id),
    labels: indexLabels(terms.map((term) => labelsOf(term, isWord))),
    definitions: packTexts(terms.map((term) => term.definition ?? '')),
    smiles: packTexts(terms.map((term) => term.smiles ?? '')),
    parents,
    roles: packLists(terms.map((term) => rolesOf(draft, term))),
    descendants,
    ...standing,
    features: featureColumns(terms),
    links: new Map(),
    foreign: new Set(),
  };
}

function parentsOf(draft: Draft, index: number): number[] {
  const found = draft.terms[index]!.parents.flatMap(
    (parent) =>
      draft.indexOf(parent) ?? (/^\w+:\S+$/.test(parent) ? [] : (draft.find(parent) ?? [])),
  );
  return unique(found).filter((parent) => parent !== index);
}

function rolesOf(draft: Draft, { relations }: Term): number[] {
  return relations.flatMap(({ kind, target }) =>
    kind === 'role' ? (draft.indexOf(target) ?? []) : [],
  );
}

/** Outside chemistry any term can be a subject, unless it covers a good part of its field. */
function standingByBreadth(descendants: Float64Array): Standing {
  const broadest = Math.max(20, descendants.length / 100);
  const specific = Uint8Array.from(descendants, (count) => Number(count <= broadest));
  return { folded: Int32Array.from(descendants.keys()), specific, recommendable: specific };
}

function labelsOf(term: Term, isWord: (text: string) => boolean): Label[] {
  const { id, name, otherNames = [], synonyms, otherIds } = term;
  const seen = new Set([name, ...otherNames]);
  const labels = [...seen].filter(Boolean).map((text): Label => ({ text, kind: 'name' }));
  for (const text of synonyms) {
    if (seen.has(text) || isTermId(text)) continue;
    seen.add(text);
    labels.push({ text, kind: isWord(text) ? 'word' : 'synonym' });
  }
  for (const text of new Set([id, ...otherIds])) labels.push({ text, kind: 'id' });
  return labels;
}

function featureColumns(terms: Term[]): Map<string, Float64Array> {
  const columns = new Map<string, Float64Array>();
  terms.forEach(({ features = {} }, index) => {
    for (const [feature, value] of Object.entries(features)) {
      if (value === undefined) continue;
      if (!columns.has(feature)) columns.set(feature, new Float64Array(terms.length).fill(NaN));
      columns.get(feature)![index] = value;
    }
  });
  return columns;
}
