import { append, memoize, unique } from '../base/collections';
import { UserError } from '../base/errors';
import { checkpoint, type Task } from '../base/task';
import type { Named } from '../datasets/build';
import type { ItemDecisions } from '../items/decisions';
import type { Lookup, Match } from '../items/lookup';
import { sentenceOf, type Mention } from '../items/mentions/mention';
import { createTagger, type Tagger } from '../items/tagger';
import { articlesNamed, findArticle } from '../library/catalogue';
import type { Article, Contents } from '../library/library';
import { summaryOf, type ArticleSummary, type Page } from './articles';
import { cached } from './cache';
import { openDataset, vocabularyOf } from './datasets';
import type { Folder } from './folder';
import { notOneItem } from './typed-items';
import { libraryStamp, readContents } from './library-file';
import { changeSettings, readSettings } from './settings';
import { openVocabulary, settingsOf, vocabularyNames, vocabularyStamp } from './vocabularies';

export interface FoundMention extends Pick<Mention, 'item' | 'name' | 'text' | 'field'> {
  vocabulary: string;
  specific: boolean;
  recommendable: boolean;
  sentence: string;
}

/** An article, and the sentence in which it names an item. */
export interface Quotation extends ArticleSummary {
  sentence?: { text: string; start: number; end: number };
}

const ARTICLES_PER_REPORT = 1000;

/** Every mention in these articles, or in all, by one vocabulary or by all. */
export async function listMentions(
  folder: Folder,
  request: { vocabulary?: string; ids?: string[]; page?: Page },
  task: Task,
): Promise<{ ids: string[]; mentions: FoundMention[] }[]> {
  const { articles, contents } = await readContents(folder);
  const all = request.ids?.length
    ? request.ids.map((id) => findArticle(articles, id))
    : [...articles.keys()];
  const chosen = all.slice(request.page?.from, request.page?.to);
  const found = chosen.map((n) => ({ ids: articles[n]!.ids, mentions: [] as FoundMention[] }));
  const some = { length: chosen.length, at: memoize((n: number) => contents.at(chosen[n]!)) };
  const names = request.vocabulary
    ? [request.vocabulary]
    : vocabularyNames(await readSettings(folder));
  for (const vocabulary of names) {
    await tagEach(folder, vocabulary, some, task, (mentions, index, article) => {
      for (const mention of mentions) {
        const { entry, start, end, ...told } = mention;
        const sentence = sentenceOf(article, mention).text;
        found[index]!.mentions.push({ vocabulary, ...told, sentence });
      }
    });
  }
  return found;
}

/** The recommendable items of each article that has any, in order of first mention. */
export async function itemsByArticle(
  folder: Folder,
  vocabulary: string,
  task: Task,
): Promise<Map<number, Named[]>> {
  const inputs = [await libraryStamp(folder), await vocabularyStamp(folder, vocabulary)];
  return cached(folder, `items-${vocabulary}`, inputs, async () => {
    const { contents } = await readContents(folder);
    const items = new Map<string, Named>();
    const found = new Map<number, Named[]>();
    await tagEach(folder, vocabulary, contents, task, (mentions, index) => {
      for (const { item: id, name, recommendable } of mentions) {
        if (!recommendable) continue;
        // One object an item, which the cache then stores once.
        if (!items.has(id)) items.set(id, { id, name });
        const item = items.get(id)!;
        if (!found.get(index)?.includes(item)) append(found, index, item);
      }
    });
    return found;
  });
}

/** The articles behind a recommendation, each with its sentence about the item. */
export async function quote(
  folder: Folder,
  request: { dataset: string; item: string; articles: string[] },
): Promise<Quotation[]> {
  const { articles, contents } = await readContents(folder);
  const vocabulary = await vocabularyOf(folder, await openDataset(folder, request.dataset));
  const tag = vocabulary ? await taggerOf(folder, vocabulary.name) : () => [];
  const folded = vocabulary?.lookup.resolve(request.item).matches[0]?.folded.id;
  return unique(request.articles.flatMap((id) => articlesNamed(articles, id)))
    .map(contents.at)
    .sort((a, b) => (b.year ?? 0) - (a.year ?? 0))
    .map((article) => {
      const mentions = tag(article).filter(({ item }) => item === folded);
      const mention = mentions.find(({ field }) => field === 'abstract') ?? mentions[0];
      return { ...summaryOf(article), sentence: mention && sentenceOf(article, mention) };
    });
}

/** Notes that a text or an item is never a mention, or that a text is an alias of an item. */
export async function teach(
  folder: Folder,
  lesson: { vocabulary: string; kind: 'never' | 'alias'; text?: string; item?: string },
): Promise<ItemDecisions> {
  const { lookup } = await openVocabulary(folder, lesson.vocabulary);
  const text = lesson.text?.trim() || undefined;
  const item = lesson.item === undefined ? undefined : theItem(lookup, lesson.item).folded.id;
  if (lesson.kind === 'alias' ? !(text && item) : !(text ?? item)) {
    throw new UserError(`Give a text ${lesson.kind === 'alias' ? 'and' : 'or'} an item.`);
  }
  await changeSettings(folder, (settings) => {
    const own = (settings.vocabularies[lesson.vocabulary] = settingsOf(
      settings,
      lesson.vocabulary,
    ));
    if (lesson.kind === 'alias') {
      own.aliases = [
        ...own.aliases.filter((alias) => alias.text !== text),
        { text: text!, item: item! },
      ];
    } else if (!own.never.some((rule) => rule.text === text && rule.item === item)) {
      own.never.push({ text, item });
    }
  });
  const { never, aliases } = settingsOf(await readSettings(folder), lesson.vocabulary);
  return { never, aliases };
}

function theItem(lookup: Lookup, text: string): Match {
  const { matches } = lookup.resolve(text);
  if (matches.length === 1) return matches[0]!;
  throw notOneItem(text, matches, lookup.suggest(text));
}

export async function taggerOf(folder: Folder, name: string): Promise<Tagger> {
  return folder.remember(`tagger ${name}`, await vocabularyStamp(folder, name), async () => {
    const { vocabulary, settings } = await openVocabulary(folder, name);
    return createTagger(vocabulary, settings);
  });
}

async function tagEach(
  folder: Folder,
  vocabulary: string,
  articles: Pick<Contents, 'length' | 'at'>,
  task: Task,
  take: (mentions: Mention[], index: number, article: Article) => void,
): Promise<void> {
  const tag = await taggerOf(folder, vocabulary);
  for (let index = 0; index < articles.length; index++) {
    if (index % ARTICLES_PER_REPORT === 0) {
      await checkpoint(task, `Finding ${vocabulary}`, index / articles.length);
    }
    const article = articles.at(index);
    take(tag(article), index, article);
  }
}
