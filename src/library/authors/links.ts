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
 * Returns a function that finds the links which hold within a block, strongest first. Signatures
 * that are `settled` are linked with open ones, but not with each other.
 */
export function linkFinder(
  evidence: Evidence,
  signatureCount: number,
  holds: (a: number, b: number, weight: number) => boolean,
) {
  const { weights } = evidence;
  // The bearers of each trait in the current block, as linked lists of entries.
  const latest = new Int32Array(weights.length).fill(-1);
  const entry = { trait: [] as number[], bearer: [] as number[], previous: [] as number[] };
  const shared = new Float64Array(signatureCount);

  return (settled: number[], open: number[]): Link[] => {
    const links: Link[] = [];
    let [entries, current, reach] = [0, 0, 0];
    const met: number[] = [];
    const meet = (trait: number) => {
      // Two co-authors can have one trait, which then counts once.
      const last = latest[trait]!;
      if (weights[trait] === 0 || (last >= 0 && entry.bearer[last] === current)) return;
      for (let at = last, n = 0; at >= 0 && n < reach; at = entry.previous[at]!, n++) {
        const bearer = entry.bearer[at]!;
        if (shared[bearer] === 0) met.push(bearer);
        shared[bearer]! += weights[trait]!;
      }
      entry.trait[entries] = trait;
      entry.bearer[entries] = current;
      entry.previous[entries] = last;
      latest[trait] = entries++;
    };

    for (current of settled) evidence.forEach(current, meet);
    reach = REACH;
    for (current of open) {
      evidence.forEach(current, meet);
      for (const a of met.splice(0)) {
        if (holds(a, current, shared[a]!)) links.push({ a, b: current, weight: shared[a]! });
        shared[a] = 0;
      }
    }
    for (let at = 0; at < entries; at++) latest[entry.trait[at]!] = -1;
    return links.sort((x, y) => y.weight - x.weight);
  };
}
