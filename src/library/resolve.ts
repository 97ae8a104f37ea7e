import { digestOf } from '../base/digest';
import type { ArticleRecord } from '../formats/record';
import { slotFinder } from './authors/pins';
import { resolveAuthors } from './authors/resolve';
import type { LibraryDecisions } from './decisions';
import { findWorks, type Work } from './duplicates/works';
import { articlesOf, type Library } from './library';

/** Raise it when the rules for duplicates or authors change, so that stored results are redone. */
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

/**
 * The library of these records. `stored` may cover all of them, the first of them, or none, and is
 * returned as it is if it still holds.
 */
export function resolveLibrary(
  records: ArticleRecord[],
  decisions: LibraryDecisions,
  stored?: Resolution,
): { library: Library; resolution: Resolution } {
  const basis = basisOf(decisions);
  const valid = stored?.basis === basis ? stored : undefined;
  if (valid?.records === records.length) {
    const works = worksOf(valid);
    const library = {
      records,
      works,
      articles: articlesOf(records, works),
      authorship: valid.authorship,
    };
    return { library, resolution: valid };
  }

  const works = findWorks(records, decisions.differentWorks);
  const articles = articlesOf(records, works);
  const findSlot = slotFinder({ records, works, articles });
  const pins = decisions.people.map((person) => person.flatMap((each) => findSlot(each) ?? []));
  const small = records.length < SMALL_LIBRARY;
  const kept = valid && !small && records.length <= GROWTH * valid.afreshAt ? valid : undefined;
  const authorship = resolveAuthors(articles, pins, kept && unchangedIn(works, kept));

  const merged = works.filter((work) => work.records.length > 1);
  const afreshAt = kept?.afreshAt ?? records.length;
  const resolution = { basis, records: records.length, afreshAt, merged, authorship };
  return { library: { records, works, articles, authorship }, resolution };
}

function worksOf({ records, merged }: Resolution): Work[] {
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
    return before[index]?.records.join() === records.join() ? earlier.authorship[index] : undefined;
  });
}
