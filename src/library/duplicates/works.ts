import { append, memoize } from '../../base/collections';
import type { ArticleRecord } from '../../formats/record';
import type { LibraryDecisions } from '../decisions';
import { recordId } from '../ids';
import { Partition } from '../partition';
import type { Sketch } from '../sketch';
import { candidatePairs } from './candidates';
import { citationOf } from './citation';
import { areRegisteredApart, compare } from './compare';

/** The records of one work, earliest first. */
export interface Work {
  records: number[];
  /** For each record after the first, why it belongs here. */
  reasons: string[];
}

/** The works that have several records. `earlier` is the result for the first of the records. */
export function findMerges(
  sketches: Sketch[],
  recordAt: (index: number) => ArticleRecord,
  differentWorks: LibraryDecisions['differentWorks'],
  earlier = { records: 0, merged: [] as Work[] },
): Work[] {
  const citation = memoize((index: number) => citationOf(recordAt(index)));
  const keptApart = separation(differentWorks, (index) => recordId(recordAt(index)));
  const conflict = (a: number, b: number) =>
    areRegisteredApart(citation(a), citation(b)) || keptApart(a, b);

  const pairs = candidatePairs(sketches);
  const isAffected = reachableFromNew(pairs, sketches.length, earlier.records);
  const matches = pairs
    .filter(([a]) => isAffected(a))
    .flatMap(([a, b]) => {
      const match = compare(citation(a), citation(b));
      return match ? [{ a, b, ...match }] : [];
    })
    .sort((x, y) => y.certainty - x.certainty || x.a - y.a);

  // Whole groups are checked, since a record with no identifiers may match two different works.
  const partition = new Partition(sketches.length);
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

  const works = [...members]
    .filter(([first]) => partition.find(first) === first)
    .map(([, group]) => group.sort((x, y) => x - y))
    .map((records) => ({ records, reasons: records.slice(1).map((index) => reasons.get(index)!) }));
  return [...earlier.merged.filter(({ records }) => !isAffected(records[0]!)), ...works];
}

/** Only records that a chain of candidate pairs ties to a new one can change their work. */
function reachableFromNew(pairs: [number, number][], count: number, firstNew: number) {
  const chains = new Partition(count + 1);
  for (const [a, b] of pairs) chains.join(a, b);
  for (let index = firstNew; index < count; index++) chains.join(index, count);
  return (index: number) => chains.find(index) === chains.find(count);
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
