import { addEntry } from '../limits';
import { forEachLine } from '../lines';
import type { Problem } from '../source';
import { newTerm, type Term, type VocabularyFile } from './content';
import { columnOf, rowsWith, type Grid } from './grid';
import { compactId } from './ids';
import { forEachElement } from './xml';

/** A descriptor's parents are the descriptors whose tree numbers are one step shorter. */
function placeInTree(term: Term, treeNumber: string): void {
  term.otherIds.push(`MESH:${treeNumber}`);
  const dot = treeNumber.lastIndexOf('.');
  if (dot > 0) term.parents.push(`MESH:${treeNumber.slice(0, dot)}`);
}

/** NLM's descriptors (`desc2025.xml`) and supplementary concepts (`supp2025.xml`). */
export function readMeshXml(xml: string): VocabularyFile {
  const terms: Term[] = [];
  const problems: Problem[] = [];
  let term = newTerm('');
  forEachElement(xml, ({ path, text, line }) => {
    const [, , part = '', inner] = path;
    const element = path.at(-1);
    if (path.length === 2) {
      if (term.id) addEntry(terms, term);
      else addEntry(problems, { line, message: 'This record has no id, so it was skipped.' });
      term = newTerm('');
    } else if (part.endsWith('UI')) term.id = compactId(text);
    else if (part.endsWith('Name') && inner === 'String') term.name = text;
    else if (element === 'TreeNumber') placeInTree(term, text);
    else if (element === 'ScopeNote') term.definition ??= text;
    else if (element === 'String' && path.at(-2) === 'Term') term.synonyms.push(text);
    else if (part === 'HeadingMappedToList' && element === 'DescriptorUI') {
      term.parents.push(compactId(text.replace('*', '')));
    }
  });
  return { holds: 'terms', format: 'MeSH XML', terms, problems };
}

export function isMeshAscii(text: string): boolean {
  return /^[ \t]*\*NEWRECORD/m.test(text.slice(0, 1000));
}

/** NLM's `d2025.bin` and `c2025.bin`. */
export function readMeshAscii(text: string): VocabularyFile {
  const records: { line: number; term: Term }[] = [];
  forEachLine(text, (content, line) => {
    if (content === '*NEWRECORD') addEntry(records, { line, term: newTerm('') });
    const [, tag, value = ''] = /^([A-Z_ ]+) = (.*)/.exec(content) ?? [];
    const term = records.at(-1)?.term;
    if (!term) return;
    if (tag === 'UI') term.id = compactId(value);
    else if (tag === 'MH' || tag === 'NM') term.name = value;
    else if (tag === 'MN') placeInTree(term, value);
    else if (tag === 'MS') term.definition = value;
    else if (tag === 'HM') term.parents.push(value.replace(/^\*|\/.*/g, ''));
    else if (tag === 'SY' || tag?.endsWith('ENTRY')) term.synonyms.push(value.split('|')[0]!);
  });
  return {
    holds: 'terms',
    format: 'MeSH ASCII',
    terms: records.map(({ term }) => term).filter(({ id }) => id),
    problems: records
      .filter(({ term }) => !term.id)
      .map(({ line }) => ({ line, message: 'This record has no UI, so it was skipped.' })),
  };
}

/** MeSH flattened into tables: a row for each term, tree number or pharmacological action. */
export function readMeshTable(grid: Grid): VocabularyFile | undefined {
  const id = columnOf(grid, 'descriptorui');
  if (!id) return undefined;
  const name = columnOf(grid, 'descriptorname');
  const synonym = columnOf(grid, 'termname', 'term');
  const tree = columnOf(grid, 'treelocation', 'treenumber');
  const action = columnOf(grid, 'pharmactionui');
  const terms = rowsWith(grid, id, 'id').map((row) => {
    const term = newTerm(compactId(id.of(row)), name?.of(row));
    if (synonym?.of(row)) term.synonyms.push(synonym.of(row));
    if (tree?.of(row)) placeInTree(term, tree.of(row));
    if (action?.of(row)) term.relations.push({ kind: 'role', target: compactId(action.of(row)) });
    return term;
  });
  return { holds: 'terms', format: 'MeSH table', terms, problems: grid.problems };
}
