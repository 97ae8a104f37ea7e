import { UserError } from '../../base/errors';
import { quoted } from '../../base/wording';
import { checkCells, refusalOf } from '../limits';
import { textOf, type Source } from '../source';
import { readSkyTable } from './catalogue';
import { isReadMe, layoutFor, readFixedWidth, readLayouts, readSelfDescribed } from './cds';
import type { Layout } from './cds';
import type { VocabularyFile } from './content';
import { readDelimited } from './delimited';
import type { Grid } from './grid';
import { readList, readTermTable } from './lists';
import { isMeshAscii, readMeshAscii, readMeshTable, readMeshXml } from './mesh';
import { isObo, readObo } from './obo';
import { isTurtle, readRdf } from './rdf';
import { readAliases, readGilda, readLinks, readSssom } from './supplements';
import { readVoTable } from './votable';
import { rootOf } from './xml';

export type NamedFile = VocabularyFile & { name: string };

const ACCEPTED =
  'OBO, SKOS, MeSH, VOTable, a table with a "name" or "cluster" column, ' +
  'a CDS table together with its ReadMe, or a list with one name a line';

/** Tells each file's format by its content. A CDS ReadMe among them describes the others. */
export async function readVocabularyFiles(sources: Source[]): Promise<NamedFile[]> {
  // Text from a web page has no-break spaces, which would make a second name that looks like the first.
  const texts = sources.map((source) => textOf(source).replaceAll('\u00a0', ' '));
  const layouts = texts.filter(isReadMe).flatMap(readLayouts);
  const files: NamedFile[] = [];
  for (const [i, { name }] of sources.entries()) {
    try {
      files.push({ name, ...(await readFile(name, texts[i]!, layouts)) });
    } catch (error) {
      throw refusalOf(name, error);
    }
  }
  return files;
}

async function readFile(name: string, text: string, layouts: Layout[]): Promise<VocabularyFile> {
  if (!text.trim()) throw new UserError(`${name} is empty. Choose ${ACCEPTED}.`);
  const root = rootOf(text);
  if (root === 'RDF') return readRdf(text, 'RDF/XML');
  if (root === 'VOTABLE') return readGrids(name, readVoTable(text));
  if (root === 'DescriptorRecordSet' || root === 'SupplementalRecordSet') return readMeshXml(text);
  if (root) throw unknownFormat(name);
  if (isObo(text)) return readObo(text);
  if (isMeshAscii(text)) return readMeshAscii(text);
  if (isTurtle(text)) return readRdf(text, 'Turtle');
  if (isReadMe(text)) {
    const grid = readSelfDescribed(text);
    return grid ? readGrids(name, [grid]) : { holds: 'layout', format: 'CDS ReadMe', problems: [] };
  }
  const mappings = readGilda(text);
  if (mappings) return mappings;
  const layout = layoutFor(name, layouts);
  const grid = layout ? readFixedWidth(text, layout) : readDelimited(text);
  const file = grid ? readGrids(name, [grid]) : readList(text);
  if (!file) throw unknownFormat(name);
  return file;
}

/** The first table whose columns say what it is. */
function readGrids(name: string, grids: Grid[]): VocabularyFile {
  for (const grid of grids) {
    checkCells(grid.rows.length * grid.columns.length);
    const file =
      readMeshTable(grid) ??
      readSssom(grid) ??
      readAliases(grid) ??
      readLinks(grid) ??
      readSkyTable(grid, name) ??
      readTermTable(grid);
    if (file) return file;
  }
  const headings = (grids[0]?.columns ?? []).slice(0, 8).map(({ name }) => quoted(name));
  throw new UserError(
    `${name} has no column that names its items (it starts with ${headings.join(', ') || 'none'}). ` +
      'Head that column "name" or "cluster".',
  );
}

function unknownFormat(name: string): UserError {
  return new UserError(`${name} is not a vocabulary that Sequitur can read. Choose ${ACCEPTED}.`);
}
