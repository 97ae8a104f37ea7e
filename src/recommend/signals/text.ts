import { columnsOf, dotRow, heightOf, type Sparse } from '../../articles/sparse';
import { increment, memoize, topIndexes } from '../../base/collections';
import { compact } from '../../library/fold';
import { activityOf, dampers, spread } from './activity';
import { inverseLengths, readingOf } from './reading';
import type { Signal } from './signal';

/** A reason speaks of this many nearest articles or authors, or of a tenth of all if that is fewer. */
const [NEAR_ARTICLES, NEAR_AUTHORS] = [100, 50];
/** An item has up to this many typical words, each in at least this many of its articles. */
const TYPICAL = { words: 40, articles: 3, share: 0.05 };
const SHOWN_WORDS = 4;
/** A word of four articles in five tells nothing. */
const LEAST_IDF = Math.log(5 / 4);

/** Each article of others votes for its items, with its cosine to the history squared. */
export const text: Signal = (dataset) => {
  const reading = readingOf(dataset);
  if (!reading) return undefined;
  const { articleItems } = activityOf(dataset);
  return (history) => {
    const votes = reading.profileOf(history).cosines.map((cosine) => cosine * cosine);
    for (const own of history.articles) if (own >= 0) votes[own] = 0;
    const nearest = nearestHolders(votes, NEAR_ARTICLES, articleItems);
    const causeOf = (item: number) => {
      const { holders: articles, of } = nearest(item);
      return articles.length > 0 ? { kind: 'text' as const, articles, of } : undefined;
    };
    return { scores: spread(votes, articleItems), causeOf };
  };
};

/** Each other author votes for their items, with the cosine of their work to the history cubed. */
export const peers: Signal = (dataset) => {
  const reading = readingOf(dataset);
  if (!reading) return undefined;
  const { userArticles, userItems } = activityOf(dataset);
  const cubesOf = cubedCosines(userArticles, reading.vectors);
  const ofUsers = dampers(userItems, 0.5);
  return (history) => {
    const votes = cubesOf(reading.profileOf(history).cosines);
    for (const user of history.users) votes[user] = 0;
    const nearest = nearestHolders(votes, NEAR_AUTHORS, userItems);
    const causeOf = (item: number) => {
      const { holders: users, of } = nearest(item);
      return users.length > 0 ? { kind: 'peers' as const, users, of } : undefined;
    };
    return { scores: spread(votes, userItems, ofUsers), causeOf };
  };
};

/** The cosine of all that was written about an item to the history, cubed. It ignores popularity. */
export const topic: Signal = (dataset) => {
  const reading = readingOf(dataset);
  if (!reading) return undefined;
  const { itemArticles } = activityOf(dataset);
  const cubesOf = cubedCosines(itemArticles, reading.vectors);
  const typicalOf = memoize((item: number) => {
    const articles = columnsOf(itemArticles, item);
    const counts = new Map<number, number>();
    for (const article of articles) {
      for (const term of columnsOf(reading.vectors, article)) increment(counts, term);
    }
    const name = compact(dataset.itemNames[item]!);
    const least = Math.max(TYPICAL.articles, TYPICAL.share * articles.length);
    return (
      [...counts]
        .filter(([term]) => reading.idf[term]! > LEAST_IDF)
        .filter(([term, count]) => count >= least && !name.includes(compact(reading.labels[term]!)))
        // Rare words tell a reader more than they weigh in a cosine.
        .map(([term, count]) => ({ term, weight: count * reading.idf[term]! ** 2 }))
        .sort((a, b) => b.weight - a.weight)
        .slice(0, TYPICAL.words)
    );
  });
  return (history) => {
    const profile = reading.profileOf(history);
    const causeOf = (item: number) => {
      const typical = typicalOf(item);
      const shared = typical.map(({ term, weight }) => weight * (profile.words.get(term) ?? 0));
      const words = topIndexes(shared, SHOWN_WORDS, (n) => shared[n]! > 0).map(
        (n) => reading.labels[typical[n]!.term]!,
      );
      return words.length > 2 ? { kind: 'words' as const, words } : undefined;
    };
    return { scores: cubesOf(profile.cosines), causeOf };
  };
};

/** From a profile's cosines to the articles, its cosine to each group of them. */
function cubedCosines(groups: Sparse, vectors: Sparse): (cosines: Float32Array) => Float32Array {
  const scales = inverseLengths(groups, vectors);
  return (cosines) => {
    const cubes = new Float32Array(heightOf(groups));
    for (let group = 0; group < cubes.length; group++) {
      const cosine = dotRow(cosines, groups, group) * scales[group]!;
      cubes[group] = cosine * cosine * cosine;
    }
    return cubes;
  };
}

/** Which of the voters with the most weight have an item. They are found at the first question. */
function nearestHolders(votes: Float32Array, most: number, items: Sparse) {
  let nearest: number[] | undefined;
  return (item: number) => {
    nearest ??= topIndexes(
      votes,
      Math.min(most, Math.ceil(votes.length / 10)),
      (n) => votes[n]! > 0,
    );
    return {
      holders: nearest.filter((n) => columnsOf(items, n).includes(item)),
      of: nearest.length,
    };
  };
}
