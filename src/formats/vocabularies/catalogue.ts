import { basename } from 'node:path';
import { groupBy } from '../../base/collections';
import type { Row } from '../table';
import type { ClusterFeatures, SkyObject, VocabularyFile } from './content';
import { columnOf, columnsOf, rowsWith, valuesOf, type Grid } from './grid';
import { ALIASES, CLUSTER, MEMBERSHIP, OBJECT, RA, STAR } from './headings';
import { featureReader } from './measurements';
import { numberReader } from './numbers';
import { anglesOf, directionOf } from './sky';

/** The codes of OpenNGC, SIMBAD, and Hunt and Reffert for what is not an open cluster. */
const FOREIGN_TYPE =
  /^(?:g|gcl?|glc|gb|glob.*|gal.*|gpair|gtrpl|ggroup|gi[cgp]|agn|pn|snr|hii|.*neb.*|emn|rfn|drkn|nova|star|\*\*?|\*ass|dup|nonex|other)$/i;
const NAME_SEPARATORS = /[,;|]/;
const LEAST_MEMBERSHIP = 0.5;

/** A catalogue of clusters, or a table of their member stars. */
export function readSkyTable(grid: Grid, fileName: string): VocabularyFile | undefined {
  const featuresOf = featureReader(grid);
  if (!featuresOf) return undefined;
  const { problems } = grid;
  if (listsStars(grid)) {
    const namedByFile = !columnOf(grid, ...OBJECT);
    const objects = readMembers(grid, featuresOf, fileName);
    return {
      holds: 'members',
      format: `Member stars, ${grid.format}`,
      objects,
      namedByFile,
      problems,
    };
  }
  const name = columnOf(grid, ...OBJECT, 'id');
  if (!name) return undefined;
  const aliases = columnsOf(grid, ...ALIASES);
  const type = columnOf(grid, 'type', 'typ', 'otype', 'objecttype', 'objtype');
  const objects = rowsWith(grid, name, 'name').map((row): SkyObject => {
    const names = [name, ...aliases].flatMap((column) => valuesOf(column.of(row), NAME_SEPARATORS));
    const stated = type?.of(row).slice(0, 100) ?? '';
    const foreign = FOREIGN_TYPE.test(stated) && !/cluster.+neb/i.test(stated);
    return { line: row.line, names, foreign, features: featuresOf(row) };
  });
  const ofClusters = columnOf(grid, ...CLUSTER) !== undefined;
  return { holds: 'catalogue', format: `Catalogue, ${grid.format}`, objects, ofClusters, problems };
}

/** Stars have Gaia ids or probabilities of membership, and many of them share a cluster. */
function listsStars(grid: Grid): boolean {
  const star = columnOf(grid, ...STAR);
  const first = grid.rows[0];
  const name = columnOf(grid, ...OBJECT);
  const shared = !name || new Set(grid.rows.map(name.of)).size <= grid.rows.length / 2;
  const hasGaiaId =
    star &&
    first &&
    columnOf(grid, ...RA, 'plx', 'parallax') &&
    /^\d{10,}$|e\+\d+$/i.test(star.of(first));
  return shared && Boolean(hasGaiaId || columnOf(grid, ...MEMBERSHIP));
}

function readMembers(grid: Grid, featuresOf: (row: Row) => ClusterFeatures, fileName: string) {
  const cluster = columnOf(grid, ...CLUSTER, ...OBJECT);
  const membership = columnOf(grid, ...MEMBERSHIP);
  const number = numberReader(grid);
  const members = grid.rows.filter(
    (row) => ((membership && number(membership, row)) ?? 1) >= LEAST_MEMBERSHIP,
  );
  const clusters = groupBy(members, cluster?.of ?? (() => clusterIn(fileName)));
  clusters.delete('');
  return [...clusters].map(([name, rows]): SkyObject => {
    const features = meanOf(rows.map(featuresOf));
    return { line: rows[0]!.line, names: [name], foreign: false, features };
  });
}

/** `Melotte_22_edr3.csv` holds the members of "Melotte 22". */
function clusterIn(fileName: string): string {
  const words = basename(fileName)
    .replace(/\..*/, '')
    .replaceAll('_', ' ')
    .replace(/\b(?:gaia|e?dr\d|members?|stars)\b/gi, '')
    .replace(/^[\s-]+|[\s-]+$/g, '');
  return /^.*?\d+[a-z]?\b/i.exec(words)?.[0] ?? (words || basename(fileName));
}

/** Positions are averaged as directions, so that a cluster may lie across 0h. */
function meanOf(stars: ClusterFeatures[]): ClusterFeatures {
  const mean: ClusterFeatures = {};
  for (const feature of ['parallax', 'pmRa', 'pmDec', 'radialVelocity'] as const) {
    const values = stars.flatMap((star) => star[feature] ?? []);
    if (values.length > 0) mean[feature] = values.reduce((a, b) => a + b) / values.length;
  }
  const directions = stars.flatMap(({ ra, dec }) =>
    ra === undefined || dec === undefined ? [] : [directionOf(ra, dec)],
  );
  if (directions.length > 0) {
    const sum = directions.reduce((a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]]);
    [mean.ra, mean.dec] = anglesOf(sum);
  }
  return mean;
}
