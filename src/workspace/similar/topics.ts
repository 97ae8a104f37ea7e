import { sampleOf } from '../../articles/sample';
import { findTopics, usualTopicCount, type Topic } from '../../articles/topics/topics';
import { UserError } from '../../base/errors';
import { packLists, partAt } from '../../base/packed';
import { seededRandom } from '../../base/random';
import type { Task } from '../../base/task';
import { summaryOf, type ArticleSummary } from '../articles';
import { cached } from '../cache';
import type { Folder } from '../folder';
import { libraryStamp, readLibrary, unchanging } from '../library-file';
import { textIndexOf } from './text-index';

export interface TopicSummary extends Pick<Topic, 'name' | 'terms'> {
  /** From 1, by size. It holds until the library or the number of topics changes. */
  number: number;
  size: number;
  medianYear?: number;
  /** Where its name goes on the map. */
  x: number;
  y: number;
  /** Its most typical articles. */
  examples: ArticleSummary[];
}

export interface TopicMap {
  topics: TopicSummary[];
  /** An even sample of the articles. `x` and `y` are from 0 to 1; `topic` is a topic's number. */
  points: { id: string; title: string; year?: number; topic: number; x: number; y: number }[];
  /** How many articles share no word with any topic. */
  unplaced: number;
}

/** One of the topics that `listTopics` gave for this `count`. */
export interface TopicChoice {
  number: number;
  count?: number;
}

const MOST_TOPICS = 200;
const EXAMPLES = 3;

export async function listTopics(
  folder: Folder,
  { count, points = 3000 }: { count?: number; points?: number },
  task: Task,
): Promise<TopicMap> {
  const { articles, topics, places } = await unchanging(folder, async (stamp) => {
    const topics = await topicsOf(folder, count, task);
    const places = await cached(folder, 'topic-map', [stamp, count], async () => {
      const { mapTopics } = await import('../../articles/topics/map');
      const members = topics.map(({ articles }) => articles);
      return mapTopics((await textIndexOf(folder, task)).latent.articles, members, task);
    });
    return { topics, places, articles: (await readLibrary(folder)).articles };
  });
  const middleOf = (members: number[], axis: number) =>
    Number(median(members.map((article) => places[2 * article + axis]!))!.toFixed(4));
  const placeOf = (members: number[]) => ({ x: middleOf(members, 0), y: middleOf(members, 1) });
  const placed = packLists(topics.map((topic) => topic.articles));
  return {
    topics: topics.map(({ name, terms, articles: members }, n) => ({
      number: n + 1,
      name,
      terms,
      size: members.length,
      medianYear: median(members.flatMap((article) => articles[article]!.year ?? [])),
      ...placeOf(members),
      examples: members.slice(0, EXAMPLES).map((article) => summaryOf(articles[article]!)),
    })),
    points: sampleOf(placed.values.length, points, seededRandom(1)).map((n) => {
      const article = placed.values[n]!;
      const { id, title, year } = articles[article]!;
      return { id, title, year, topic: partAt(placed.starts, n) + 1, ...placeOf([article]) };
    }),
    unplaced: articles.length - placed.values.length,
  };
}

/** The most typical first. */
export async function articlesInTopic(folder: Folder, choice: TopicChoice, task: Task) {
  const topics = await topicsOf(folder, choice.count, task);
  const topic = topics[choice.number - 1];
  if (topic) return topic.articles;
  throw new UserError(`There is no topic ${choice.number}. The library has ${topics.length}.`);
}

async function topicsOf(folder: Folder, count: number | undefined, task: Task): Promise<Topic[]> {
  if (count !== undefined && !(Number.isInteger(count) && count >= 1 && count <= MOST_TOPICS)) {
    throw new UserError(`Ask for 1 to ${MOST_TOPICS} topics.`);
  }
  return cached(folder, 'topics', [await libraryStamp(folder), count], async () => {
    const index = await textIndexOf(folder, task);
    const titles = (await readLibrary(folder)).articles.map(({ title }) => title);
    return findTopics(index, titles, count ?? usualTopicCount(titles.length), task);
  });
}

function median(values: number[]): number | undefined {
  return new Float64Array(values).sort()[values.length >> 1];
}
