import { z } from 'zod';
import { placesIn, unique } from '../base/collections';
import { UserError } from '../base/errors';
import type { Task } from '../base/task';
import { filtersSchema } from '../items/filters';
import { describeItem, type ItemDescription } from '../items/vocabulary';
import type { Model } from '../recommend/contract';
import { historyFrom, historyOf } from '../recommend/history';
import { LISTS, type Verdict } from '../recommend/names';
import { recommend, type Recommendation } from '../recommend/recommend';
import { readerOf, type Audience, type Field, type Reader } from './audience';
import { findMe } from './authors';
import { openDataset, vocabularyOf } from './datasets';
import { filterFor } from './filters';
import type { Folder } from './folder';
import { DEFAULT_MODEL, openModel } from './models';
import { validated } from './settings';
import { spellerOf } from './typed-items';
import { unstudiedFor } from './unstudied';
import { lastingId, verdictsOn } from './verdicts';
import { indexIn } from './vocabularies';

const optionsSchema = z.object({
  top: z.int().min(1).default(10),
  model: z.string().default(DEFAULT_MODEL),
  list: z.enum(LISTS).default('new'),
  /** Also offer items that were studied before. */
  repeats: z.boolean().default(false),
  /** From 0, the likeliest items, to 1, which favours little studied and unstudied ones. */
  adventure: z.number().min(0).max(1).default(0),
  filters: filtersSchema.default({}),
});
type Options = z.infer<typeof optionsSchema>;

export interface RecommendRequest extends z.input<typeof optionsSchema> {
  dataset: string;
  audience: Audience | 'everyone';
}

export interface NextItem extends Recommendation {
  about?: ItemDescription;
  /** No article in the library names it. */
  unstudied?: true;
  verdict?: Verdict;
}

export interface NextItems {
  user: string;
  name: string;
  /** What they have studied, each once, latest first. Left out when recommending for everyone. */
  history?: string[];
  /** The names of those items that the model has never seen, and so cannot use. */
  unknown: string[];
  model: string;
  items: NextItem[];
}

/** Unstudied items enter above an adventure of one half, and at 1 are this share of a list. */
const UNSTUDIED_SHARE = 0.3;

export async function recommendItems(
  folder: Folder,
  request: RecommendRequest,
  task: Task,
): Promise<NextItems[]> {
  const options = validated(optionsSchema, request, 'The request');
  const opened = await openDataset(folder, request.dataset);
  const model = await openModel(folder, opened, options.model, task);
  const field = {
    ...opened,
    folder,
    dataset: model.dataset,
    vocabulary: await vocabularyOf(folder, opened),
  };
  const { audience } = request;
  if (audience === 'everyone') return forEveryone(field, model, options, task);
  const reader = await readerOf(field, audience, task);
  // A colleague's list is not drawn toward what the user likes.
  const isOwn =
    reader.users.length === 0 || reader.users.includes((await findMe(folder))?.id ?? '');
  const known = placesIn(model.items);
  return [
    {
      user: reader.user,
      name: reader.name,
      history: unique(reader.rows.map(({ name }) => name).reverse()),
      unknown: unique(reader.rows.filter(({ id }) => !known.has(id)).map(({ name }) => name)),
      model: options.model,
      items: await forReader(field, model, reader, { ...options, isOwn }, task),
    },
  ];
}

async function forEveryone(field: Field, model: Model, { list, ...options }: Options, task: Task) {
  if (list === 'unstudied')
    throw new UserError('Unstudied items are listed for one author at a time.');
  const { dataset } = field;
  const histories = dataset.users.map((_, user) => historyOf(dataset, user));
  const { admitsItem: admits } = filterFor(field, options.filters);
  const lists = await recommend(model, histories, { ...options, list, admits, isOwn: false }, task);
  const known = placesIn(model.items);
  return lists.map((items, user): NextItems => {
    const unknown = unique(histories[user]!.items).filter(
      (item) => !known.has(dataset.items[item]!),
    );
    return {
      user: dataset.users[user]!,
      name: dataset.userNames[user]!,
      unknown: unknown.map((item) => dataset.itemNames[item]!),
      model: options.model,
      items,
    };
  });
}

async function forReader(
  field: Field,
  model: Model,
  reader: Reader,
  { list, ...options }: Options & { isOwn: boolean },
  task: Task,
): Promise<NextItem[]> {
  const { dataset, vocabulary } = field;
  const { top, adventure, isOwn } = options;
  const verdicts = await verdictsOn(field.folder, field, vocabulary);
  const rated = (verdict: Verdict) =>
    verdicts.filter((one) => one.verdict === verdict).map(({ item }) => item);
  const hidden = new Set([...rated('never'), ...(list === 'return' ? [] : rated('known'))]);
  const { admitsItem: admits, admitsTerm } = filterFor(field, options.filters, hidden);

  const unstudiedCount =
    list === 'unstudied'
      ? top
      : list === 'new'
        ? Math.round(UNSTUDIED_SHARE * Math.max(0, 2 * adventure - 1) * top)
        : 0;
  const unstudied = await unstudiedFor(field, reader, unstudiedCount, admitsTerm, task);
  let studied: Recommendation[] = [];
  if (list !== 'unstudied') {
    const spell = spellerOf(dataset, vocabulary?.lookup);
    const liked = (isOwn ? rated('interesting') : [])
      .flatMap((id) => spell(id)?.map((item) => item.id) ?? [])
      .filter((id) => !reader.rows.some((row) => row.id === id));
    const year = reader.rows.at(-1)?.year;
    const rows = [
      ...reader.rows.map(({ id, ...row }) => ({ ...row, item: id })),
      ...liked.map((item) => ({ item, year })),
    ];
    const history = historyFrom(dataset, rows, { ...reader, liked });
    [studied = []] = await recommend(
      model,
      [history],
      { ...options, list, admits, top: top - unstudied.length },
      task,
    );
  }

  return [...studied, ...unstudied.map((item) => ({ ...item, unstudied: true as const }))].map(
    (item) => {
      const term = vocabulary && indexIn(vocabulary, item.item);
      const about =
        vocabulary && term !== undefined ? describeItem(vocabulary.vocabulary, term) : undefined;
      const verdict = verdicts.find(
        (one) => one.item === lastingId(item.item, vocabulary),
      )?.verdict;
      return { ...item, about, verdict };
    },
  );
}
