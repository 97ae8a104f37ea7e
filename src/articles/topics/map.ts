import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { UMAP } from 'umap-js';
import { topIndexes } from '../../base/collections';
import { seededRandom } from '../../base/random';
import { checkpoint, type Task } from '../../base/task';
import { sampleOf } from '../sample';
import { addDots, dot, normalise, rowOf, type Dense } from '../sparse';
import { leading } from './cluster';

type Point = [x: number, y: number];

const LANDMARKS = 1500;
const NEIGHBOURS = 12;
const EPOCHS = 120;
/** Added to the cosine of two articles of one topic, so that a topic stays in one piece. */
const KINSHIP = 0.08;
const ANCHORS = 3;
/** How far an article may lie from its anchors, on a map of side 1. */
const SCATTER = 0.024;
const START_RADIUS = 10;

/**
 * Each article's x and y in turn, from 0 to 1; NaN if it is in no topic. UMAP lays out a sample of
 * each topic, and every other article goes beside its nearest landmarks in its own topic.
 */
export async function mapTopics(latent: Dense, topics: number[][], task: Task) {
  const places = new Float32Array((2 * latent.values.length) / latent.width).fill(NaN);
  if (topics.length === 0) return places;
  const random = seededRandom(1);
  const share = LANDMARKS / topics.flat().length;
  const landmarks = topics.map((members) =>
    sampleOf(members.length, Math.ceil(share * members.length), random).map((n) => members[n]!),
  );
  const points = fitted(await layOut(latent, landmarks, task));
  landmarks.flat().forEach((article, n) => places.set(points[n]!, 2 * article));

  topics.forEach((members, topic) => {
    const own = landmarks[topic]!;
    const coordinates = leading(latent, own, latent.width);
    const cosines = new Float32Array(own.length);
    for (const article of members.filter((a) => Number.isNaN(places[2 * a]))) {
      addDots(cosines.fill(0), coordinates, rowOf(latent, article), 1);
      const anchors = topIndexes(cosines, ANCHORS).map((n) => own[n]!);
      for (const axis of [0, 1]) {
        const values = anchors.map((anchor) => places[2 * anchor + axis]!).sort((a, b) => a - b);
        places[2 * article + axis] = values[values.length >> 1]! + SCATTER * (random() - random());
      }
    }
  });
  return places;
}

async function layOut(latent: Dense, topics: number[][], task: Task): Promise<Point[]> {
  const random = seededRandom(1);
  const topicOf = topics.flatMap((members, topic) => members.map(() => topic));
  const centres = planeOf(latent, topics);
  const start = topicOf.map((t) => centres[t]!.map((at) => START_RADIUS * at + random()) as Point);
  if (start.length <= NEIGHBOURS) return start;

  const coordinates = leading(latent, topics.flat(), latent.width);
  const nearness = new Float32Array(topicOf.length);
  const nearest = topicOf.map((topic, n) => {
    nearness.fill(0).fill(KINSHIP, topicOf.indexOf(topic), topicOf.lastIndexOf(topic) + 1);
    addDots(nearness, coordinates, rowOf(coordinates, n), 1);
    const others = topIndexes(nearness, NEIGHBOURS - 1, (other) => other !== n);
    const distances = others.map((other) => Math.max(0, 1 + KINSHIP - nearness[other]!));
    return { indexes: [n, ...others], distances: [0, ...distances] };
  });
  const umap = new UMAP({ nNeighbors: NEIGHBOURS, nEpochs: EPOCHS, minDist: 0.7, random });
  umap.setPrecomputedKNN(
    nearest.map(({ indexes }) => indexes),
    nearest.map(({ distances }) => distances),
  );
  umap.initializeFit(start);
  // umap-js starts from random places, which tears topics apart.
  umap.getEmbedding().forEach((point, n) => point.splice(0, 2, ...start[n]!));
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    if (epoch % 10 === 0) await checkpoint(task, 'Drawing the map', epoch / EPOCHS);
    umap.step();
  }
  return umap.getEmbedding() as Point[];
}

/** The topics' centres on their two principal axes. */
function planeOf(latent: Dense, topics: number[][]): Point[] {
  const centres = topics.map((members) => {
    const sum = new Float32Array(latent.width);
    for (const article of members) rowOf(latent, article).forEach((value, i) => (sum[i]! += value));
    return normalise(sum);
  });
  const cosines = new Matrix(centres.map((a) => centres.map((b) => dot(a, b))));
  const centred = cosines.center('row').center('column');
  const axes = new EigenvalueDecomposition(centred, { assumeSymmetric: true }).eigenvectorMatrix;
  const scale = Math.sqrt(topics.length) / 2;
  return axes.to2DArray().map((row) => [scale * row.at(-1)!, scale * (row.at(-2) ?? 0)]);
}

/** Moved and stretched to fill the square from 0 to 1, but for a margin to scatter into. */
function fitted(points: Point[]): Point[] {
  const [fitX, fitY] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]!);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return (value: number) =>
      most > least ? SCATTER + ((1 - 2 * SCATTER) * (value - least)) / (most - least) : 0.5;
  });
  return points.map(([x, y]) => [fitX!(x), fitY!(y)]);
}
