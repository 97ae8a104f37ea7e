import type { Row } from '../table';
import type { ClusterFeature, ClusterFeatures } from './content';
import { columnOf, type Column, type Grid } from './grid';
import { numberReader } from './numbers';
import { positionReader } from './positions';

type Conversion = (value: number) => number;

const HEADINGS: [ClusterFeature, string][] = [
  ['distance', 'dist distpc distance dist50 distkpc dsun d'],
  ['parallax', 'plx parallax'],
  ['pmRa', 'pmra pmracosdec pmracosde'],
  ['pmDec', 'pmde pmdec'],
  ['radialVelocity', 'rv radialvelocity radvel vrad mrv rvdr2 dr2radialvelocity'],
  ['logAge', 'logage logage50 logt log10age agenn age agemyr agegyr'],
  ['metallicity', 'feh metallicity mh'],
];

/** Reads a row's position and physical values, in the units of `ClusterFeatures`. */
export function featureReader(grid: Grid): ((row: Row) => ClusterFeatures) | undefined {
  const number = numberReader(grid);
  const position = positionReader(grid, number);
  const columns = HEADINGS.flatMap(([feature, keys]) => {
    const column = columnOf(grid, ...keys.split(' '));
    return column ? [{ feature, column }] : [];
  });
  // A lone "age" or "d" could be anything.
  if (!position && columns.length < 2 && !columnOf(grid, 'cluster')) return undefined;
  const quantities = columns.map(({ feature, column }) => {
    const values = new Map(grid.rows.map((row) => [row, number(column, row)]));
    const sorted = Float64Array.from([...values.values()].filter((v) => v !== undefined)).sort();
    return { feature, values, convert: conversionOf(feature, column, sorted, grid) };
  });
  return (row) => {
    const features: ClusterFeatures = { ...position?.(row) };
    for (const { feature, values, convert } of quantities) {
      const value = convert(values.get(row) ?? NaN);
      if (Number.isFinite(value)) features[feature] = value;
    }
    return features;
  };
}

/** Takes the unit that the file states, or else the only one that makes the values plausible. */
function conversionOf(
  feature: ClusterFeature,
  column: Column,
  sorted: Float64Array,
  grid: Grid,
): Conversion {
  const stated = `${column.name} ${column.unit}`;
  const positive = sorted.filter((value) => value > 0);
  const quantile = (share: number) => positive[Math.round(share * (positive.length - 1))] ?? 0;
  if (feature === 'distance') {
    // The nearest open cluster is 47 pc away, and the farthest about 20 kpc.
    const unit = /kpc/i.test(stated) || (!/pc/i.test(stated) && quantile(0.5) < 30) ? 1000 : 1;
    return (value) => (value > 0 ? value * unit : NaN);
  }
  if (feature !== 'logAge') return (value) => value;

  const years = (unit: number) => (value: number) => Math.log10(value * unit);
  const logarithm = (value: number) => (value > 0 ? value : NaN);
  if (/log|\[[MG]?yr\]$/i.test(column.unit) || /log/i.test(column.name)) {
    const offset = /Myr/i.test(stated) ? 6 : /Gyr/i.test(stated) ? 9 : 0;
    return offset ? (value) => value + offset : logarithm;
  }
  if (/Myr/i.test(stated)) return years(1e6);
  if (/Gyr/i.test(stated)) return years(1e9);
  if (quantile(0.02) >= 5 && quantile(0.98) <= 10.5) return logarithm;
  if (quantile(0.5) > 1e5) return years(1);
  if (quantile(1) > 14) return years(1e6);
  if (positive.length > 0) {
    grid.problems.push({
      line: grid.rows[0]!.line,
      message: `The ages could be in Myr or in Gyr, so they were left out. Head the column "${column.name} [Myr]" or "${column.name} [Gyr]".`,
    });
  }
  return () => NaN;
}
