import { pick, seededRandom, type Random } from '../../base/random';
import { checkpoint, type Task } from '../../base/task';
import { multiplyNarrowed, narrow, usedColumns } from '../narrowing';
import { sampleOf } from '../sample';
import { addRow, asSparse, dot, heightOf, multiply, normalise, rowOf, selectRows } from '../sparse';
import type { Dense, Sparse } from '../sparse';
import type { TextIndex } from '../text-index';

export interface Clustering {
  /** Each row's cluster, or -1 if it shares nothing with any. */
  clusters: Int32Array;
  /** Its cosine to that cluster's centre. */
  fits: Float32Array;
}

const FITTED_ARTICLES = 6000;
const RESTARTS = 3;
const LATENT_ROUNDS = 12;
const WORD_ROUNDS = 4;
const SEED_CANDIDATES = 8;

/**
 * Spherical k-means. It starts on a sample in the latent space, where it is seldom trapped, and ends
 * on the words themselves, which tell small subjects apart.
 */
export async function clusterArticles(
  { latent, words }: TextIndex,
  count: number,
  task: Task,
): Promise<Clustering> {
  const random = seededRandom(1);
  const sample = sampleOf(heightOf(words.rows), FITTED_ARTICLES, random);
  const coordinates = leading(latent.articles, sample, 2 * count);
  const rows = asSparse(coordinates);
  const total = ({ fits }: Clustering) => fits.reduce((sum, fit) => sum + fit, 0);
  let best: Clustering | undefined;
  for (let restart = 0; restart < RESTARTS; restart++) {
    await checkpoint(task, 'Grouping the articles', restart / RESTARTS);
    let clustering = assign(rows, seedsOf(coordinates, count, random));
    for (let round = 0; round < LATENT_ROUNDS; round++) {
      clustering = assign(rows, centresOf(rows, clustering, count));
    }
    if (!best || total(clustering) > total(best)) best = clustering;
  }
  const drawn = selectRows(words.rows, sample);
  const used = usedColumns(drawn);
  const sampled = narrow(drawn, used);
  for (let round = 1; round < WORD_ROUNDS; round++) {
    best = assign(sampled, centresOf(sampled, best!, count));
  }
  const centres = asColumns(centresOf(sampled, best!, count), used.width);
  return nearestOf(multiplyNarrowed(words.rows, used, centres), heightOf(words.rows));
}

/** The first coordinates of some articles, scaled to length 1. */
export function leading(all: Dense, articles: number[], dimensions: number): Dense {
  const width = Math.min(dimensions, all.width);
  const part = { values: new Float32Array(articles.length * width), width };
  articles.forEach((article, n) => {
    part.values.set(normalise(rowOf(all, article).slice(0, width)), n * width);
  });
  return part;
}

/** Each seed is, of a few rows drawn at random, the one farthest from the seeds before it. */
function seedsOf(coordinates: Dense, count: number, random: Random): Float32Array[] {
  const height = coordinates.values.length / coordinates.width;
  const all = Array.from({ length: height }, (_, row) => rowOf(coordinates, row));
  const rows = all.filter((row) => row.some(Boolean));
  const seeds: Float32Array[] = [];
  const nearness = (row: Float32Array) => Math.max(...seeds.map((seed) => dot(seed, row)));
  while (seeds.length < count && rows.length > 0) {
    const drawn = Array.from({ length: SEED_CANDIDATES }, () => pick(rows, random));
    seeds.push(drawn.reduce((a, b) => (nearness(b) < nearness(a) ? b : a)));
  }
  return seeds;
}

function centresOf(rows: Sparse, { clusters }: Clustering, count: number): Float32Array[] {
  const sums = Array.from({ length: count }, () => new Float32Array(rows.width));
  clusters.forEach((cluster, row) => cluster >= 0 && addRow(sums[cluster]!, rows, row, 1));
  return sums.map(normalise);
}

function assign(rows: Sparse, centres: Float32Array[]): Clustering {
  return nearestOf(multiply(rows, asColumns(centres, rows.width)), heightOf(rows));
}

function asColumns(centres: Float32Array[], height: number): Dense {
  const width = centres.length;
  const values = new Float32Array(height * width);
  centres.forEach((centre, n) => centre.forEach((value, at) => (values[at * width + n] = value)));
  return { values, width };
}

/** From each row's cosines to all centres. */
function nearestOf({ values: cosines, width }: Dense, height: number): Clustering {
  const clusters = new Int32Array(height).fill(-1);
  const fits = new Float32Array(clusters.length);
  for (let row = 0, at = 0; row < clusters.length; row++) {
    for (let cluster = 0; cluster < width; cluster++, at++) {
      if (cosines[at]! <= fits[row]!) continue;
      fits[row] = cosines[at]!;
      clusters[row] = cluster;
    }
  }
  return { clusters, fits };
}
