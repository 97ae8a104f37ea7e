import { memoize } from '../base/collections';
import { digestOf } from '../base/digest';
import type { ArticleRecord } from '../formats/record';
import { slotOf } from './authors/pins';
import { resolveAuthors, type Slot } from './authors/resolve';
import { catalogueOf, type Catalogue } from './catalogue';
import type { LibraryDecisions } from './decisions';
import { combine } from './duplicates/combine';
import { findMerges, type Work } from './duplicates/works';
import { sketchOf, type Sketch } from './sketch';

/** Raise it when sketches, or the rules for duplicates or authors, change, to redo stored results. */
const RULES = 1;

/** Below this many records, and past this growth, all authors are worked out afresh. */
const SMALL_LIBRARY = 5000;
const GROWTH = 1.1;

/** Which records are one article and which names one person, in the form that is stored. */
export interface Resolution {
  basis: string;
  /** How many records it covers, and how many there were when it was last made afresh. */
  records: number;
  afreshAt: number;
  /** The works of more than one record. */
  merged: Work[];
  authorship: number[][];
}

/** What a library's articles and authors depend on, besides its records. */
export function basisOf({ differentWorks, people }: LibraryDecisions): string {
  return digestOf([RULES, differentWorks, people]);
}

/** The records of a library, which may have to be read first. */
interface Citations {
  count: number;
  at: (index: number) => ArticleRecord;
}

export interface Resolved {
  resolution: Resolution;
  sketches: Sketch[];
}

export function isCurrent(resolution: Resolution, count: number, decisions: LibraryDecisions) {
  return resolution.records === count && resolution.basis === basisOf(decisions);
}

/** Works out articles and authors. `stored` is the result for the first of the records, if any. */
export function resolveRecords(
  records: Citations,
  decisions: LibraryDecisions,
  stored?: Resolved,
): Resolved {
  const { count } = records;
  const basis = basisOf(decisions);
  const valid = stored?.resolution.basis === basis ? stored : undefined;
  const grewLittle = valid && count >= SMALL_LIBRARY && count <= GROWTH * valid.resolution.afreshAt;
  const kept = grewLittle ? valid.resolution : undefined;

  const sketches = Array.from(
    { length: count },
    (_, index) => valid?.sketches[index] ?? sketchOf(records.at(index)),
  );
  const merged = findMerges(sketches, records.at, decisions.differentWorks, valid?.resolution);
  const works = worksOf({ records: count, merged });
  const articleAt = memoize((work: number) => combine(works[work]!.records.map(records.at)));
  const authorship = resolveAuthors({
    sketches: works.map((work, n) =>
      work.records.length > 1 ? sketchOf(articleAt(n)) : sketches[work.records[0]!]!,
    ),
    authorsOf: (work) => articleAt(work).authors,
    pins: decisions.people.length > 0 ? pinsOf(catalogueOf(works, records.at), decisions) : [],
    earlier: kept && unchangedIn(works, kept),
  });
  const afreshAt = kept?.afreshAt ?? count;
  return { resolution: { basis, records: count, afreshAt, merged, authorship }, sketches };
}

function pinsOf(catalogue: Catalogue, { people }: LibraryDecisions): Slot[][] {
  return people.map((person) => person.flatMap((signature) => slotOf(catalogue, signature) ?? []));
}

/** All works, in order of first appearance. */
export function worksOf({ records, merged }: Pick<Resolution, 'records' | 'merged'>): Work[] {
  const workOf = new Map(merged.flatMap((work) => work.records.map((record) => [record, work])));
  const works: Work[] = [];
  for (let record = 0; record < records; record++) {
    const work = workOf.get(record) ?? { records: [record], reasons: [] };
    if (work.records[0] === record) works.push(work);
  }
  return works;
}

/** For each work, its people in the earlier resolution, if it has the same records as then. */
function unchangedIn(works: Work[], earlier: Resolution): (number[] | undefined)[] {
  const before = worksOf(earlier);
  const place = new Int32Array(earlier.records).fill(-1);
  before.forEach(({ records }, index) => (place[records[0]!] = index));
  return works.map(({ records }) => {
    const index = place[records[0]!] ?? -1;
    return before[index]?.records.length === records.length &&
      before[index].records.every((r, n) => r === records[n])
      ? earlier.authorship[index]
      : undefined;
  });
}
