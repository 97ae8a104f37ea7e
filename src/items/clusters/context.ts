import type { Span } from '../labels';

/** The words around a name, as far as they tell what it is the name of. */
export interface Context {
  /** It is called a cluster, just before or after it. */
  calledCluster: boolean;
  calledOpenCluster: boolean;
  /** Clusters are spoken of within a sentence or so. */
  nearClusters: boolean;
  /** It is a star's name or type: "sigma Ori E", "the triple star sigma Ori", "M7 V". */
  star: boolean;
  /** It names something else that is called after the cluster, or that only lies in it. */
  namesake: boolean;
}

const CLUSTER_BEFORE = /\bclusters?[\s,:(]*(?:of |in )?[\s$\\]*$/i;
const CLUSTER_AFTER = /^[\s$})]*(?:(?:open|star|stellar|young|galactic|embedded) )*clusters?\b/i;
const OPEN_CLUSTER_BEFORE = /\b(?:open|galactic) (?:star |stellar )?clusters?[\s,:(]*$/i;
const STAR_BEFORE = /\b(?:star|supergiant|binary|multiple|system|towards?)[\s$\\]*$/i;
const STAR_AFTER =
  /^[\s$~-]*(?:(?:[A-E]{1,2}|I{1,3}|I?V)\b(?!-)|(?:triple|binary|multiple|system|dwarfs?)\b)/;
const NAMESAKE_BEFORE = /(?<!open (?:and|or) )\b(?:globular cluster|galaxy)[\s,]*$/i;
const NAMESAKE_AFTER = [
  /^(?:(?:-| and )\w+)?[\s$}-]*(?:super-?cluster|supercomputer|stream|over-?densit|(?:moving|kinematic) group)/i,
  /^[\s$}-]*(?:(?:dwarf )?(?:spheroidal|galaxy)|dSph|index|indices|coefficient|statistic)/i,
  /^[\s$}~-]*(?:(?:IRA?S|[CS]?MM|VLA) ?\d|I\b|SWex)|^-[A-Z]\b/,
];

/** `listStart` is where the list begins that the name is a part of. */
export function contextOf(text: string, { start, end }: Span, listStart = start): Context {
  const before = text.slice(Math.max(0, listStart - 40), listStart);
  const after = text.slice(end, end + 40);
  return {
    calledCluster: CLUSTER_BEFORE.test(before) || CLUSTER_AFTER.test(after),
    calledOpenCluster: OPEN_CLUSTER_BEFORE.test(before),
    nearClusters: /cluster/i.test(text.slice(Math.max(0, start - 120), end + 120)),
    star: (STAR_BEFORE.test(before) && !CLUSTER_AFTER.test(after)) || STAR_AFTER.test(after),
    namesake:
      (listStart === start && NAMESAKE_BEFORE.test(before)) ||
      NAMESAKE_AFTER.some((pattern) => pattern.test(after)),
  };
}
