import { addEntry } from '../limits';
import { forEachLine } from '../lines';
import type { Problem } from '../source';
import { newTerm, type RelationKind, type Term, type VocabularyFile } from './content';
import { compactId } from './ids';

/** ChEBI named its relations until 2025, and has used the Relation Ontology's ids since. */
const RELATIONS = new Map<string, RelationKind>([
  ['has_role', 'role'],
  ['RO:0000087', 'role'],
  ['has_part', 'part'],
  ['BFO:0000051', 'part'],
  ['is_conjugate_base_of', 'conjugate'],
  ['is_conjugate_acid_of', 'conjugate'],
  ['RO:0018033', 'conjugate'],
  ['RO:0018034', 'conjugate'],
  ['is_tautomer_of', 'tautomer'],
  ['RO:0018036', 'tautomer'],
]);

const QUOTED = /^[^"]*"([^"\\]*(?:\\.[^"\\]*)*)"\s*(\S*)\s*(\S*)/;

const STRAY = 'This line is not "tag: value", so it was skipped.';

interface Stanza {
  line: number;
  term: Term;
  obsolete?: true;
  replacement?: string;
}

export function isObo(text: string): boolean {
  return /^[ \t]*(?:format-version:|\[Term\]\s*$)/m.test(text.slice(0, 100_000));
}

export function readObo(text: string): VocabularyFile {
  const stanzas: Stanza[] = [];
  const problems: Problem[] = [];
  let stanza: Stanza | undefined;
  forEachLine(text, (content, line) => {
    if (content.startsWith('[')) {
      stanza = content.startsWith('[Term]') ? { line, term: newTerm('') } : undefined;
      if (stanza) addEntry(stanzas, stanza);
    } else if (stanza && !content.startsWith('!')) {
      const colon = content.indexOf(':');
      if (colon > 0) readTag(stanza, content.slice(0, colon), content.slice(colon + 1).trimStart());
      else addEntry(problems, { line, message: STRAY });
    }
  });
  return { holds: 'terms', format: 'OBO', terms: currentTerms(stanzas, problems), problems };
}

/** Leaves obsolete terms out, and lets their ids name the terms that replaced them. */
function currentTerms(stanzas: Stanza[], problems: Problem[]): Term[] {
  const terms: Term[] = [];
  for (const { line, term, obsolete, replacement } of stanzas) {
    if (!term.id) problems.push({ line, message: 'This term has no id, so it was skipped.' });
    else if (!obsolete) terms.push(term);
    else if (replacement) terms.push({ ...newTerm(replacement), otherIds: [term.id] });
  }
  return terms;
}

function readTag(stanza: Stanza, tag: string, value: string): void {
  const { term } = stanza;
  switch (tag) {
    case 'id':
      term.id = firstWord(value);
      break;
    case 'name':
      term.name = unescape(value.replace(/(?<!\s)\s+(?:! .*|\{[^{}=]*=[^{}]*\})$/s, ''));
      break;
    case 'alt_id':
      term.otherIds.push(firstWord(value));
      break;
    case 'xref':
      if (/^(?:mesh|msh):[CD]\d{6}/i.test(value)) {
        term.otherIds.push(compactId(firstWord(value.slice(value.indexOf(':') + 1))));
      }
      break;
    case 'def':
      term.definition = withoutMarkup(unescape(QUOTED.exec(value)?.[1] ?? ''));
      break;
    case 'synonym':
    case 'exact_synonym':
    case 'related_synonym':
      readSynonym(term, value);
      break;
    case 'property_value':
      readProperty(term, value);
      break;
    case 'is_a':
      term.parents.push(firstWord(value));
      break;
    case 'relationship': {
      const [relation = '', target] = value.split(/\s+/, 2);
      const kind = RELATIONS.get(relation);
      if (kind && target) term.relations.push({ kind, target });
      break;
    }
    case 'is_obsolete':
      if (value.startsWith('true')) stanza.obsolete = true;
      break;
    case 'replaced_by':
      stanza.replacement = firstWord(value);
      break;
  }
}

function readSynonym(term: Term, value: string): void {
  const [, quoted, scope, type = ''] = QUOTED.exec(value) ?? [];
  if (!quoted || type.startsWith('InChI') || scope === 'BROAD') return;
  if (type === 'SMILES') term.smiles ??= unescape(quoted);
  else if (type === 'FORMULA') term.formula ??= quoted;
  else term.synonyms.push(withoutMarkup(unescape(quoted)));
}

function readProperty(term: Term, value: string): void {
  const property = /^\S{0,200}(smiles|formula)\w*\s/.exec(value)?.[1] as
    'smiles' | 'formula' | undefined;
  const quoted = property && QUOTED.exec(value)?.[1];
  if (quoted) term[property] ??= unescape(quoted);
}

function firstWord(value: string): string {
  return /^[^\s!{]*/.exec(value)![0];
}

function unescape(text: string): string {
  if (!text.includes('\\')) return text;
  return text.replace(/\\(.)/g, (_, escaped: string) => ('ntW'.includes(escaped) ? ' ' : escaped));
}

function withoutMarkup(text: string): string {
  return text.includes('<') ? text.replace(/<\/?(?:em|i|b|su[bp]|small\w*|a)\b[^<>]*>/g, '') : text;
}
