import { UserError } from '../base/errors';
import type { Task } from '../base/task';
import type { Named } from '../datasets/build';
import { sequenceOf, type Dataset } from '../datasets/dataset';
import { describeItem, type ItemDescription } from '../items/vocabulary';
import { compact } from '../library/fold';
import { recommend, type Recommendation } from '../recommend/recommend';
import { findMe } from './authors';
import { openDataset, vocabularyOf, withNames, type OpenDataset } from './datasets';
import type { Folder } from './folder';
import { readPeople } from './library-file';
import { itemsByArticle } from './mentions';
import { openModel } from './models';
import { readSettings } from './settings';
import { readTypedItems } from './typed-items';
import type { OpenVocabulary } from './vocabularies';

/** Whom to recommend for. A newcomer has studied nothing yet. */
export type Audience = { author: string } | { items: string } | 'me' | 'newcomer' | 'everyone';

export interface RecommendRequest {
  dataset: string;
  audience: Audience;
  top?: number;
  model?: string;
  repeats?: boolean;
}

export interface NextItems {
  user: string;
  name: string;
  /** What they have studied, each once, latest first. Left out when recommending for everyone. */
  history?: string[];
  /** The names of those items that the model has never seen, and so cannot use. */
  unknown: string[];
  model: string;
  items: (Recommendation & { about?: ItemDescription })[];
}

interface Reader {
  user: string;
  name: string;
  items: Named[];
}

export async function recommendItems(
  folder: Folder,
  request: RecommendRequest,
  task: Task,
): Promise<NextItems[]> {
  const opened = await openDataset(folder, request.dataset);
  const model = await openModel(folder, opened, request.model);
  const vocabulary = await vocabularyOf(folder, opened);
  const dataset = withNames(opened.dataset, vocabulary);
  const readers = await readersOf(
    folder,
    { ...opened, dataset },
    vocabulary,
    request.audience,
    task,
  );
  const histories = readers.map(({ items }) => ({ items: items.map(({ id }) => id) }));
  const lists = await recommend(model, dataset, histories, request, task);

  const brief = request.audience === 'everyone';
  const about = (id: string) => {
    const index = vocabulary?.lookup.resolve(id).matches[0]?.exact.index;
    return vocabulary && index !== undefined
      ? describeItem(vocabulary.vocabulary, index)
      : undefined;
  };
  return readers.map(({ user, name, items: studied }, n) => {
    const { items, unknown } = lists[n]!;
    return {
      user,
      name,
      history: brief ? undefined : [...new Set(studied.map((item) => item.name).reverse())],
      unknown: unknown.map((id) => studied.find((item) => item.id === id)!.name),
      model: model.name,
      items: brief ? items : items.map((item) => ({ ...item, about: about(item.item) })),
    };
  });
}

async function readersOf(
  folder: Folder,
  { key, dataset }: OpenDataset,
  vocabulary: OpenVocabulary | undefined,
  audience: Audience,
  task: Task,
): Promise<Reader[]> {
  if (audience === 'everyone') return dataset.users.map((_, user) => userOf(dataset, user));
  if (audience === 'newcomer') return [{ user: '', name: '', items: [] }];
  if (audience !== 'me' && 'items' in audience) {
    const items = readTypedItems(audience.items, dataset, vocabulary?.lookup);
    return [{ user: audience.items, name: items.map(({ name }) => name).join(', '), items }];
  }
  const author = audience === 'me' ? (await findMe(folder))?.id : audience.author;
  if (author === undefined) {
    throw new UserError('Name an author or some items, or first say which author you are.');
  }
  const builtHere = key in (await readSettings(folder)).datasets;
  if (!builtHere || !vocabulary) return [userOf(dataset, findUser(dataset, author))];

  // The library also knows the authors and the articles that the dataset's filters left out.
  const { people } = await readPeople(folder);
  const person = people.find(author);
  const found = await itemsByArticle(folder, vocabulary.name, task);
  const items = people.articlesOf(person).flatMap((article) => found.get(article) ?? []);
  return [{ user: people.idOf(person), name: people.nameOf(person), items }];
}

function userOf(dataset: Dataset, user: number): Reader {
  const named = (item: number) => ({ id: dataset.items[item]!, name: dataset.itemNames[item]! });
  const items = Array.from(sequenceOf(dataset, user), named);
  return { user: dataset.users[user]!, name: dataset.userNames[user]!, items };
}

function findUser({ users, userNames }: Dataset, text: string): number {
  if (users.includes(text)) return users.indexOf(text);
  const found = [...users.keys()].filter((user) => compact(userNames[user]!) === compact(text));
  if (found.length === 1) return found[0]!;
  const ids = (found.length > 0 ? found.map((user) => users[user]!) : users).slice(0, 5).join(', ');
  const cause = found.length > 0 ? 'Several users are' : 'No user of this dataset is';
  throw new UserError(
    `${cause} called "${text}". Give an id from its user column, such as ${ids}.`,
  );
}
