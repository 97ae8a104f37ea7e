import { append, groupBy } from '../../base/collections';
import type { ArticleRecord } from '../../formats/record';
import { canShareOrcid, Clusters } from './clusters';
import { linkFinder } from './links';
import { areCompatible } from './names';
import { namesakeEstimator } from './namesakes';
import { listSignatures, type Signatures } from './signatures';
import { traitsOf } from './traits';

/** A place in an author list. */
export interface Slot {
  article: number;
  position: number;
}

/** Stands for a collective author in a list of people. */
export const NOBODY = -1;

/** A name with fewer expected namesakes than this is one person unless something contradicts it. */
const RARE = 0.5;
/** A link holds if its weight reaches `MARGIN + CAUTION × ln(namesakes)`, and `LEAST_WEIGHT`. */
const MARGIN = 3;
const CAUTION = 1.5;
const LEAST_WEIGHT = 1;
/** "García" and "García López" take about one shared co-author. */
const VARIANT_FAMILY_WEIGHT = 4;
const LONGEST_SILENCE_YEARS = 35;

/**
 * Who wrote what: for each article, the person at each place of its author list. People are numbered
 * in order of first appearance. Each list in `pins` is one person, as the user has said. Articles
 * with an `earlier` result keep their people together, and only the rest are placed.
 */
export function resolveAuthors(
  articles: ArticleRecord[],
  pins: Slot[][],
  earlier: (number[] | undefined)[] = [],
): number[][] {
  const signatures = listSignatures(articles);
  const clusters = new Clusters(signatures);
  joinAsBefore(earlier, signatures, clusters);
  pins.forEach((slots, pin) => {
    const signatureAt = ({ article, position }: Slot) =>
      signatures.author.indexOf(articles[article]!.authors[position]!, signatures.start[article]);
    clusters.pin(slots.map(signatureAt), pin);
  });
  joinByOrcid(signatures, clusters);

  const estimate = namesakeEstimator(signatures);
  const namesakes = (signature: number) => estimate(signatures.spelling[signature]!);
  const findLinks = linkFinder(traitsOf(articles, signatures), signatures.count, (a, b, weight) => {
    const [x, y] = [signatures.spelling[a]!, signatures.spelling[b]!];
    return (
      weight >= (x.family === y.family ? LEAST_WEIGHT : VARIANT_FAMILY_WEIGHT) &&
      weight >= MARGIN + CAUTION * Math.log(Math.max(namesakes(a), namesakes(b))) &&
      areCompatible(x.name, y.name)
    );
  });
  const isOpen = (signature: number) => !earlier[signatures.article[signature]!];
  for (const block of blocksOf(signatures, isOpen)) {
    // Strongest first, so that a "J. Smith" between a John and a Jane goes to the likelier.
    const settled = block.filter((signature) => !isOpen(signature));
    for (const { a, b } of findLinks(settled, block.filter(isOpen))) {
      if (clusters.canJoin(a, b)) clusters.join(a, b);
    }
    const rare = block.filter((signature) => namesakes(signature) < RARE);
    for (const family of groupBy(rare, (s) => signatures.spelling[s]!.family).values()) {
      joinByName(family, isOpen, articles, signatures, clusters);
    }
  }
  return numberPeople(articles, signatures, clusters);
}

function joinAsBefore(
  earlier: (number[] | undefined)[],
  { start }: Signatures,
  clusters: Clusters,
) {
  const firsts = new Map<number, number>();
  earlier.forEach((people, article) => {
    let signature = start[article]!;
    for (const person of people ?? []) {
      if (person === NOBODY) continue;
      const first = firsts.get(person);
      if (first === undefined) firsts.set(person, signature++);
      else clusters.join(first, signature++);
    }
  });
}

function joinByOrcid(signatures: Signatures, clusters: Clusters): void {
  const holders = new Map<string, number[]>();
  signatures.author.forEach(({ orcid }, b) => {
    if (!orcid) return;
    const a = holders
      .get(orcid)
      ?.find((a) => clusters.find(a) === clusters.find(b) || clusters.canJoin(a, b, canShareOrcid));
    if (a === undefined) append(holders, orcid, b);
    else clusters.join(a, b);
  });
}

/** The blocks in which there is something to decide. */
function blocksOf({ spelling, blockCount }: Signatures, isOpen: (signature: number) => boolean) {
  const sizes = new Int32Array(blockCount);
  const open = new Uint8Array(blockCount);
  spelling.forEach(({ blocks }, signature) => {
    for (const block of blocks) {
      sizes[block]!++;
      if (isOpen(signature)) open[block] = 1;
    }
  });
  const members = new Map<number, number[]>();
  spelling.forEach(({ blocks }, signature) => {
    for (const block of blocks)
      if (open[block] && sizes[block]! > 1) append(members, block, signature);
  });
  return members.values();
}

/** Joins each of these rare names to the one person whom it can mean, fullest spellings first. */
function joinByName(
  family: number[],
  isOpen: (signature: number) => boolean,
  articles: ArticleRecord[],
  { spelling, article }: Signatures,
  clusters: Clusters,
): void {
  const givenOf = (signature: number) => spelling[signature]!.name.given;
  const yearOf = (signature: number) => articles[article[signature]!]!.year ?? NaN;
  const fits = (a: number, b: number) =>
    areCompatible(spelling[a]!.name, spelling[b]!.name) &&
    !(Math.abs(yearOf(a) - yearOf(b)) > LONGEST_SILENCE_YEARS) &&
    clusters.canJoin(a, b);
  const ranked = family
    .map((signature) => ({ signature, fullness: givenOf(signature).join('').length }))
    .sort(
      (x, y) =>
        Number(isOpen(x.signature)) - Number(isOpen(y.signature)) || y.fullness - x.fullness,
    );

  // One signature stands for each person. Names that differ in their second letter need no look.
  const people = new Map<string, number[]>();
  const met = new Set<number>();
  for (const { signature: b } of ranked) {
    if (met.has(clusters.find(b))) continue;
    const letter = givenOf(b)[0]?.charAt(1) ?? '';
    const near = !isOpen(b)
      ? []
      : letter
        ? [people.get(letter), people.get('')]
        : [...people.values()];
    const candidates = near.flatMap((some) => some?.filter((a) => fits(a, b)) ?? []);
    if (candidates.length === 1) clusters.join(candidates[0]!, b);
    else append(people, letter, b);
    met.add(clusters.find(b));
  }
}

function numberPeople(articles: ArticleRecord[], { count }: Signatures, clusters: Clusters) {
  const people = new Int32Array(count);
  let [signature, known] = [0, 0];
  return articles.map(({ authors }) =>
    authors.map(({ collective }) => {
      if (collective) return NOBODY;
      const first = clusters.find(signature);
      people[signature] = first === signature ? known++ : people[first]!;
      return people[signature++]!;
    }),
  );
}
