import { increment } from '../../base/collections';
import { lettersOf, type Name } from './names';
import type { Signatures, Spelling } from './signatures';

/** A small library cannot show by itself that these are borne by many. */
const COMMON_FAMILIES = new Set(
  `wang li zhang liu chen yang huang zhao wu zhou xu sun ma zhu hu guo he lin gao luo zheng liang xie
  tang song han feng deng cao peng zeng xiao tian dong pan yuan cai jiang yu du ye cheng wei su lu
  ding ren shen yao fan jin shi yan chan wong chang tan lim kim lee park choi jung kang cho yoon
  nguyen tran le pham singh kumar sharma patel gupta das khan ali ahmed hassan sato suzuki takahashi
  tanaka watanabe ito yamamoto nakamura kobayashi kato smith johnson williams brown jones miller davis
  wilson anderson taylor thomas martin garcia rodriguez martinez lopez gonzalez fernandez perez sanchez
  silva santos oliveira muller schmidt ivanov`.split(/\s+/),
);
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
export function namesakeEstimator({ spellings, familyCount, blockCount }: Signatures) {
  const [inFamily, inBlock] = [new Float64Array(familyCount), new Float64Array(blockCount)];
  const givenNames = new Map<string, number>();
  for (const { name, uses, family, blocks } of spellings) {
    // One prolific author is not many people, but one much-used spelling is often several.
    inFamily[family]! += Math.sqrt(uses);
    inBlock[blocks[0]!]! += Math.sqrt(uses);
    increment(givenNames, callingName(name));
  }
  const estimate = ({ name, family, blocks }: Spelling) => {
    // Those with the same initial are left out, or a person's own spellings would count as others.
    const others = inFamily[family]! - inBlock[blocks[0]!]!;
    const bearers = 0.5 + others + (COMMON_FAMILIES.has(name.family) ? COMMON_FAMILY_BEARERS : 0);
    const first = callingName(name);
    if (!first) return bearers;
    const share =
      first.length === 1 ? SAME_INITIAL : givenNames.get(first)! / (spellings.length + PRIOR_NAMES);
    const middle = name.given.slice(1).some((word) => first.length === 1 || word[0] !== '-');
    return bearers * share * (middle ? SAME_MIDDLE_INITIAL : 1);
  };
  const known = new Float64Array(spellings.length);
  return (spelling: Spelling): number => (known[spelling.id] ||= estimate(spelling));
}

/** The first given name, whole if it is hyphenated, or else the first initial. */
function callingName({ given: [first = '', second] }: Name): string {
  const letters = lettersOf(first);
  return letters.length > 1 && second?.startsWith('-') ? letters + lettersOf(second) : letters;
}
