import { basename } from 'node:path';
import { unique } from '../base/collections';
import { UserError } from '../base/errors';
import type { Task } from '../base/task';
import { listOf } from '../base/wording';
import type { Named } from '../datasets/build';
import type { Dataset } from '../datasets/dataset';
import { compact } from '../library/fold';
import { indexIds } from '../library/catalogue';
import { historyOf } from '../recommend/history';
import { writingAt, writingOf, type Writing } from '../recommend/writing';
import { findMe } from './authors';
import type { OpenDataset } from './datasets';
import { readSource } from './disk';
import type { Folder } from './folder';
import { linksOf } from './knowledge';
import { readLibrary } from './library-file';
import { itemsByArticle, taggerOf } from './mentions';
import { readSettings } from './settings';
import { readTypedItems, spellerOf } from './typed-items';
import type { OpenVocabulary } from './vocabularies';

/** Whom to recommend for. A file is any export of their articles. A newcomer has studied nothing. */
export type Audience =
  | { author: string }
  | { authors: string[] }
  | { items: string }
  | { file: string }
  | 'me'
  | 'newcomer';

/** What someone has studied, by ids, oldest first. The dataset may lack some of the items. */
export interface Reader {
  user: string;
  name: string;
  rows: (Named & { year?: number; article?: string })[];
  users: string[];
  writings: Writing[];
}

/** A dataset as a model sees it, and its vocabulary. */
export interface Field extends OpenDataset {
  folder: Folder;
  vocabulary?: OpenVocabulary;
}

const NOBODY: Reader = { user: '', name: '', rows: [], users: [], writings: [] };

export async function readerOf(field: Field, audience: Audience, task: Task): Promise<Reader> {
  if (audience === 'newcomer') return NOBODY;
  if (audience === 'me') {
    const me = await findMe(field.folder);
    if (me) return authorOf(field, me.id, task);
    throw new UserError('Name an author or some items, or first say which author you are.');
  }
  if ('author' in audience) return authorOf(field, audience.author, task);
  if ('file' in audience) return ownerOf(field, audience.file);
  if ('items' in audience) {
    const rows = readTypedItems(audience.items, field.dataset, field.vocabulary?.lookup);
    return { ...NOBODY, user: audience.items, name: rows.map(({ name }) => name).join(', '), rows };
  }
  const members: Reader[] = [];
  for (const author of audience.authors) members.push(await authorOf(field, author, task));
  return {
    user: members.map(({ user }) => user).join(', '),
    name: listOf(members.map(({ name }) => name)),
    rows: byYear(members.flatMap(({ rows }) => rows)),
    users: members.flatMap(({ users }) => users),
    writings: members.flatMap(({ writings }) => writings),
  };
}

async function authorOf(field: Field, author: string, task: Task): Promise<Reader> {
  const { folder, key, dataset, vocabulary } = field;
  const builtHere = key in (await readSettings(folder)).datasets;
  if (!builtHere || !vocabulary) return userOf(dataset, findUser(dataset, author));

  // The library also knows the authors and the articles that the dataset's filters left out.
  const { articles, people } = await readLibrary(folder);
  const person = people.find(author);
  const [found, links] = [
    await itemsByArticle(folder, vocabulary.name, task),
    await linksOf(folder, field),
  ];
  const words = dataset.knowledge?.text?.words;
  const reader: Reader = {
    user: people.idOf(person),
    name: people.nameOf(person),
    rows: [],
    users: [people.idOf(person)],
    writings: [],
  };
  for (const index of people.articlesOf(person)) {
    const { id: article, year = 0 } = articles[index]!;
    reader.rows.push(...(found.get(index) ?? []).map((item) => ({ ...item, year, article })));
    if (words && !links.has(article)) reader.writings.push(writingAt(words, index, year));
  }
  return reader;
}

/** The author or collector of the articles in a file, which is read but not imported. */
async function ownerOf(field: Field, path: string): Promise<Reader> {
  const { folder, dataset, vocabulary } = field;
  if (!vocabulary)
    throw new UserError(
      'Finding the items of a file needs a vocabulary that knows them. Add one first.',
    );
  const { readExport } = await import('../formats/articles/read');
  const { records } = await readExport(await readSource(path), await readSettings(folder));
  const [tag, spell] = [
    await taggerOf(folder, vocabulary.name),
    spellerOf(dataset, vocabulary.lookup),
  ];
  const inLibrary = indexIds((await readLibrary(folder)).articles);
  const inDataset = new Map([...(await linksOf(folder, field))].map(([id, index]) => [index, id]));
  const words = dataset.knowledge?.text?.words;

  const reader: Reader = { ...NOBODY, user: path, name: basename(path), rows: [], writings: [] };
  for (const record of byYear(records.map(({ record }) => record))) {
    const { ids, year = 0 } = record;
    // A citation key means something only in its own file.
    const twins = ids.flatMap((id) => (id.startsWith('key:') ? [] : (inLibrary.get(id) ?? [])));
    const article = inDataset.get(twins[0] ?? -1);
    const mentions = tag(record).filter(({ recommendable }) => recommendable);
    const items = unique(mentions.map(({ item }) => item)).flatMap((id) => spell(id) ?? []);
    reader.rows.push(...items.map((item) => ({ ...item, year, article })));
    if (words && !(article && items.length > 0)) reader.writings.push(writingOf(words, record));
  }
  if (reader.rows.length + reader.writings.length > 0) return reader;
  throw new UserError(
    `No article in ${path} names any ${vocabulary.name}. Export it with abstracts, or type some items.`,
  );
}

function userOf(dataset: Dataset, user: number): Reader {
  const { items, years, articles } = historyOf(dataset, user);
  const rows = Array.from(items, (item, row) => ({
    id: dataset.items[item]!,
    name: dataset.itemNames[item]!,
    year: years[row],
    article: dataset.articles[articles[row]!],
  }));
  return {
    user: dataset.users[user]!,
    name: dataset.userNames[user]!,
    rows,
    users: [dataset.users[user]!],
    writings: [],
  };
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

function byYear<T extends { year?: number }>(rows: T[]): T[] {
  return rows.toSorted((a, b) => (a.year ?? 0) - (b.year ?? 0));
}
