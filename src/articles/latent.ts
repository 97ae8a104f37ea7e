import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { seededRandom } from '../base/random';
import { multiplyNarrowed, narrow, usedColumns, type Narrowing } from './narrowing';
import { sampleOf } from './sample';
import { asSparse, heightOf, multiply, normalise, rowOf, selectRows, transpose } from './sparse';
import type { Dense, Sparse } from './sparse';

/** Latent semantic analysis: the directions along which articles' words vary most, largest first. */
export interface Latent {
  /** The words that the axes were fitted on, and their coordinates. */
  fitted: Narrowing;
  words: Dense;
  /** Each article's, scaled to length 1. */
  articles: Dense;
}

const DIMENSIONS = 64;
const FITTED_ARTICLES = 6000;
const POWER_ITERATIONS = 2;
/** Directions weaker than this share of the strongest are rounding noise. */
const NOISE = 1e-7;

/** A randomised singular value decomposition (Halko, Martinsson and Tropp 2011) of a sample. */
export function latentOf(rows: Sparse): Latent {
  const random = seededRandom(1);
  const drawn = selectRows(rows, sampleOf(heightOf(rows), FITTED_ARTICLES, random));
  const fitted = usedColumns(drawn);
  const sample = narrow(drawn, fitted);
  const byWord = transpose(sample);
  const spread = (basis: Dense) => multiply(sample, multiply(byWord, basis));

  const width = DIMENSIONS;
  const values = new Float32Array(heightOf(sample) * width).map(() => random() - 0.5);
  let basis: Dense = { values, width };
  for (let n = 0; n < POWER_ITERATIONS; n++) {
    basis = spread(basis);
    basis = rotate(basis, basis);
  }
  const words = multiply(byWord, rotate(basis, spread(basis)));
  return { fitted, words, articles: placeTexts({ fitted, words }, rows) };
}

/** The coordinates of some texts, scaled to length 1: the weighted sums of their words'. */
export function placeTexts({ fitted, words }: Omit<Latent, 'articles'>, rows: Sparse): Dense {
  const places = multiplyNarrowed(rows, fitted, words);
  for (let row = 0; row < heightOf(rows); row++) normalise(rowOf(places, row));
  return places;
}

/** `basis` times the eigenvectors of basisᵀ × `other`, each divided by its eigenvalue's root. */
function rotate(basis: Dense, other: Dense): Dense {
  const { width } = basis;
  const rows = asSparse(basis);
  const gram = Matrix.from1DArray(width, width, multiply(transpose(rows), other).values);
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(gram, {
    assumeSymmetric: true,
  });
  const floor = NOISE * realEigenvalues.at(-1)!;
  eigenvectorMatrix.mulRowVector(realEigenvalues.map((e) => (e > floor ? e ** -0.5 : 0)));
  return multiply(rows, {
    values: Float32Array.from(eigenvectorMatrix.flipRows().to1DArray()),
    width,
  });
}
