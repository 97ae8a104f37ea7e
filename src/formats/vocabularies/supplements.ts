import { wholeNumber } from '../articles/cells';
import { identifierOf } from '../articles/identifiers';
import { readTable } from '../table';
import type { Equivalence, Link, VocabularyFile } from './content';
import { columnOf, columnsOf, valuesOf, type Grid } from './grid';
import { ALIASES, ARTICLE, ID, ITEM, MESH, NAME, OBJECT, RA, SMILES } from './headings';
import { compactId, isTermId } from './ids';

/** Rows of an item and an article, such as SIMBAD's object tags or ChEBI's references. */
export function readLinks(grid: Grid): VocabularyFile | undefined {
  const item = columnOf(grid, ...ITEM, ...ID);
  const articles = columnsOf(grid, ...ARTICLE);
  if (!item || articles.length === 0) return undefined;
  // A catalogue may cite a source for each of its items.
  const oneRowEach = new Set(grid.rows.map(item.of)).size > 0.9 * grid.rows.length;
  if (oneRowEach && columnOf(grid, ...RA, ...SMILES, ...ALIASES, 'rah', 'glon')) return undefined;
  const links: Link[] = [];
  for (const row of grid.rows) {
    const cells = articles.map((column) => column.of(row)).filter(Boolean);
    const ids = cells.flatMap((cell) => identifierOf(wholeNumber(cell)) ?? []);
    if (ids.length === 0 || !item.of(row)) {
      const message = 'This row needs an item and a PMID, DOI, bibcode or arXiv id.';
      grid.problems.push({ line: row.line, message });
    } else {
      links.push(...ids.map((article) => ({ line: row.line, item: item.of(row), article })));
    }
  }
  return { holds: 'links', format: `Links, ${grid.format}`, links, problems: grid.problems };
}

/** The Simple Standard for Sharing Ontological Mappings. Only exact matches name the same item. */
export function readSssom(grid: Grid): VocabularyFile | undefined {
  const ids = columnsOf(grid, 'subjectid', 'objectid');
  if (ids.length < 2) return undefined;
  const labels = columnsOf(grid, 'subjectlabel', 'objectlabel');
  const predicate = columnOf(grid, 'predicateid');
  const negation = columnOf(grid, 'predicatemodifier');
  const rows = grid.rows
    .filter((row) => !predicate || /exactMatch|equivalentClass|sameAs/.test(predicate.of(row)))
    .filter((row) => !negation?.of(row))
    .map((row) => ({
      line: row.line,
      ids: ids.map((column) => compactId(column.of(row))),
      names: labels.map((column) => column.of(row)).filter(Boolean),
    }));
  return { holds: 'mappings', format: 'SSSOM mappings', rows, problems: grid.problems };
}

/** Gilda's mappings have no header: scheme, id and name, and then the same for the other side. */
export function readGilda(text: string): VocabularyFile | undefined {
  if (!/^"?MESH"?[\t,;] ?"?[CD]\d{6}/m.test(text.slice(0, 1000))) return undefined;
  const table = readTable(text, (cells) => cells[0] === 'MESH' && cells.length >= 6);
  if (!table) return undefined;
  const { problems } = table;
  const rows = [{ line: table.line, cells: table.header }, ...table.rows].flatMap(
    ({ line, cells }) => {
      const [, meshId = '', meshName = '', scheme = '', id = '', name = ''] = cells;
      if (!meshId || !id) {
        problems.push({ line, message: 'This row lacks one of its two ids, so it was skipped.' });
        return [];
      }
      const ids = [compactId(meshId), isTermId(id) ? id : `${scheme}:${id}`];
      return { line, ids, names: [meshName, name].filter(Boolean) };
    },
  );
  return { holds: 'mappings', format: 'Gilda mappings', rows, problems };
}

/** A table of nothing but names and ids, in which a row says that they are all one item's. */
export function readAliases(grid: Grid): VocabularyFile | undefined {
  const keys = [...new Set([...ID, ...OBJECT, ...NAME, ...ALIASES, ...MESH])];
  const columns = columnsOf(grid, ...keys);
  // The Unified Cluster Catalogue repeats its names, squeezed into file names, under "fnames".
  const width = grid.columns.filter(({ name }) => name && name !== 'fnames').length;
  if (columns.length < width || grid.columns.length < 2) return undefined;
  const isList = columnOf(grid, ...ID) && columnOf(grid, ...NAME);
  if (isList) return undefined;
  const separators = columnOf(grid, 'cluster', 'allnames') ? /[,;|]/ : undefined;
  const rows = grid.rows.map((row): Equivalence => {
    const values = columns.flatMap((column) => valuesOf(column.of(row), separators));
    return {
      line: row.line,
      ids: values.filter(isTermId).map(compactId),
      names: values.filter((value) => !isTermId(value)),
    };
  });
  return { holds: 'aliases', format: `Aliases, ${grid.format}`, rows, problems: grid.problems };
}
