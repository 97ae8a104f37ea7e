import type { Evidence } from './evidence';

/** Two signatures, and the summed weight of the traits that they share. */
export interface Link {
  a: number;
  b: number;
  weight: number;
}

/** A signature is linked to this many earlier bearers of each trait; chains reach the rest. */
const REACH = 24;

/**
 * Returns a function that finds a block's links, strongest first: those that have the weight which
 * both signatures need, and that also `hold`. Those that are `settled` are linked with open ones,
 * but not with each other.
 */
export function linkFinder(
  evidence: Evidence,
  neededBy: (signature: number) => number,
  holds: (a: number, b: number, weight: number) => boolean,
) {
  const { weights } = evidence;
  // The bearers of each trait in the current block, as linked lists of entries.
  const latest = new Int32Array(weights.length).fill(-1);
  const entry = { trait: [] as number[], bearer: [] as number[], previous: [] as number[] };

  return (settled: number[], open: number[]): Link[] => {
    // Bearers go by their place in the block, so that all that is looked up lies close together.
    const block = [...settled, ...open];
    const needed = block.map(neededBy);
    const shared = block.map(() => 0);
    const links: Link[] = [];
    let [entries, current] = [0, 0];
    const met: number[] = [];
    const meet = (trait: number) => {
      const weight = weights[trait]!;
      if (weight === 0) return;
      // Two co-authors can have one trait, which then counts once.
      const last = latest[trait]!;
      if (last >= 0 && entry.bearer[last] === current) return;
      const reach = current < settled.length ? 0 : REACH;
      for (let at = last, n = 0; at >= 0 && n < reach; at = entry.previous[at]!, n++) {
        const bearer = entry.bearer[at]!;
        if (shared[bearer] === 0) met.push(bearer);
        shared[bearer]! += weight;
      }
      entry.trait[entries] = trait;
      entry.bearer[entries] = current;
      entry.previous[entries] = last;
      latest[trait] = entries++;
    };

    for (; current < block.length; current++) {
      const b = block[current]!;
      evidence.forEach(b, meet);
      for (const bearer of met) {
        const [a, weight] = [block[bearer]!, shared[bearer]!];
        shared[bearer] = 0;
        if (weight < needed[current]! || weight < needed[bearer]!) continue;
        if (holds(a, b, weight)) links.push({ a, b, weight });
      }
      met.length = 0;
    }
    for (let at = 0; at < entries; at++) latest[entry.trait[at]!] = -1;
    return links.sort((x, y) => y.weight - x.weight);
  };
}
