import { Numbering } from '../hashing';
import { Field, Flag } from '../sketch';
import type { Signatures } from './signatures';

/** Added for a family name that is known to be common. */
const COMMON_FAMILY_BEARERS = 40;
/** The chances that two people's initials agree. */
const SAME_INITIAL = 1 / 15;
const SAME_MIDDLE_INITIAL = 0.15;
/** Keeps a given name from looking frequent in a library of a few names. */
const PRIOR_NAMES = 1000;

/**
 * Estimates how many other people in the library could write a name: the bearers of its family
 * name, times the share of people who have its given name.
 */
export function namesakeEstimator(signatures: Signatures): (signature: number) => number {
  const { spelling, spellingCount, block, blockCount } = signatures;
  const [families, callingNames] = [new Numbering(), new Numbering()];
  const familyOf = (s: number) => families.numberOf(signatures.field(s, Field.family));
  const callingNameOf = (s: number) =>
    callingNames.numberOf(signatures.field(s, Field.callingName));

  const uses = new Int32Array(spellingCount);
  for (const own of spelling) uses[own]!++;
  const [inFamily, inBlock] = [new Float32Array(spellingCount), new Float32Array(blockCount)];
  const called = new Int32Array(spellingCount);
  spelling.forEach((own, signature) => {
    if (uses[own] === 0) return;
    // One prolific author is not many people, but one much-used spelling is often several.
    inFamily[familyOf(signature)]! += Math.sqrt(uses[own]!);
    inBlock[block[signature]!]! += Math.sqrt(uses[own]!);
    called[callingNameOf(signature)]!++;
    uses[own] = 0;
  });

  const estimate = (signature: number) => {
    const flags = signatures.field(signature, Field.flags);
    // Those with the same initial are left out, or a person's own spellings would count as others.
    const others = Math.max(0, inFamily[familyOf(signature)]! - inBlock[block[signature]!]!);
    const bearers = 0.5 + others + (flags & Flag.commonFamily ? COMMON_FAMILY_BEARERS : 0);
    if (!signatures.field(signature, Field.initial)) return bearers;
    const share = signatures.field(signature, Field.callingName)
      ? called[callingNameOf(signature)]! / (spellingCount + PRIOR_NAMES)
      : SAME_INITIAL;
    return bearers * share * (flags & Flag.middleName ? SAME_MIDDLE_INITIAL : 1);
  };
  const known = new Float32Array(spellingCount);
  return (signature) => (known[spelling[signature]!] ||= Math.fround(estimate(signature)));
}
