import { addEntry } from '../limits';
import { forEachLine } from '../lines';
import { newTerm, type Term, type VocabularyFile } from './content';
import { columnAt, columnOf, columnsOf, headingKey, rowsWith, valuesOf, type Grid } from './grid';
import { ALIASES, ID, KNOWN, NAME, OBJECT, SMILES } from './headings';
import { compactId } from './ids';
import { isNumeric, numberReader } from './numbers';

/** An item a row: its name, and any of id, synonyms, parents, SMILES and numeric features. */
export function readTermTable(grid: Grid): VocabularyFile | undefined {
  const name = columnOf(grid, ...NAME, ...OBJECT);
  if (!name) return undefined;
  const id = columnOf(grid, ...ID);
  const synonyms = columnsOf(grid, ...ALIASES);
  const parents = columnOf(grid, 'parent', 'parents', 'isa', 'broader');
  const definition = columnOf(grid, 'definition', 'description');
  const smiles = columnOf(grid, ...SMILES);
  const number = numberReader(grid);
  const features = grid.columns
    .map((_, index) => columnAt(grid, index))
    .filter((column) => column.name && column.name !== parents?.name)
    .filter((column) => !KNOWN.has(headingKey(column.name)))
    .filter((column) => isNumeric(grid, column));

  const terms = rowsWith(grid, name, 'name').map((row) => {
    const term = newTerm(compactId(id?.of(row) || name.of(row)), name.of(row));
    term.synonyms = synonyms.flatMap((column) => valuesOf(column.of(row)));
    term.parents = valuesOf(parents?.of(row)).map(compactId);
    term.definition = definition?.of(row);
    term.smiles = smiles?.of(row);
    term.features = Object.fromEntries(features.map((c) => [c.name, number(c, row)]));
    return term;
  });
  return { holds: 'terms', format: `Items, ${grid.format}`, terms, problems: grid.problems };
}

const LONGEST_NAME = 300;

/** A name a line, with any synonyms after it behind tabs or bars. */
export function readList(text: string): VocabularyFile | undefined {
  const terms: Term[] = [];
  let lines = 0;
  forEachLine(text, (content) => {
    if (content.startsWith('#')) return;
    lines++;
    const plain = content.replace(/^[-*•]\s+|(?<![,;])[,;]+$/g, '').replace(/^"(.*)"$/, '$1');
    const [name, ...synonyms] = valuesOf(plain, /[\t|]/);
    if (name && [name, ...synonyms].every(isName)) {
      addEntry(terms, { ...newTerm(name, name), synonyms });
    }
  });
  if (terms.length === 0 || terms.length < lines) return undefined;
  return { holds: 'terms', format: 'List of names', terms, problems: [] };
}

/** Tells a name from prose, markup, a literature export, and a row of numbers. */
function isName(text: string): boolean {
  return (
    text.length <= LONGEST_NAME &&
    /\p{L}/u.test(text) &&
    text.split(' ').length <= 12 &&
    !/[\0\ufffd]|\S {3,}\S|^[<{@%]|^[A-Z][A-Z\d ]{3}- |(?:^|,)[-\d.]+,[-\d.]+,(?![\d,']*-)|\D,[\d.]+$/.test(
      text,
    )
  );
}
