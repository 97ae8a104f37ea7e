import { append, unique } from '../base/collections';
import type { Equivalence, Term } from '../formats/vocabularies/content';
import { keyOf } from './spelling';

/** A vocabulary's terms while its files are being merged. */
export class Draft {
  readonly terms: Term[] = [];
  private readonly byId = new Map<string, number>();
  /** Built on first need, since one ontology alone never has it. */
  private byName?: Map<string, number[]>;

  /** Adds a term, or fills in what the one with that id lacks. */
  add(term: Term): void {
    const index = this.byId.get(term.id) ?? this.terms.push(term) - 1;
    const known = this.terms[index]!;
    if (known !== term) fillIn(known, term);
    this.byId.set(term.id, index);
    for (const id of term.otherIds) if (!this.byId.has(id)) this.byId.set(id, index);
    if (this.byName) this.indexNames(term, index);
  }

  indexOf(id: string): number | undefined {
    return this.byId.get(id);
  }

  /** The term with this id, or else with this name, or else the only one with this synonym. */
  find(text: string): number | undefined {
    const byId = this.byId.get(text);
    if (byId !== undefined) return byId;
    if (!this.byName) {
      this.byName = new Map();
      this.terms.forEach((term, index) => this.indexNames(term, index));
    }
    const key = keyOf(text);
    const candidates = unique(this.byName.get(key) ?? []);
    const named = candidates.find((index) => keyOf(this.terms[index]!.name) === key);
    return named ?? (candidates.length === 1 ? candidates[0] : undefined);
  }

  /** Gives the row's names and ids to the term that one of them names. False if none does. */
  addEquivalence({ ids, names }: Equivalence): boolean {
    const index = [
      ...ids.map((id) => this.byId.get(id)),
      ...(ids.length > 0 ? [] : names.map((name) => this.find(name))),
    ].find((found) => found !== undefined);
    if (index === undefined) return false;
    const { id } = this.terms[index]!;
    const otherIds = ids.filter((other) => !this.byId.has(other));
    this.add({ id, name: '', synonyms: names, otherIds, parents: [], relations: [] });
    return true;
  }

  private indexNames({ name, synonyms }: Term, index: number): void {
    for (const text of [name, ...synonyms]) if (text) append(this.byName!, keyOf(text), index);
  }
}

function fillIn(known: Term, more: Term): void {
  known.name ||= more.name;
  if (more.name && more.name !== known.name) known.synonyms.push(more.name);
  known.synonyms.push(...more.synonyms);
  known.otherIds.push(...more.otherIds);
  known.parents.push(...more.parents);
  known.relations.push(...more.relations);
  known.definition ||= more.definition;
  known.smiles ||= more.smiles;
  known.formula ||= more.formula;
  if (more.features) known.features = { ...more.features, ...known.features };
}
