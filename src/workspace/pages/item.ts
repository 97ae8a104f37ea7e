import { topIndexes } from '../../base/collections';
import type { Task } from '../../base/task';
import { itemAt, type Item } from '../../items/lookup';
import { sentenceOf } from '../../items/mentions/mention';
import { createMeasure, defaultMeasure } from '../../items/similarity/measures';
import type { Tagger } from '../../items/tagger';
import type { Entry } from '../../library/catalogue';
import type { Article } from '../../library/library';
import { summaryOf } from '../articles';
import type { Folder } from '../folder';
import { readContents } from '../library-file';
import { taggerOf, type Quotation } from '../mentions';
import { vocabularyStamp, type OpenVocabulary } from '../vocabularies';
import { cardOf, findItem, type ItemCard, type ItemRequest } from './card';
import { articlesByItem, commonest, commonestItems, countByYear, itemFinder } from './holdings';
import type { ItemLink, YearCount } from './holdings';

export interface ItemPage extends ItemCard {
  articles: number;
  years: YearCount[];
  /** Who works on it most. */
  authors: { id: string; name: string; articles: number }[];
  /** The items that its articles name most often. */
  companions: (ItemLink & { articles: number })[];
  /** The library's items that are most like it: in the ontology, or in place and age. */
  neighbours: ItemLink[];
  /** Its newest articles. */
  quotations: Quotation[];
}

const LISTED = 10;

export async function itemPage(
  folder: Folder,
  request: ItemRequest & { top?: number },
  task: Task,
): Promise<ItemPage> {
  const { opened, item } = await findItem(folder, request);
  const { articles, people, contents } = await readContents(folder);
  const studied = await articlesByItem(folder, opened.name, task);
  const own = studied.get(item.id) ?? [];
  const signers = own.flatMap((n) => people.authorsOf(n));
  const beside = own.flatMap(await itemFinder(folder, task)).filter(({ id }) => id !== item.id);
  const newest = own.toSorted(newestFirst(articles));
  const tag = await taggerOf(folder, opened.name);
  return {
    ...cardOf(opened, item),
    articles: own.length,
    years: countByYear(own.map((n) => articles[n]!)),
    authors: commonest(signers, LISTED).map(([person, n]) => {
      return { id: people.idOf(person), name: people.nameOf(person), articles: n };
    }),
    companions: commonestItems(beside, LISTED),
    neighbours: await neighboursOf(folder, opened, item, [...studied.keys()]),
    quotations: newest
      .slice(0, request.top ?? LISTED)
      .map((n) => quotationOf(contents.at(n), tag, item.id)),
  };
}

/** An order for the indexes of articles. */
export function newestFirst(articles: Entry[]) {
  return (a: number, b: number): number => {
    const [first, second] = [articles[a]!.date ?? '', articles[b]!.date ?? ''];
    const years = (articles[b]!.year ?? 0) - (articles[a]!.year ?? 0);
    return years || Number(second > first) - Number(second < first);
  };
}

/** The title is shown anyway, so the abstract is quoted where it can be. */
export function quotationOf(article: Article, tag: Tagger, item: string): Quotation {
  const mentions = tag(article).filter((mention) => mention.item === item && mention.recommendable);
  const mention = mentions.find(({ field }) => field === 'abstract') ?? mentions[0];
  return { ...summaryOf(article), sentence: mention && sentenceOf(article, mention) };
}

async function neighboursOf(
  folder: Folder,
  { name, vocabulary, lookup }: OpenVocabulary,
  { index }: Item,
  studied: string[],
): Promise<ItemLink[]> {
  if (index === undefined || !defaultMeasure(vocabulary)) return [];
  const { between } = await folder.remember(
    `measure ${name}`,
    await vocabularyStamp(folder, name),
    () => Promise.resolve(createMeasure(vocabulary)),
  );
  const others = studied.flatMap((id) => lookup.resolve(id).matches[0]?.exact.index ?? []);
  const similarities = others.map((other) => (other === index ? 0 : between(index, other)));
  return topIndexes(similarities, LISTED, (n) => similarities[n]! > 0).map((n) => {
    const neighbour = itemAt(vocabulary, others[n]!);
    return { id: neighbour.id, name: neighbour.name, vocabulary: name };
  });
}
