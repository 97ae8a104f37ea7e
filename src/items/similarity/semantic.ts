import { append } from '../../base/collections';
import { listAt } from '../../base/packed';
import { ancestorLister, sumOverDescendants } from '../hierarchy';
import type { Vocabulary } from '../vocabulary';
import type { Measure } from './shortlist';

/** Each grows with the shared information, and does not grow with that of either term. */
const FORMULAS = {
  resnik: (shared: number) => shared,
  lin: (shared: number, a: number, b: number) => (a + b > 0 ? (2 * shared) / (a + b) : 0),
  jc: (shared: number, a: number, b: number) => 1 / (1 + a + b - 2 * shared),
};

export type Formula = keyof typeof FORMULAS;
export type Sharing = 'mica' | 'dishin';

/**
 * IC(t) = −ln((D(t) + 1) / (max D + 1)). Intrinsic D counts a term's descendants, and extrinsic D
 * sums their annotation counts.
 */
function informationContent(vocabulary: Vocabulary, counts?: ReadonlyMap<number, number>) {
  const sums = counts
    ? sumOverDescendants(vocabulary.parents, (term) => counts.get(term) ?? 0)
    : vocabulary.descendants;
  const most = sums.reduce((a, b) => Math.max(a, b), 0);
  return sums.map((sum) => Math.log((most + 1) / (sum + 1)));
}

/** A term's ancestors, the most informative first, and the number of paths up to each. */
interface Lineage {
  ancestors: number[];
  paths: number[];
}

function lineages({ parents }: Vocabulary, ic: Float64Array): (term: number) => Lineage {
  const ancestorsOf = ancestorLister(parents);
  const paths = new Float64Array(ic.length);
  const known = new Array<Lineage | undefined>(ic.length).fill(undefined);
  const trace = (term: number): Lineage => {
    const ancestors = ancestorsOf(term).reverse();
    for (const ancestor of ancestors) paths[ancestor] = 0;
    paths[term] = 1;
    for (const ancestor of ancestors) {
      for (const parent of listAt(parents, ancestor)) paths[parent]! += paths[ancestor]!;
    }
    ancestors.sort((a, b) => ic[b]! - ic[a]!);
    return { ancestors, paths: ancestors.map((ancestor) => paths[ancestor]!) };
  };
  return (term) => (known[term] ??= trace(term));
}

/** Similarity by the information that two terms of an is-a hierarchy share. */
export function semanticMeasure(
  vocabulary: Vocabulary,
  formula: Formula,
  sharing: Sharing,
  counts?: ReadonlyMap<number, number>,
): Measure {
  const ic = informationContent(vocabulary, counts);
  const lineageOf = lineages(vocabulary, ic);
  const score = FORMULAS[formula];

  // One term is compared with many in a row, so its path counts are spread out for look-up.
  const pathsFromFocus = new Float64Array(ic.length);
  let focus: Lineage = { ancestors: [], paths: [] };
  const differences: number[] = [];

  /**
   * MICA takes the most informative common ancestor. DiShIn groups the common ancestors by the
   * difference in the two terms' path counts, and averages the best of each group (Couto and
   * Silva, Journal of Biomedical Semantics 2011).
   */
  function between(a: number, b: number): number {
    if (focus !== lineageOf(a)) {
      for (const ancestor of focus.ancestors) pathsFromFocus[ancestor] = 0;
      focus = lineageOf(a);
      focus.ancestors.forEach((ancestor, i) => (pathsFromFocus[ancestor] = focus.paths[i]!));
    }
    const { ancestors, paths } = lineageOf(b);
    let sum = 0;
    let groups = 0;
    for (let i = 0; i < ancestors.length; i++) {
      const pathsFromA = pathsFromFocus[ancestors[i]!]!;
      if (pathsFromA === 0) continue;
      const difference = Math.abs(pathsFromA - paths[i]!);
      let group = 0;
      while (group < groups && differences[group] !== difference) group++;
      if (group < groups) continue;
      differences[groups++] = difference;
      sum += ic[ancestors[i]!]!;
      if (sharing === 'mica') break;
    }
    return groups > 0 ? score(sum / groups, ic[a]!, ic[b]!) : 0;
  }

  /** Climbs from a term, and under each ancestor tries only those that could still get in. */
  const searchAmong: Measure['searchAmong'] = (items) => {
    const order = [...items.keys()];
    if (formula !== 'resnik') order.sort((p, q) => ic[items[p]!]! - ic[items[q]!]!);
    const below = new Map<number, number[]>();
    for (const position of order) {
      for (const ancestor of lineageOf(items[position]!).ancestors)
        append(below, ancestor, position);
    }
    const triedFor = new Int32Array(items.length).fill(-1);
    return (position, shortlist) => {
      const a = items[position]!;
      triedFor[position] = position;
      for (const ancestor of lineageOf(a).ancestors) {
        for (const other of below.get(ancestor)!) {
          if (triedFor[other] === position) continue;
          const b = items[other]!;
          const bound = score(ic[ancestor]!, ic[a]!, ic[b]!);
          if (!shortlist.wants(other, bound)) break;
          triedFor[other] = position;
          shortlist.offer(other, between(a, b));
        }
      }
    };
  };

  return { between, searchAmong };
}
