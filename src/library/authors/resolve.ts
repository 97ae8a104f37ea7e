import { append, groupBy } from '../../base/collections';
import type { Contributor } from '../../formats/record';
import { Field, type Sketch } from '../sketch';
import { canShareOrcid, Clusters } from './clusters';
import { evidenceOf } from './evidence';
import { linkFinder } from './links';
import { areCompatible } from './names';
import { namesakeEstimator } from './namesakes';
import { Signatures } from './signatures';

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

export interface Articles {
  sketches: Sketch[];
  authorsOf: (article: number) => Contributor[];
  /** Each list is one person, as the user has said. */
  pins: Slot[][];
  /** The articles that have a result here keep their people together; only the rest are placed. */
  earlier?: (number[] | undefined)[];
}

interface Context {
  signatures: Signatures;
  clusters: Clusters;
  isOpen: (signature: number) => boolean;
}

/**
 * Who wrote what: for each article, the person at each place of its author list, up to the last
 * personal name. People are numbered in order of first appearance.
 */
export function resolveAuthors({ sketches, authorsOf, pins, earlier = [] }: Articles): number[][] {
  const signatures = new Signatures(sketches, authorsOf);
  const clusters = new Clusters(signatures);
  const isOpen = (signature: number) => !earlier[signatures.article[signature]!];
  const context = { signatures, clusters, isOpen };
  joinAsBefore(earlier, context);
  pins.forEach((slots, pin) =>
    clusters.pin(
      slots
        .filter(({ article, position }) => !authorsOf(article)[position]!.collective)
        .map((slot) => signatureAt(slot, signatures)),
      pin,
    ),
  );
  joinByOrcid(context);

  const namesakes = namesakeEstimator(signatures);
  const familyOf = (signature: number) => signatures.field(signature, Field.family);
  const neededBy = (signature: number) =>
    Math.max(LEAST_WEIGHT, MARGIN + CAUTION * Math.log(namesakes(signature)));
  const findLinks = linkFinder(
    evidenceOf(sketches, signatures),
    neededBy,
    (a, b, weight) =>
      (weight >= VARIANT_FAMILY_WEIGHT || familyOf(a) === familyOf(b)) &&
      areCompatible(signatures.nameOf(a), signatures.nameOf(b)),
  );
  for (const block of blocksOf(context)) {
    // Strongest first, so that a "J. Smith" between a John and a Jane goes to the likelier.
    const settled = block.filter((signature) => !isOpen(signature));
    for (const { a, b } of findLinks(settled, block.filter(isOpen))) {
      if (clusters.canJoin(a, b)) clusters.join(a, b);
    }
    const rare = block.filter((signature) => namesakes(signature) < RARE);
    for (const family of groupBy(rare, familyOf).values()) {
      if (family.length > 1 && family.some(isOpen)) joinByName(family, context);
    }
  }
  return numberPeople(sketches, context);
}

function signatureAt({ article, position }: Slot, signatures: Signatures): number {
  let signature = signatures.start[article]!;
  while (signatures.field(signature, Field.position) < position) signature++;
  return signature;
}

function joinAsBefore(earlier: (number[] | undefined)[], { signatures, clusters }: Context): void {
  const firsts: (number | undefined)[] = [];
  signatures.article.forEach((article, signature) => {
    const person = earlier[article]?.[signatures.field(signature, Field.position)];
    if (person !== undefined) clusters.join((firsts[person] ??= signature), signature);
  });
}

function joinByOrcid({ signatures, clusters, isOpen }: Context): void {
  const orcidOf = (signature: number) => signatures.field(signature, Field.orcid);
  const bearers = signatures.article.map((_, signature) => signature).filter(orcidOf);
  for (const group of groupBy(bearers, orcidOf).values()) {
    if (group.length < 2 || !group.some(isOpen)) continue;
    const holders: number[] = [];
    for (const b of group) {
      const a = holders.find(
        (a) =>
          clusters.find(a) === clusters.find(b) ||
          (signatures.authorOf(a).orcid === signatures.authorOf(b).orcid &&
            clusters.canJoin(a, b, canShareOrcid)),
      );
      if (a === undefined) holders.push(b);
      else clusters.join(a, b);
    }
  }
}

/** The blocks in which there is something to decide. */
function blocksOf({ signatures, isOpen }: Context): Iterable<number[]> {
  const forEachMember = (take: (block: number, signature: number) => void) => {
    signatures.block.forEach(take);
    for (const { block, signature } of signatures.partBlocks) take(block, signature);
  };
  const sizes = new Int32Array(signatures.blockCount);
  const open = new Uint8Array(signatures.blockCount);
  forEachMember((block, signature) => {
    sizes[block]!++;
    if (isOpen(signature)) open[block] = 1;
  });
  const members = new Map<number, number[]>();
  forEachMember((block, signature) => {
    if (open[block] && sizes[block]! > 1) append(members, block, signature);
  });
  return members.values();
}

/** Joins each of these rare names to the one person whom it can mean, fullest spellings first. */
function joinByName(family: number[], { signatures, clusters, isOpen }: Context): void {
  const fits = (a: number, b: number) => {
    const [x, y] = [signatures.yearOf(a), signatures.yearOf(b)];
    return !(x && y && Math.abs(x - y) > LONGEST_SILENCE_YEARS) && clusters.canJoin(a, b);
  };
  const fullness = (signature: number) => signatures.nameOf(signature).given.join('').length;
  const open = family.filter(isOpen).sort((a, b) => fullness(b) - fullness(a));

  // One signature stands for each person. Names that begin differently need no look.
  const people = new Map<number, number[]>();
  const met = new Set<number>();
  for (const b of [...family.filter((signature) => !isOpen(signature)), ...open]) {
    if (met.has(clusters.find(b))) continue;
    const letters = signatures.field(b, Field.firstLetters);
    const near = !isOpen(b)
      ? []
      : letters
        ? [people.get(letters), people.get(0)]
        : [...people.values()];
    const candidates = near.flatMap((some) => some ?? []);
    const first = candidates.findIndex((a) => fits(a, b));
    const alone = first >= 0 && !candidates.some((a, n) => n > first && fits(a, b));
    if (alone) clusters.join(candidates[first]!, b);
    else append(people, letters, b);
    met.add(clusters.find(b));
  }
}

function numberPeople(sketches: Sketch[], { signatures, clusters }: Context): number[][] {
  const people = new Int32Array(signatures.count);
  let known = 0;
  const authorship = sketches.map((): number[] => []);
  signatures.article.forEach((article, signature) => {
    const first = clusters.find(signature);
    people[signature] = first === signature ? known++ : people[first]!;
    const list = authorship[article]!;
    while (list.length < signatures.field(signature, Field.position)) list.push(NOBODY);
    list.push(people[signature]);
  });
  return authorship;
}
