import { append } from '../../base/collections';
import { listAt, type Lists } from '../../base/packed';
import type { Term } from '../../formats/vocabularies/content';
import type { Draft } from '../draft';
import { BRANCH, VITAMIN } from './classify';
import { EVERYDAY_NAMES } from './everyday';
import { carbonsIn, elementOf, isCharged, netCharge, saltParentName, withoutStereo } from './forms';

export interface Compounds {
  draft: Draft;
  parents: Lists;
  branches: Uint8Array;
  specific: Uint8Array;
}

/** Two terms for one substance. */
type Pair = [form: number, parent: number];
type Rule = (compounds: Compounds, leaderOf: (term: number) => number) => Iterable<Pair>;

/** Each rule, and how much it counts against letting its form stand for the substance. */
const RULES: [Rule, number][] = [
  [chargeStates, 0],
  [usualIsomers, 2],
  [salts, 16],
  [ions, 16],
  [everydayNames, 0],
  [vitamins, 16],
];

const ODD_ISOMER = /^(?:cis|\(\d*Z\))-/;
const ODD_ISOMER_OR_D = /^(?:cis|\(\d*Z\)|D)-/;

/** For each term, the one that stands for all forms of its substance: the plain, neutral one. */
export function foldCompounds(compounds: Compounds): Int32Array {
  const { terms } = compounds.draft;
  const leaders = Int32Array.from(terms.keys());
  const leaderOf = (term: number) => {
    while (leaders[term] !== term) term = leaders[term] = leaders[leaders[term]!]!;
    return term;
  };
  const handicaps = new Uint8Array(terms.length);
  for (const [rule, handicap] of RULES) {
    for (const [form, parent] of rule(compounds, leaderOf)) {
      leaders[leaderOf(form)] = leaderOf(parent);
      handicaps[form]! |= handicap;
    }
  }
  const chosen = new Set(EVERYDAY_NAMES.map(({ ids }) => compounds.draft.indexOf(ids[0]!)));
  const cost = (term: number) => {
    if (chosen.has(term)) return -1;
    const { name, smiles } = terms[term]!;
    const charged = netCharge(smiles) !== 0 || /\(\d?[+-]\)$|ion$/.test(name);
    const ionic = smiles ? isCharged(smiles) : /ate$|ium$/.test(name);
    return 4 * Number(charged) + handicaps[term]! + Number(ionic) + name.length / 1e4;
  };
  const best = Int32Array.from(terms.keys());
  for (const term of terms.keys()) {
    const leader = leaderOf(term);
    if (leader !== term && cost(term) < cost(best[leader]!)) best[leader] = term;
  }
  return best.map((_, term) => best[leaderOf(term)]!);
}

function targets(draft: Draft, { relations }: Term, ...kinds: string[]): number[] {
  return relations.flatMap(({ kind, target }) =>
    kinds.includes(kind) ? (draft.indexOf(target) ?? []) : [],
  );
}

/** Conjugate acids, bases and tautomers. Nitrate, though, is another subject than nitric acid. */
function* chargeStates({ draft, specific }: Compounds): Iterable<Pair> {
  for (const [form, term] of draft.terms.entries()) {
    for (const other of targets(draft, term, 'conjugate', 'tautomer')) {
      const { smiles } = draft.terms[other]!;
      const inorganic = [term.smiles, smiles].some((text) => text && carbonsIn(text) < 2);
      const bothIons = netCharge(term.smiles) * netCharge(smiles) > 0;
      const formate = /^formi?[ac]/.test(term.name);
      if (specific[form] === specific[other] && (!inorganic || bothIons || formate)) {
        yield [form, other];
      }
    }
  }
}

/** Stereoisomers, but for those that are studied as the odd ones: D-serine, cis-resveratrol. */
function* usualIsomers({ draft, parents, branches, specific }: Compounds): Iterable<Pair> {
  const namesakes = new Map<number, number[]>();
  for (const [form, term] of draft.terms.entries()) {
    const odd = branches[form]! & BRANCH.carbohydrate ? ODD_ISOMER : ODD_ISOMER_OR_D;
    if (!specific[form] || odd.test(term.name)) continue;
    for (const parent of listAt(parents, form)) {
      const { name, formula } = draft.terms[parent]!;
      if (withoutStereo(term.name) === name) yield [form, parent];
      else if (formula && formula === term.formula && isAlsoCalled(term, name)) {
        append(namesakes, parent, form);
      }
    }
  }
  // Of all docosahexaenoic acids, one is called just that.
  for (const [parent, forms] of namesakes) if (forms.length === 1) yield [forms[0]!, parent];
}

function isAlsoCalled({ synonyms }: Term, name: string): boolean {
  return synonyms.some((synonym) => synonym.toLowerCase() === name.toLowerCase());
}

/** Salts and hydrates of an organic compound. In zinc acetate the metal matters, so it stays. */
function* salts({ draft, specific }: Compounds): Iterable<Pair> {
  const { terms } = draft;
  const byName = new Map(terms.map(({ name }, index) => [name, index]));
  for (const [form, term] of terms.entries()) {
    const fragments = term.smiles?.split('.') ?? [];
    if (!specific[form] || fragments.length === 1) continue;
    const named = byName.get(saltParentName(term.name) ?? '');
    if (named !== undefined && specific[named]) {
      if (term.name.endsWith('hydrate') || carbonsIn(terms[named]!.smiles ?? 'CC') > 1) {
        yield [form, named];
        continue;
      }
    }
    const [largest = 0, ...others] = fragments.map(carbonsIn).sort((a, b) => b - a);
    const metal = largest < 8 ? /\[(?!Na|K|Cl|Br|I)[A-Z][a-z]/ : /\[(?!Na|Ca|Mg|Cl|Br)[A-Z][a-z]/;
    const mixture = others.some((carbons) => carbons > 7 && carbons < largest);
    if (largest < 2 || mixture || metal.test(term.smiles!)) continue;
    const part = targets(draft, term, 'part').find(
      (index) => specific[index] && carbonsIn(terms[index]!.smiles) === largest,
    );
    if (part !== undefined) yield [form, part];
  }
}

/** Calcium(2+) is calcium. */
function* ions({ draft: { terms } }: Compounds): Iterable<Pair> {
  const atoms = new Map<string, number>();
  for (const [index, { name, smiles }] of terms.entries()) {
    const element = elementOf(smiles);
    if (element && name.endsWith(' atom')) atoms.set(element, index).set(name.slice(0, -5), index);
  }
  for (const [form, { name, smiles }] of terms.entries()) {
    const element = elementOf(smiles) ?? /^(?:elemental )?(\w+)(?: (?:cat)?ion)?$/.exec(name)?.[1];
    const atom = atoms.get(element ?? '');
    if (atom !== undefined && atom !== form) yield [form, atom];
  }
}

function* everydayNames({ draft }: Compounds): Iterable<Pair> {
  for (const { ids } of EVERYDAY_NAMES) {
    const [parent, ...forms] = ids.flatMap((id) => draft.indexOf(id) ?? []);
    for (const form of forms) yield [form, parent!];
  }
}

/** A vitamin that only one substance is called by is that substance. */
function* vitamins({ draft }: Compounds, leaderOf: (term: number) => number): Iterable<Pair> {
  const bearers = new Map<string, number[]>();
  for (const [index, { synonyms }] of draft.terms.entries()) {
    for (const text of synonyms) if (VITAMIN.test(text)) append(bearers, text.toLowerCase(), index);
  }
  for (const [vitamin, { name }] of draft.terms.entries()) {
    const others = VITAMIN.test(name) ? (bearers.get(name.toLowerCase()) ?? []) : [];
    const [only, ...more] = new Set(others.filter((other) => other !== vitamin).map(leaderOf));
    if (only !== undefined && more.length === 0) yield [vitamin, only];
  }
}
