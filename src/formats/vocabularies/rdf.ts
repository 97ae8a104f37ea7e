import { MAX_ENTRIES, Refusal, tooMany } from '../limits';
import { newTerm, type Term, type VocabularyFile } from './content';
import { compactId } from './ids';
import { BASE, forEachTriple, type Syntax, type Triple } from './triples';

/** A prefix can make a long address of each short name. */
const MAX_ADDRESS_LENGTH = 2000;

export function isTurtle(text: string): boolean {
  return /^[ \t]*(?:@prefix\s+\S*:\s*<|PREFIX\s+\S*:\s*<|<\w+:[^\s>]+>\s+<\w+:)/m.test(
    text.slice(0, 10_000),
  );
}

/** Reads SKOS concepts, and OWL classes too, from RDF/XML, Turtle or N-Triples. */
export async function readRdf(text: string, syntax: Syntax): Promise<VocabularyFile> {
  const terms = new Map<string, Term>();
  const withdrawn = new Set<Term>();
  const termAt = (address: string) => {
    const id = compactId(checked(address).replace(BASE, ''));
    if (!terms.has(id)) terms.set(id, newTerm(id));
    if (terms.size > MAX_ENTRIES) throw tooMany(MAX_ENTRIES, 'entries');
    return terms.get(id)!;
  };
  const read = ({ subject, predicate, object }: Triple) => {
    if (subject.termType !== 'NamedNode' || object.termType === 'BlankNode') return;
    const term = termAt(subject.value);
    const english = !object.language || /^en\b/.test(object.language);
    switch (lastPartOf(checked(predicate.value))) {
      case 'prefLabel':
      case 'label':
        if (english || !term.name) term.name = object.value.trim();
        break;
      case 'altLabel':
      case 'hiddenLabel':
      case 'hasExactSynonym':
      case 'hasRelatedSynonym':
        if (english) term.synonyms.push(object.value.trim());
        break;
      case 'definition':
      case 'IAO_0000115':
        if (english) term.definition = object.value.trim();
        break;
      case 'broader':
      case 'subClassOf':
        term.parents.push(termAt(object.value).id);
        break;
      case 'narrower':
        termAt(object.value).parents.push(term.id);
        break;
      case 'deprecated':
        if (object.value === 'true') withdrawn.add(term);
        break;
      case 'type':
        if (/(?:Scheme|Collection|Ontology|Property)$/.test(object.value)) withdrawn.add(term);
        break;
    }
  };
  await forEachTriple(text, syntax, read);
  return {
    holds: 'terms',
    format: `SKOS or OWL (${syntax})`,
    terms: [...terms.values()].filter((term) => term.name && !withdrawn.has(term)),
    problems: [],
  };
}

function checked(address: string): string {
  if (address.length <= MAX_ADDRESS_LENGTH) return address;
  throw new Refusal(
    `has an address of more than ${MAX_ADDRESS_LENGTH} characters, the limit for one. Check that it is the right file.`,
  );
}

function lastPartOf(address: string): string {
  return address.slice(Math.max(address.lastIndexOf('#'), address.lastIndexOf('/')) + 1);
}
