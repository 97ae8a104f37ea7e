import type { Contributor } from '../record';

const SUFFIX = /^(?:[JS]n?r\.?|II|III|IV|2nd|3rd|[4-6]th)$/;
const PARTICLE =
  /^(?:v[ao]n|vom|de[lnr]?|dell[ae]|degli|d[aeo]s|d[aiou]|l[aeo]s?|te[nr]?|zu[mr]?|op|af|[ae]l|bin|ibn|'t|St\.?)$/i;
/** Particles that are as often given names (Le, Di, Bin, Al) when they have a capital. */
const CAPITAL_PARTICLE = /^(?:V[ao]n|De[lnr]?|Dell[ae]|D[aeo]s|Da|Di|Du|L[ae]|Te[nr]|El|St\.?)$/;
const BODY =
  /\b(?:collaborat\w+|consorti\w+|committee|group|team|investigators|association|society|universit\w+|institut\w+|organi[sz]ation|foundation|department|ministry|commission|federation|initiative|network|laboratory|observatory|corporation|contributors|developers|administration|academy|for the|on behalf of|task force|working party|inc|ltd|gmbh)\b/i;
/** Words that mark a body only in a longer name, since they are family names too. */
const MAYBE_BODY =
  /\b(?:council|board|cent(?:er|re)s?|panel|project|survey|study|trial|program(?:me)?|office|agency|college|alliance|union|services?|of|for)\b/i;
const NO_NAME = /^(?:(?:Prof|Dr|Mrs?)\.|and|null|)$/;
/** Most given names need no work: "Jane", "Xin-Gui", "Jane Q.". */
const TIDY_GIVEN =
  /^(?![JS]n?r)(?:[A-Z][a-z]+(?:-[A-Z][a-z]+)?|[A-Z]\.)(?: [A-Z]\.| [A-Z][a-z]{3,})*$/;
const INITIALS = /^(?:\p{Lu}\.?[-‐]?){1,5}$/u;
export const MAX_NAME_LENGTH = 300;

export function collective(name: string): Contributor {
  return { family: name, collective: true };
}

/** A name that the source gives in parts. */
export function person(family: string, given = '', suffix = ''): Contributor {
  const whole = given ? `${given} ${family}` : family;
  if (whole.length > MAX_NAME_LENGTH) return { family: whole.trim() };
  return BODY.test(family) ? collective(whole) : tidied(family, given, suffix);
}

/** Reads "Doe, Jane Q.", "Doe, Jr., J.", "Doe JQ", "Jane van Doe" and the names of bodies. */
export function parseName(name: string): Contributor {
  const comma = name.indexOf(',');
  if (comma === -1 && isBody(name)) return collective(name);
  if (name.length > MAX_NAME_LENGTH) return isBody(name) ? collective(name) : { family: name };
  if (comma === -1) return uninverted(name);

  const first = name.slice(0, comma).trim();
  const rest = name.slice(comma + 1).trim();
  // EndNote marks a body with a final comma, and doubles the commas inside its name.
  if (!rest) return first.includes(' ') ? collective(first) : { family: first };
  if (BODY.test(name)) {
    const isInverted = !first.includes(' ') && BODY.test(first);
    return collective(isInverted ? `${rest} ${first}` : name.replace(/,$/, '').replace(',,', ','));
  }
  if (rest.includes(',')) {
    const [second = '', third = ''] = rest.split(',', 2).map((part) => part.trim());
    if (third && SUFFIX.test(second) && !SUFFIX.test(third)) return tidied(first, third, second);
  } else if (first.includes(' ') && SUFFIX.test(rest) && !/^I[IV]$/.test(rest)) {
    return uninverted(`${first} ${rest}`);
  }
  return tidied(first, rest, '');
}

/**
 * A name that its source holds in one piece. That is meant for bodies, but reference managers also
 * do it to "Jane Q. Doe".
 */
export function undivided(name: string): Contributor {
  const isPersonal =
    !/\b(?:Bank|Press|News|Fund|Trust|Archive|Nations|Health|Project|Survey)\b/.test(name) &&
    /^\p{Lu}[\p{Ll}.](?:\p{Ll}|[ '’.-]{1,2}\p{Lu}|\.| (?=\p{Ll})){1,50}$/u.test(name);
  const words = name.split(' ').filter((word) => !isInitials(word) && !isParticle(word));
  if (name.includes(',') ? /, \p{Lu}\./u.test(name) : isPersonal && words.length <= 2)
    return parseName(name);
  return / |^\p{Lu}+$/u.test(name) && !name.startsWith('et al')
    ? collective(name)
    : { family: name };
}

export function isBody(name: string): boolean {
  if (BODY.test(name)) return true;
  return MAYBE_BODY.test(name) && name.split(' ').length > 2 && !/\b[A-Z]\b/.test(name);
}

export function isInitials(word: string): boolean {
  return INITIALS.test(word);
}

export function isSuffix(word: string): boolean {
  return SUFFIX.test(word);
}

export function startsWithParticle(name: string): boolean {
  return isParticle(name.split(' ', 1)[0]!);
}

/** Whether a family name looks like the result of cutting a list in the wrong places. */
export function isImplausible({ family, given = '', collective }: Contributor): boolean {
  if (collective) return false;
  // In South India, "S, Kavitha" is a whole name.
  if (family.length === 1) return /[!-~]/.test(family) && family !== 'O' && !/\p{Ll}/u.test(given);
  return family.length > 60 || /[\d@;=]|^(?:[A-Z]\.[ -]?)+$|^[ -@]*$/.test(family);
}

function tidied(family: string, given: string, suffix: string): Contributor {
  if (given && !/[^ .?-]/.test(family)) return parseName(given);
  const space = family.includes(' ') ? family.lastIndexOf(' ') : -1;
  if (space > 0 && SUFFIX.test(family.slice(space + 1))) {
    suffix = family.slice(space + 1);
    family = family.slice(0, space).replace(/,$/, '');
  }
  if (!TIDY_GIVEN.test(given)) {
    const words = given
      .replace(/ -/g, '-')
      .split(/[ ,]/)
      .filter((word) => !NO_NAME.test(word));
    // After initials, "II" and "IV" are suffixes; alone they are initials.
    if (SUFFIX.test(words.at(-1) ?? '') && (words.length > 1 || /[a-z]/.test(given))) {
      suffix = words.pop()!;
    }
    while (words.length > 1 && isLowerCase(words.at(-1)!) && PARTICLE.test(words.at(-1)!)) {
      family = `${words.pop()!} ${family}`;
    }
    given = words.map((word) => givenName(word, family)).join(' ');
  }
  if (family.includes('’')) family = family.replaceAll('’', "'");
  const name: Contributor = given ? { family, given } : { family };
  if (suffix) name.suffix = suffix.replace(/^([JS])n?r\.?$/, '$1r.');
  return name;
}

function uninverted(name: string): Contributor {
  const words = name.split(' ');
  const isSuffixed =
    SUFFIX.test(words.at(-1)!) && words.length > (/[a-z]/.test(words.at(-1)!) ? 1 : 2);
  const suffix = isSuffixed ? words.pop()! : '';
  if (words.length === 1) return person(words[0]!, '', suffix);

  // "Doe JQ". Capitals that spell a word, as in "Jane DOE" or "J. LI", are a family name.
  const isTrailing = (word: string) =>
    isInitials(word) && !(spellsWord(word) && (word.length > 3 || !/\p{Ll}/u.test(name)));
  const initials = words.findLastIndex((word) => !isTrailing(word)) + 1;
  if (initials < words.length && !/^\p{Lu}(?:\.|$)/u.test(words[0]!)) {
    const split = Math.max(initials, 1);
    return person(words.slice(0, split).join(' '), words.slice(split).join(' '), suffix);
  }
  const particle = words.findIndex((word, i) => i > 0 && isParticle(word));
  const split = particle === -1 ? words.length - 1 : particle;
  if (isLowerCase(words[0]!) && isParticle(words[0]!)) return person(words.join(' '), '', suffix);
  return person(words.slice(split).join(' '), words.slice(0, split).join(' '), suffix);
}

/** "JQ" and "J.Q." become "J. Q.", and "J-P" becomes "J.-P.". */
function givenName(word: string, family: string): string {
  if (TIDY_GIVEN.test(word)) return word;
  if (/^[A-Z]$/.test(word)) return `${word}.`;
  const isWord = spellsWord(word) && (word.length > 3 || family === family.toUpperCase());
  const dotted =
    isInitials(word) && !isWord
      ? word.replace(/(\p{Lu})\.?/gu, '$1.')
      : word.replace(/(?<=^|[.-])\p{Lu}(?=$|-(?!\p{Ll}))/gu, '$&.');
  return dotted.replace(/\.(?=\p{L})/gu, '. ').replace(/\.‐/g, '.-');
}

/** Tells "WEI" and "JOHN" from "JQR" and "EMWJ". */
function spellsWord(capitals: string): boolean {
  return /^\p{Lu}{3,}$/u.test(capitals) && !/[B-DF-HJ-NP-TV-XZ]{3}|^.[^AEIOUY]{2}$/.test(capitals);
}

function isParticle(word: string): boolean {
  return isLowerCase(word) ? PARTICLE.test(word) : CAPITAL_PARTICLE.test(word);
}

function isLowerCase(word: string): boolean {
  return word === word.toLowerCase();
}
