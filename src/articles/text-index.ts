import { checkpoint, type Task } from '../base/task';
import { headingsOf, numberKeywords } from './keywords';
import { latentOf, type Latent } from './latent';
import { countPhrases, type Phrases } from './phrases';
import { spaceOf, type Space } from './space';
import type { ArticleText, TermStream } from './term-stream';
import type { WordCounts } from './word-counts';
import { wordingsOf, type Wordings } from './wordings';

/** All that is known of a library's text. Plain data, which `v8.serialize` can cache. */
export interface TextIndex {
  /** `counts` runs parallel to the rows' entries. */
  words: Space & { stems: string[]; labels: string[]; counts: Uint8Array; wordings: Wordings };
  phrases: Space & Phrases;
  /** Authors' keywords and MeSH headings, each as a whole. */
  keywords: Space & { labels: string[] };
  latent: Latent;
}

export async function indexTexts(
  articles: Iterable<ArticleText>,
  stream: TermStream,
  wordCounts: WordCounts,
  task: Task,
): Promise<TextIndex> {
  const { starts, terms, counts, labels } = wordCounts;
  await checkpoint(task, 'Indexing words and phrases');
  const words = spaceOf({
    starts,
    columns: terms,
    values: new Float32Array(counts),
    width: labels.length,
  });
  const pairs = countPhrases(stream);
  await checkpoint(task, 'Indexing keywords');
  const keywords = numberKeywords(
    Array.from(articles, (article) => [...(article.keywords ?? []), ...headingsOf(article)]),
  );
  await checkpoint(task, 'Finding latent topics');
  return {
    words: {
      ...words,
      stems: stream.stems,
      labels,
      counts,
      wordings: wordingsOf(stream, wordCounts),
    },
    phrases: { ...spaceOf(pairs.counts), ...pairs.phrases },
    keywords: { ...spaceOf(keywords.rows), labels: keywords.labels },
    latent: latentOf(words.rows),
  };
}

/** The `n`th word of an article's row, as that article has it. */
export function wordLabel({ words }: TextIndex, article: number, n: number): string {
  const { rows, wordings } = words;
  const entry = rows.starts[article]! + n;
  return wordings.words[rows.columns[entry]!]!.split('\n')[wordings.places[entry]!]!;
}

export function phraseLabel({ phrases }: TextIndex, phrase: number): string {
  const { spellings, leaders, followers } = phrases;
  return `${spellings[leaders[phrase]!]!} ${spellings[followers[phrase]!]!}`;
}
