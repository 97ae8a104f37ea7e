import { unique } from '../../base/collections';
import { UserError } from '../../base/errors';
import { slotOf } from '../../library/authors/pins';
import { articlesNamed, findArticle } from '../../library/catalogue';
import type { Library } from '../../library/library';
import type { Folder } from '../folder';
import { readLibrary } from '../library-file';
import { changeSettings, readSettings } from '../settings';
import { digestOfWords, understand, type SimilarQuery, type Understood } from './queries';
import type { Feedback } from './settings';

const VERDICTS = ['relevant', 'irrelevant'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Judgement {
  query: SimilarQuery;
  /** Identifiers of results. */
  articles: string[];
  /** `none` takes an earlier verdict back. */
  verdict: Verdict | 'none';
}

export async function judge(folder: Folder, { query, articles, verdict }: Judgement) {
  const library = await readLibrary(folder);
  const { lasting, own } = understand(library, query);
  const judged = unique(articles.map((id) => findArticle(library.articles, id)));
  if (judged.some((article) => own.includes(article))) {
    throw new UserError(
      'An article of the query itself cannot be judged. Name one of its results.',
    );
  }
  const { keyOf, articlesOf } = readerOf(library);
  await changeSettings(folder, ({ similar }) => {
    const entries = similar.feedback.filter((entry) => keyOf(entry.query) === keyOf(lasting));
    if (entries.length === 0) {
      entries.push({ query: lasting, relevant: [], irrelevant: [] });
      similar.feedback.push(...entries);
    }
    const stays = (id: string) => !judged.includes(articlesOf([id])[0] ?? -1);
    for (const entry of entries) {
      for (const each of VERDICTS) entry[each] = entry[each].filter(stays);
    }
    if (verdict !== 'none') {
      entries[0]![verdict].push(...judged.map((a) => library.articles[a]!.id));
    }
    similar.feedback = similar.feedback.filter((entry) => VERDICTS.some((v) => entry[v].length));
  });
}

/** What the user has said of this query's results. Entries join when their queries have merged. */
export async function verdictsOn(
  folder: Folder,
  library: Library,
  { lasting, own }: Understood,
): Promise<Record<Verdict, number[]>> {
  const { feedback } = (await readSettings(folder)).similar;
  if (feedback.length === 0) return { relevant: [], irrelevant: [] };
  const { keyOf, articlesOf } = readerOf(library);
  const key = keyOf(lasting);
  const entries = feedback.filter(({ query }) => keyOf(query) === key);
  const marked = (verdict: Verdict, except: number[]) =>
    articlesOf(entries.flatMap((entry) => entry[verdict])).filter((a) => !except.includes(a));
  const relevant = marked('relevant', own);
  return { relevant, irrelevant: marked('irrelevant', [...own, ...relevant]) };
}

/** Reads stored ids against today's library. Those that it lacks are passed over, and stay stored. */
function readerOf(library: Library) {
  const articleOf = (id: string) => {
    const found = articlesNamed(library.articles, id);
    return found.length === 1 ? found[0] : undefined;
  };
  return {
    articlesOf: (ids: string[]) => unique(ids.flatMap((id) => articleOf(id) ?? [])),
    /** Equal for queries that mean the same. */
    keyOf: ({ articles = [], author, text = '', textDigest }: Feedback['query']): string => {
      const slot = author && slotOf(library, author);
      return JSON.stringify([
        unique(articles.map((id) => String(articleOf(id) ?? id))).sort(),
        slot ? library.people.at(slot) : author,
        textDigest ?? digestOfWords(text),
      ]);
    },
  };
}
