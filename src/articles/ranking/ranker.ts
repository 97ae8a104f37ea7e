import { placeTexts } from '../latent';
import { addTerm, type Space } from '../space';
import { addDots, heightOf } from '../sparse';
import type { TextIndex } from '../text-index';
import { bm25 } from './bm25';
import { articleVector, centreOf, textVectors, weightedSum, type Vector } from './vectors';

/** What to be similar to: some of the library's articles, some text, or both. */
export interface Query {
  articles?: number[];
  text?: string;
  /** Results that the user has judged. */
  relevant?: number[];
  irrelevant?: number[];
}

export type Labelled = Space & { labels: string[] };

/** The index, with the items that the articles mention. */
export interface Evidence extends TextIndex {
  items: Labelled;
}

const FURTHER_FACETS = ['phrases', 'keywords', 'items'] as const;
const FACETS = ['words', ...FURTHER_FACETS] as const;
export type Facet = (typeof FACETS)[number];
export type Vectors = Record<Facet, Vector>;
export type Weights = Record<(typeof FURTHER_FACETS)[number] | 'latent', number>;

/** What each cosine counts for, beside 1 for the words'. `bench/similar-quality.ts` measures what each adds. */
export const WEIGHTS: Weights = {
  phrases: 0.35,
  keywords: 0.1,
  items: 0.05,
  latent: 0.15,
};
/** Rocchio's weights for the judged articles, beside 1 for the query. */
const TOWARDS = 0.75;
const AWAY = -0.25;
/** For a text of up to this many words, BM25 does better than their cosine. */
const SHORT_TEXT = 25;

/** Of the query itself, without the judgements. A text counts as much as all the articles. */
export function vectorsOf(evidence: Evidence, { articles = [], text = '' }: Query): Vectors {
  const typed: Partial<Vectors> = textVectors(evidence, text);
  const vectorIn = (facet: Facet) => {
    const own = centreOf(articles.map((article) => articleVector(evidence[facet], article)));
    return typed[facet]?.size ? centreOf([own, typed[facet]]) : own;
  };
  return Object.fromEntries(FACETS.map((facet) => [facet, vectorIn(facet)])) as Vectors;
}

/** Each article's score: -Infinity if it shares no word with the query or a relevant article. */
export function scoreArticles(evidence: Evidence, query: Query, weights = WEIGHTS): Float32Array {
  const asked = vectorsOf(evidence, query);
  const liked = vectorsOf(evidence, { articles: query.relevant });
  const disliked = vectorsOf(evidence, { articles: query.irrelevant });
  const moved = (facet: Facet) =>
    weightedSum([
      [asked[facet], 1],
      [liked[facet], TOWARDS],
      [disliked[facet], AWAY],
    ]);

  const isShort = !query.articles?.length && asked.words.size <= SHORT_TEXT;
  const scores = isShort
    ? bm25(evidence, asked.words.keys())
    : new Float32Array(heightOf(evidence.words.rows));
  const addCosines = (facet: Facet, vector: Vector, weight: number) => {
    for (const [term, value] of vector) addTerm(scores, evidence[facet], term, weight * value);
  };
  if (!isShort) addCosines('words', asked.words, 1);
  addCosines('words', liked.words, TOWARDS);
  ruleOutUnrelated(scores);
  addCosines('words', disliked.words, AWAY);
  for (const facet of FURTHER_FACETS) addCosines(facet, moved(facet), weights[facet]);
  addDots(scores, evidence.latent.articles, placeOf(evidence, moved('words')), weights.latent);
  return scores;
}

/** The latent coordinates of some words. */
function placeOf({ latent, words: { rows } }: TextIndex, words: Vector): Float32Array {
  return placeTexts(latent, {
    starts: Uint32Array.of(0, words.size),
    columns: Uint32Array.from(words.keys()),
    values: Float32Array.from(words.values()),
    width: rows.width,
  }).values;
}

function ruleOutUnrelated(scores: Float32Array): void {
  for (let article = 0; article < scores.length; article++) {
    if (scores[article] === 0) scores[article] = -Infinity;
  }
}
