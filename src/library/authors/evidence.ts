import { Numbering } from '../hashing';
import { Field, forEachInList, ownTraitsIn, traitsIn, type Sketch } from '../sketch';
import type { Signatures } from './signatures';
import { TRUST, trustIn } from './traits';

/** The traits of signatures, numbered: co-authors, database ids, addresses, venues and topics. */
export interface Evidence {
  /** By trait: the log-odds that sharing it adds to being one person, or 0. */
  weights: Float32Array;
  forEach: (signature: number, take: (trait: number) => void) => void;
}

/** Surprise below this is explained by two namesakes sharing a country or a field. */
const COINCIDENCE = 3;
/** In a small library every trait looks frequent, so it counts as part of one this large. */
const LEAST_ARTICLES = 20_000;
/** Of a long author list, only this many names say who works with whom. */
const COAUTHORS = 30;

export function evidenceOf(sketches: Sketch[], signatures: Signatures): Evidence {
  const { blockCount, spellingCount, spelling, block, start, article, place } = signatures;
  // A co-author is two traits: their block, and their spelling if it is more than initials.
  const nameCount = blockCount + spellingCount;
  const forEachCoauthor = (of: number, take: (trait: number) => void, but = -1) => {
    for (let s = start[of]!, end = Math.min(start[of + 1]!, s + COAUTHORS); s < end; s++) {
      if (but >= 0 && block[s] === block[but]) continue;
      take(block[s]!);
      if (sketches[of]![place[s]! + Field.callingName]) take(blockCount + spelling[s]!);
    }
  };

  const hashes = new Numbering();
  const nameUses = new Float32Array(nameCount);
  const [uses, trust]: [number[], number[]] = [[], []];
  const tally = (hash: number) => {
    const trait = hashes.numberOf(hash);
    if (trait === uses.length) trust[uses.push(0) - 1] = trustIn(hash);
    uses[trait]!++;
  };
  const tallyName = (trait: number) => nameUses[trait]!++;
  sketches.forEach((sketch, index) => {
    forEachInList(sketch, traitsIn(sketch), tally);
    forEachCoauthor(index, tallyName);
    for (let s = start[index]!; s < start[index + 1]!; s++) {
      forEachInList(sketch, ownTraitsIn(sketch, place[s]!), tally);
    }
  });

  const population = Math.max(sketches.length, LEAST_ARTICLES);
  const surprise = (n: number) => (n < 2 ? 0 : Math.max(0, Math.log(population / n) - COINCIDENCE));
  const weights = new Float32Array(nameCount + uses.length);
  nameUses.forEach((n, trait) => {
    weights[trait] = surprise(n) * (trait < blockCount ? TRUST.coauthor : TRUST.spelling);
  });
  uses.forEach((n, trait) => (weights[nameCount + trait] = surprise(n) * trust[trait]!));
  return {
    weights,
    forEach(signature, take) {
      const sketch = sketches[article[signature]!]!;
      const takeHash = (hash: number) => take(nameCount + hashes.numberOf(hash));
      forEachInList(sketch, traitsIn(sketch), takeHash);
      forEachInList(sketch, ownTraitsIn(sketch, place[signature]!), takeHash);
      forEachCoauthor(article[signature]!, take, signature);
    },
  };
}
