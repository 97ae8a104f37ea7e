import { groupBy } from '../../base/collections';
import type { Task } from '../../base/task';
import type { People, Person } from '../../library/authors/people';
import { fold } from '../../library/fold';
import { summaryOf, type ArticleSummary } from '../articles';
import { findMe } from '../authors';
import type { Folder } from '../folder';
import { readLibrary } from '../library-file';
import { commonest, commonestItems, itemFinder, type ItemLink } from './holdings';

/** `first` marks the article in which the author took an item up. */
export type Step = ArticleSummary & { items: (ItemLink & { first: boolean })[] };

export interface AuthorPage extends Person {
  isMe: boolean;
  /** Their sequence, newest year first. */
  timeline: { year?: number; steps: Step[] }[];
  items: (ItemLink & { articles: number })[];
  coauthors: { id: string; name: string; articles: number }[];
  /** Others of this family name and initial, who may be the same person. */
  namesakes: Person[];
}

const LISTED = 10;

export async function authorPage(
  folder: Folder,
  { author }: { author: string },
  task: Task,
): Promise<AuthorPage> {
  const { articles, people } = await readLibrary(folder);
  const person = people.find(author);
  const described = people.describe(person);
  const own = people.articlesOf(person);
  const itemsOf = await itemFinder(folder, task);
  const seen = new Set<string>();
  const steps = own.map((article): Step => {
    const items = itemsOf(article).map((item) => {
      return { ...item, first: seen.size < seen.add(item.id).size };
    });
    return { ...summaryOf(articles[article]!), items };
  });
  const years = groupBy(steps.reverse(), ({ year }) => year);
  const others = own
    .flatMap((article) => people.authorsOf(article))
    .filter((other) => other !== person);
  return {
    ...described,
    isMe: (await findMe(folder))?.id === described.id,
    timeline: Array.from(years, ([year, within]) => ({ year, steps: within })),
    items: commonestItems(own.flatMap(itemsOf), LISTED),
    coauthors: commonest(others, LISTED).map(([other, n]) => {
      return { id: people.idOf(other), name: people.nameOf(other), articles: n };
    }),
    namesakes: namesakesOf(people, person).map((other) => people.describe(other)),
  };
}

function namesakesOf(people: People, person: number): number[] {
  const shortName = (who: number) => fold(people.nameOf(who)).replace(/(, .).*/, '$1');
  const own = shortName(person);
  return people
    .search(own)
    .filter((other) => other !== person && shortName(other) === own)
    .slice(0, LISTED / 2);
}
