import { stemmer } from 'stemmer';
import { SERIES } from '../items/clusters/series';
import { fold } from '../library/fold';

/** Function words, the stock phrases of abstracts, and TeX commands: none says what a text is about. */
const STOP_WORDS = new Set(
  `a about above after again against all also although among an and another any are around as at be
  because been before being below between both but by can could did do does due during each either
  et al few for from further had has have having here how however if in into is it its itself many
  may might more most much must no nor not of off on once one only or other our out over per same
  several should since so some such than that the their them then there therefore these they this
  those though three through thus to too two under until up upon us versus very via vs was we well
  were what when where whereas whether which while who whose why will with within without would
  aim aims aimed background conclusion conclusions find findings found method methods new objective
  objectives paper present presented purpose report respectively result results show showed shown
  shows studied studies study suggest suggests use used using rm sim pm mathrm odot`.split(/\s+/),
);

/** These stand for the space and the hyphen in a name that is read as one word. */
export const TIES = '\x1e\x1f';
const TIE = new RegExp(`[${TIES}]`, 'g');
const WORD = new RegExp(`[a-z0-9${TIES}]+`, 'g');

const LONGEST_NOTICE = 300;
const CLOSING_NOTICE =
  /(?:(?:Crown )?Copyright:? )?(?:©|\([Cc]\) (?:19|20)\d\d)|Copyright:? \d{4}|(?<=\. )Published by |(?:This article is protected by copyright|All rights reserved)\./;
const OPENING_NOTICE = /^(?:Copyright )?©.{0,120}?(?<!\b[A-Z])\.(?: All rights reserved\.)?/;

const NUMBERED_NAMES = [
  ...SERIES.map(({ name }) => name),
  ...'HD Abell Terzan omega IL type'.split(' '),
];
/** From the gap on, because a gap before a digit is much quicker to look for than so many names. */
const NUMBERED = new RegExp(`[ ~-]\\d(?<=\\b(?:${NUMBERED_NAMES.join('|')})..)`, 'gi');
const LETTERED = /vitamin[ ~-][a-ek]\b|\bx[ ~-]ray/gi;

/** Numbers and single letters are not indexed, so "NGC 2264" and "vitamin D" are made one word. */
export function tieNames(text: string): string {
  const tied = (name: string) => name.replace(/[ ~-]/, (gap) => TIES[Number(gap === '-')]!);
  return text.replace(NUMBERED, tied).replace(LETTERED, tied);
}

export function untie(word: string): string {
  return word.replace(TIE, (tie) => ' -'[TIES.indexOf(tie)]!);
}

/** In lower case, with such names tied. */
export function tiedWordsOf(text: string): string[] {
  return tieNames(fold(text)).match(WORD) ?? [];
}

/** The stems of a short text, in order. */
export function stemsOf(text: string): string[] {
  return tiedWordsOf(text).map(stemOf).filter(Boolean);
}

/** Publishers' notices would make a journal's articles look alike. */
export function withoutCopyright(abstract: string): string {
  const tail = Math.max(1, abstract.length - LONGEST_NOTICE);
  const notice = abstract.slice(tail).search(CLOSING_NOTICE);
  return (notice < 0 ? abstract : abstract.slice(0, tail + notice)).replace(OPENING_NOTICE, '');
}

/** The form under which a lower-case word is indexed, or '' if it is not. */
export function stemOf(word: string): string {
  const joined = word.replace(TIE, '');
  if (joined !== word) return joined.replace(/s$/, '');
  const informative = word.length > 1 && word.length <= 40 && /[a-z]/.test(word);
  return informative && !STOP_WORDS.has(word) ? stemmer(word) : '';
}
