import { placesIn, topIndexes } from '../../base/collections';
import { pick, type Random, shuffle } from '../../base/random';
import { type Dataset, sequenceOf, usersPerItem } from '../../datasets/dataset';
import {
  compacted,
  type Split,
  splitAtYear,
  splitLastArticles,
  splitLastRows,
} from '../../datasets/split';

/** A user's past, and what they then took up. */
export interface Case {
  user: number;
  wanted: Set<number>;
  /** What it is ranked among, in an order that breaks ties. By default, all that is new to them. */
  candidates?: number[];
}

/** Rows to learn from, and questions about the rows that were held out. */
export interface Trial {
  past: Dataset;
  cases: Case[];
  /** 1 for each item that is ranked. */
  ranked: Uint8Array;
}

export type Protocol = (dataset: Dataset, random: Random) => Trial | undefined;

/** The newest years are held out until they have this share of the rows. */
const HELD_OUT = 0.05;
const NEGATIVES = 100;
const POPULAR = 50;

/** The first year to hold out, unless that would leave less than half of the rows. */
export function cutOffYear({ year }: Dataset): number | undefined {
  const years = year.toSorted();
  const cut = years[Math.floor(years.length * (1 - HELD_OUT))] ?? 0;
  return cut > years[years.length >> 1]! ? cut : undefined;
}

/** A protocol of last rows asks for the very next row instead, so there every row's place counts. */
export function foretellsYears(dataset: Dataset, validation: string | Protocol): boolean {
  return typeof validation === 'string' && cutOffYear(dataset) !== undefined;
}

/** Everything from one year on is held out, for all users at once. */
export function nextYear(dataset: Dataset, year = cutOffYear(dataset)): Trial | undefined {
  return year === undefined ? undefined : amongNewItems(splitAtYear(dataset, year));
}

/** Each user's last row, where its item is new to them, against the whole catalogue. */
export function leaveOneOut(dataset: Dataset): Trial {
  return amongNewItems(splitLastRows(dataset));
}

/** Each user's last row, against 100 items drawn by popularity from outside their history. */
export function paperProtocol(dataset: Dataset, random: Random): Trial {
  const { past, future } = splitLastRows(dataset);
  const cases = [...past.users.keys()].flatMap((user): Case[] => {
    const [target] = sequenceOf(future, user);
    if (target === undefined) return [];
    const own = new Set(sequenceOf(dataset, user));
    const drawn = new Set<number>();
    const count = Math.min(NEGATIVES, dataset.items.length - own.size);
    // Drawing evenly after many tries ends the search where popular items do not suffice.
    for (let tries = 0; drawn.size < count; tries++) {
      const item =
        tries < 50 * NEGATIVES
          ? pick(past.item, random)
          : Math.floor(random() * dataset.items.length);
      if (!own.has(item)) drawn.add(item);
    }
    return [{ user, wanted: new Set([target]), candidates: shuffle([target, ...drawn], random) }];
  });
  return { past, cases, ranked: new Uint8Array(dataset.items.length).fill(1) };
}

/**
 * What a model validates on: the newest years, or else some of the last articles, or else each user's
 * last row. A last row alone would be given away by the rest of its article.
 */
export function newestRows(dataset: Dataset): Trial {
  const fallback = dataset.articles.length > 0 ? splitLastArticles : splitLastRows;
  return nextYear(dataset) ?? amongNewItems(fallback(dataset));
}

/** What a transformer's training stops on by default. */
export function usualValidation(dataset: Dataset): Trial {
  const trial = newestRows(dataset);
  return cutOffYear(dataset) === undefined ? trial : withoutPopular(trial);
}

/**
 * The same, without the 50 most popular items, or the tenth if that is fewer. A model scores well on
 * those before it has learned anything about anyone.
 */
export function withoutPopular({ past, cases, ranked: all }: Trial): Trial {
  const ranked = all.slice();
  const users = usersPerItem(past);
  const studied = users.reduce((sum, count) => sum + Number(count > 0), 0);
  for (const item of topIndexes(users, Math.min(POPULAR, Math.floor(studied / 10))))
    ranked[item] = 0;
  const isRanked = (item: number) => ranked[item] === 1;
  const rest = cases.flatMap(({ user, wanted, candidates }) => {
    const left = new Set([...wanted].filter(isRanked));
    return left.size > 0 ? { user, wanted: left, candidates: candidates?.filter(isRanked) } : [];
  });
  return { past, cases: rest, ranked };
}

/** The same, with tables made anew from the past, so that not even an index depends on the future. */
export function renumbered({ past: whole, cases }: Trial): Trial {
  const past = compacted(whole);
  const [users, items] = [placesIn(past.users), placesIn(past.items)];
  return {
    past,
    cases: cases.map(({ user, wanted }) => ({
      user: users.get(whole.users[user]!)!,
      wanted: new Set([...wanted].map((item) => items.get(whole.items[item]!)!)),
    })),
    ranked: new Uint8Array(past.items.length).fill(1),
  };
}

/** Ranks the items that are known in the past. */
function amongNewItems({ past, future }: Split): Trial {
  const ranked = Uint8Array.from(usersPerItem(past), (count) => Number(count > 0));
  const cases = [...past.users.keys()].flatMap((user) => {
    const sequence = sequenceOf(past, user);
    const taken = sequenceOf(future, user).filter((i) => ranked[i] === 1 && !sequence.includes(i));
    return sequence.length > 0 && taken.length > 0 ? { user, wanted: new Set(taken) } : [];
  });
  return { past, cases, ranked };
}
