import { placesIn } from '../base/collections';
import { textAt } from '../base/packed';
import { checkpoint, type Task } from '../base/task';
import { headingsOf, KeywordTable } from './keywords';
import { latentOf, type Latent } from './latent';
import { countPhrases, type Phrases } from './phrases';
import { spaceOf, type Space } from './space';
import { columnsOf, transpose } from './sparse';
import { streamTerms, type ArticleTexts } from './term-stream';
import { countWords, type WordCounts } from './word-counts';
import { wordingsOf, type Wordings } from './wordings';

/** All that is known of a library's text, as plain data that can be cached. */
export interface TextIndex {
  words: Space & {
    stems: string[];
    labels: string[];
    /** Each article's number of words, over the mean. */
    relativeLengths: Float32Array;
    wordings: Wordings;
  };
  phrases: Space & Phrases;
  /** Authors' keywords and MeSH headings, each as a whole. */
  keywords: Space & {
    labels: string[];
    /** For each article, how many of its first ones are the authors'. */
    authored: Uint32Array;
  };
  latent: Latent;
}

/** Goes through the articles once, and keeps none. Their word counts come about on the way. */
export async function indexTexts(
  articles: ArticleTexts,
  task: Task,
): Promise<{ index: TextIndex; wordCounts: WordCounts }> {
  const table = new KeywordTable();
  const authored = new Uint32Array(articles.length);
  const stream = await streamTerms(articles, task, (article, n) => {
    authored[n] = table.add(article.keywords ?? []);
    table.add(headingsOf(article));
    table.endArticle();
  });
  const keywords = { ...spaceOf(table.rows()), labels: table.labels, authored };

  await checkpoint(task, 'Indexing phrases');
  const { phrases: pairs, byPhrase } = countPhrases(stream);
  const phrases = { ...spaceOf(transpose(byPhrase), byPhrase), ...pairs };

  await checkpoint(task, 'Indexing words');
  const wordCounts = countWords(stream);
  const { starts, terms, counts, labels } = wordCounts;
  const words = {
    ...spaceOf({ starts, columns: terms, values: new Float32Array(counts), width: labels.length }),
    stems: stream.stems,
    labels,
    relativeLengths: relativeLengthsOf(wordCounts),
    wordings: wordingsOf(stream, wordCounts),
  };

  await checkpoint(task, 'Finding latent topics');
  return { index: { words, phrases, keywords, latent: latentOf(words.rows) }, wordCounts };
}

export function wordOfStem({ words }: TextIndex, stem: string): number | undefined {
  return placesIn(words.stems).get(stem);
}

/** The `n`th word of an article's row, as that article has it. */
export function wordLabel({ words }: TextIndex, article: number, n: number): string {
  const { rows, wordings } = words;
  const entry = rows.starts[article]! + n;
  return textAt(wordings.words, rows.columns[entry]!).split('\n')[wordings.places[entry]!]!;
}

export function phraseLabel({ phrases }: TextIndex, phrase: number): string {
  const { spellings, leaders, followers } = phrases;
  return `${textAt(spellings, leaders[phrase]!)} ${textAt(spellings, followers[phrase]!)}`;
}

/** An article's keywords and MeSH headings. */
export function keywordsOn({ keywords }: TextIndex, article: number): string[] {
  return Array.from(columnsOf(keywords.rows, article), (keyword) => keywords.labels[keyword]!);
}

/** The keywords that the authors gave, or else the MeSH headings. */
export function ownKeywordsOn(index: TextIndex, article: number): string[] {
  return keywordsOn(index, article).slice(0, index.keywords.authored[article] || undefined);
}

function relativeLengthsOf({ starts, counts }: WordCounts): Float32Array {
  const lengths = new Float32Array(starts.length - 1);
  let total = 0;
  for (let article = 0, at = 0; article < lengths.length; article++) {
    for (const end = starts[article + 1]!; at < end; at++) lengths[article]! += counts[at]!;
    total += lengths[article]!;
  }
  return lengths.map((length) => (length * lengths.length) / (total || 1));
}
