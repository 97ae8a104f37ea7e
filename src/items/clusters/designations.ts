import { keyOf } from '../spelling';
import { GLOBULARS, MIXED_SERIES, SERIES, type Series } from './series';
import { clustersNicknamed, nicknamesOf } from './well-known';

const seriesByKey = new Map(
  SERIES.flatMap((series) =>
    [series.name, ...series.spellings, ...series.abbreviations].map(
      (spelling) => [keyOf(spelling), series] as const,
    ),
  ),
);

export function seriesNamed(text: string): Series | undefined {
  return seriesByKey.get(keyOf(text));
}

/** The series and number of a designation such as `Mel022` or `[FSR2007] 0342`. */
export function parseDesignation(text: string) {
  const [, prefix = '', number, letter = ''] = /^(.*?\D)0*(\d+)\s?([a-z])?$/i.exec(text) ?? [];
  const series = seriesNamed(prefix);
  return series && { series, number: Number(number), letter: letter.toUpperCase() };
}

/**
 * One spelling for each name of a cluster, whichever catalogue or article it comes from: `NGC_0752`
 * is "NGC 752", `Cl VDBH 99` is "BH 99", and both M45 and the Pleiades are "Melotte 22".
 */
export function canonicalName(text: string): string {
  const plain = text
    .replace(/[\s\p{Cc}_~]+/gu, ' ')
    .trim()
    .replace(/^(?:NAME )?(?:Cl (?=\p{L}))?/u, '');
  const parsed = parseDesignation(plain) ?? parseDesignation(plain.replace(/^\[\w+\] /, ''));
  const name = parsed
    ? `${parsed.series.name} ${parsed.number}${parsed.letter}`
    : plain.replace(/^ESO ?0*(\d+)[ -]+(?:SC ?)?0*(\d+)$/i, 'ESO $1-$2');
  const nicknamed = clustersNicknamed(name);
  return nicknamed.length === 1 ? nicknamed[0]! : name;
}

export function isWellKnown(id: string): boolean {
  return nicknamesOf(id).length > 0;
}

/** Whether a canonical name is an open cluster's on the face of it, with no catalogue to ask. */
export function isOpenCluster(id: string): boolean {
  if (isWellKnown(id)) return true;
  const parsed = parseDesignation(id);
  if (!parsed || GLOBULARS.has(id) || MIXED_SERIES.has(parsed.series.name)) return false;
  return parsed.number >= 1 && parsed.number <= parsed.series.last;
}
