import { append, memoize } from '../../base/collections';
import type { ArticleRecord } from '../../formats/record';
import type { LibraryDecisions } from '../decisions';
import { recordId } from '../ids';
import { Partition } from '../partition';
import { candidatePairs } from './candidates';
import { citationOf } from './citation';
import { areRegisteredApart, compare } from './compare';

/** The records of one work, earliest first. */
export interface Work {
  records: number[];
  /** For each record after the first, why it belongs here. */
  reasons: string[];
}

/** Groups records into works, in order of first appearance. */
export function findWorks(
  records: ArticleRecord[],
  differentWorks: LibraryDecisions['differentWorks'],
): Work[] {
  const citation = memoize((index: number) => citationOf(records[index]!));
  const keptApart = separation(differentWorks, (index) => recordId(records[index]!));
  const conflict = (a: number, b: number) =>
    areRegisteredApart(citation(a), citation(b)) || keptApart(a, b);

  const matches = candidatePairs(records)
    .flatMap(([a, b]) => {
      const match = compare(citation(a), citation(b));
      return match ? [{ a, b, ...match }] : [];
    })
    .sort((x, y) => y.certainty - x.certainty);

  // Whole groups are checked, since a record with no identifiers may match two different works.
  const partition = new Partition(records.length);
  const members = new Map<number, number[]>();
  const reasons = new Map<number, string>();
  for (const { a, b, reason } of matches) {
    const [x, y] = [partition.find(a), partition.find(b)];
    if (x === y) continue;
    const [ours, theirs] = [members.get(x) ?? [x], members.get(y) ?? [y]];
    if (ours.some((one) => theirs.some((other) => conflict(one, other)))) continue;
    members.set(partition.join(x, y), ours.concat(theirs));
    reasons.set(Math.max(x, y), reason);
  }

  const works = new Map<number, number[]>();
  records.forEach((_, index) => append(works, partition.find(index), index));
  return [...works.values()].map((group) => ({
    records: group,
    reasons: group.slice(1).map((index) => reasons.get(index)!),
  }));
}

/** Tells whether the user has said that two records are different works. */
function separation(
  decisions: LibraryDecisions['differentWorks'],
  idOf: (index: number) => string,
): (a: number, b: number) => boolean {
  const sides = new Map<string, { decision: number; side: number }[]>();
  decisions.forEach((groups, decision) => {
    groups.forEach((ids, side) => ids.forEach((id) => append(sides, id, { decision, side })));
  });
  const sidesOf = memoize((index: number) => sides.get(idOf(index)) ?? []);
  return (a, b) =>
    sidesOf(a).some((x) => sidesOf(b).some((y) => x.decision === y.decision && x.side !== y.side));
}
