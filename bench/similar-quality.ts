/**
 * Scores the ranking and its parts by NDCG@20, on signals that a library holds itself. Keywords and
 * MeSH headings are hidden from the index where they are the signal. Build first.
 *
 *     npx tsx bench/similar-quality.ts FOLDER [VOCABULARY]
 */
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { headingsOf, numberKeywords } from '../src/articles/keywords';
import { wordNetLexicon } from '../src/articles/lexicon/wordnet';
import { bm25 } from '../src/articles/ranking/bm25';
import { scoreArticles, WEIGHTS } from '../src/articles/ranking/ranker';
import { articleVector } from '../src/articles/ranking/vectors';
import { sampleOf } from '../src/articles/sample';
import { profiler } from '../src/articles/senses/profiles';
import { addTerm, spaceOf } from '../src/articles/space';
import { columnsOf, type Sparse } from '../src/articles/sparse';
import type { ArticleText } from '../src/articles/term-stream';
import { indexTexts } from '../src/articles/text-index';
import { topIndexes } from '../src/base/collections';
import { seededRandom } from '../src/base/random';
import { unattended } from '../src/base/task';
import type { Article } from '../src/library/library';
import { WorkspaceClient } from '../src/workspace/process/client';

const ARTICLES = 5000;
const QUERIES = 1000;
const DEPTH = 20;
const JUDGED = 5;
const SENSE_WEIGHT = 0.05;

type Scorer = (article: number) => Float32Array;

const [root = '', vocabulary] = process.argv.slice(2);
const client = new WorkspaceClient({ root, product: resolve('.'), log: console.error });
const all = (await client.ask('articles', undefined)).filter(({ abstract }) => abstract);
const articles = sampleOf(all.length, ARTICLES, seededRandom(2)).map((n) => all[n]!);
const ids = articles.map(({ id }) => id);
const tagged = vocabulary ? await client.ask('mentions', { vocabulary, ids }) : [];
client.dispose();
const queries = sampleOf(articles.length, QUERIES, seededRandom(3));
const lexicon = wordNetLexicon(gunzipSync(readFileSync('media/lexicon/wordnet.tsv.gz')).toString());

function cosinesOf(counts: Sparse): Scorer {
  const space = spaceOf(counts);
  return (article) => {
    const scores = new Float32Array(articles.length);
    for (const [term, value] of articleVector(space, article)) addTerm(scores, space, term, value);
    return scores;
  };
}

const graded = (of: (a: Article) => string[]) => cosinesOf(numberKeywords(articles.map(of)).rows);
function binary(of: (article: Article) => string[]): Scorer {
  const cosines = graded(of);
  return (article) => cosines(article).map(Math.sign);
}

async function methodsOn(texts: ArticleText[], hidden: boolean) {
  const { index, wordCounts } = await indexTexts(texts, unattended);
  const named = numberKeywords(
    texts.map((_, n) =>
      (tagged[n]?.mentions ?? [])
        .filter((m) => m.recommendable && (!hidden || ['title', 'abstract'].includes(m.field)))
        .map(({ item }) => item),
    ),
  );
  const evidence = { ...index, items: { ...spaceOf(named.rows), labels: named.labels } };
  const { senses } = await profiler(index, lexicon)([...texts.keys()], unattended);
  const senseCosines = cosinesOf({ ...senses, values: senses.values.fill(1) });
  const weighing = (weights: Partial<typeof WEIGHTS>) => (article: number) =>
    scoreArticles(evidence, { articles: [article] }, { ...WEIGHTS, ...weights });
  const [{ rows }, { counts }] = [index.words, wordCounts];
  const wordsWithRepeats = (article: number) =>
    [...columnsOf(rows, article)].flatMap((word, n) =>
      new Array<number>(counts[rows.starts[article]! + n]!).fill(word),
    );
  const methods: Record<string, Scorer> = {
    BM25: (article) => bm25(index, wordsWithRepeats(article)),
    'word cosine': weighing({ phrases: 0, latent: 0, keywords: 0, items: 0 }),
    '+ phrases': weighing({ latent: 0, keywords: 0, items: 0 }),
    '+ latent topics': weighing({ keywords: 0, items: 0 }),
    '+ keywords and items (default)': weighing({}),
    '+ senses': (article) => {
      const extra = senseCosines(article);
      return weighing({})(article).map((score, other) => score + SENSE_WEIGHT * extra[other]!);
    },
  };
  return { evidence, methods };
}

/** Over the queries that have something to find, apart from the articles that `seen` lists. */
function ndcg(score: Scorer, gainsOf: Scorer, seen = (query: number) => [query]): number {
  const ratios = queries.flatMap((query) => {
    const gains = gainsOf(query);
    const left = seen(query);
    const gain = (scores: Float32Array) =>
      topIndexes(scores, DEPTH, (a) => !left.includes(a)).reduce(
        (sum, article, rank) => sum + gains[article]! / Math.log2(rank + 2),
        0,
      );
    const best = gain(gains);
    return best > 0 ? gain(score(query)) / best : [];
  });
  return Math.round((1000 * ratios.reduce((a, b) => a + b, 0)) / ratios.length) / 10;
}

const full = await methodsOn(articles, false);
const bare = await methodsOn(
  articles.map(({ title, abstract }) => ({ title, abstract })),
  true,
);
const signals = [
  ['keywords', bare, graded(({ keywords = [] }) => keywords)],
  ['MeSH', bare, graded(headingsOf)],
  ['authors', full, binary(({ authors }) => authors.map((a) => `${a.family} ${a.given ?? ''}`))],
  ['journal', full, binary(({ venue }) => (venue ? [venue] : []))],
] as const;

const table: Record<string, Record<string, number>> = {};
for (const [signal, { evidence, methods }, gainsOf] of signals) {
  if (!queries.some((query) => gainsOf(query).some(Boolean))) continue;
  const note = (method: string, figure: number) => ((table[method] ??= {})[signal] = figure);
  for (const [method, score] of Object.entries(methods)) note(method, ndcg(score, gainsOf));

  // A user marks the first results: relevant if they are among the signal's own best.
  const plain = (query: number) => scoreArticles(evidence, { articles: [query] });
  const shown = (query: number) => topIndexes(plain(query), JUDGED, (a) => a !== query);
  const marked = (query: number) => {
    const gains = gainsOf(query);
    const bar = gains[topIndexes(gains, DEPTH + 1).at(-1)!]!;
    const first = shown(query);
    const relevant = first.filter((a) => gains[a]! > 0 && gains[a]! >= bar);
    const irrelevant = first.filter((a) => !relevant.includes(a));
    return scoreArticles(evidence, { articles: [query], relevant, irrelevant });
  };
  const seen = (query: number) => [query, ...shown(query)];
  note(`after the first ${JUDGED}`, ndcg(plain, gainsOf, seen));
  note('the same, with those marked', ndcg(marked, gainsOf, seen));
}
console.table(table);
