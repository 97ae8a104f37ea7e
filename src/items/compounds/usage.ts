import type { Finding } from '../mentions/mention';
import { PLAIN_USAGE, type Usage } from '../mentions/terms';
import { SALT_WORDS } from './forms';

/** Symbols and formulae that mean little else in an abstract. */
const FORMULAE =
  /^(?:Ca|Mg|Zn|Fe|Cu|Mn|Se|Cd|Pb|Hg|Ni|Na|Li|O2|CO2|(?:Ca|Mg|Zn|Fe|Cu|Mn|Cd|Pb|Hg|Na|Li|K|NH4)\(?\d?\+\)?)$/;

const SALT = new RegExp(`(?: (?:${SALT_WORDS})\\b)+`, 'iy');
const PROTEIN =
  /[ -](?:(?:[\w-]{1,5}[ -])?(?:receptors?|(?!(?:rele|incre|decre|dise|ph|b|c|purch|e|datab)ases?\b)[a-z]+ases?)|channels?|transporters?|residues?|binding|pumps?)\b/iy;
/** A locant or a radical joins the name to a longer one, which the vocabulary lacks. */
const JOINED_BEFORE = /(?<=(?:\b\d{1,2}[a-z]?'?|\b[NOSop]|yl|[a-z]{2}(?:ox[oy]|[rnd]o))-)/y;
const JOINED_AFTER = /-\d+[a-z]?'?(?:,\d+'?)*-[a-zO]/y;

/** Names that are mostly ordinary words, with the surroundings in which they are substances. */
const HOMONYMS = new Map<string, { before: RegExp; after: RegExp }>([
  [
    'lead',
    {
      before:
        /\b(?:blood|bone|serum|urinary|plasma|inorganic|dietary|environmental|(?:exposure|exposed) to|(?:levels?|concentrations?|effects?|toxicity) of|(?:cadmium|mercury|arsenic|zinc|copper|nickel)(?:,|,? and|,? or)) $/i,
      after:
        /^(?:[ -](?:expos|poison|toxic|intoxic|levels?|concentr|induced|treated|contamin|accumul|ions?\b|salts?\b|burden|absorption|content|\(Pb|\(II)|(?:,|,? and|,? or) (?:cadmium|mercury|arsenic|zinc|copper|nickel))/i,
    },
  ],
  [
    'retinal',
    { before: /(?:cis|trans)[- ]$/, after: /^(?:,| and| to) retino|^ (?:chromophore|Schiff)/ },
  ],
]);

/** What makes a substance's name part of a figure of speech, a place or a living thing. */
const IDIOM =
  /(?:gold[ -]standards?|silver (?:bullet|carp|lining)|carbon (?:footprint|emission)|(?<=mm ?)Hg)/iy;

function at(pattern: RegExp, text: string, position: number): string | undefined {
  pattern.lastIndex = position;
  return pattern.exec(text)?.[0];
}

export const CHEMICAL_USAGE: Usage = {
  isFamiliar: (label) => FORMULAE.test(label.text) || PLAIN_USAGE.isFamiliar(label),

  inContext<T extends Finding>(text: string, finding: T) {
    const { start, end } = finding;
    const homonym =
      end - start < 9 && HOMONYMS.get(text.slice(start, end).toLowerCase().replace(/s$/, ''));
    if (homonym) {
      const before = homonym.before.test(text.slice(Math.max(0, start - 30), start));
      if (!before && !homonym.after.test(text.slice(end, end + 30))) return undefined;
    }
    if (at(IDIOM, text, start) ?? at(JOINED_AFTER, text, end)) return undefined;
    if (text[start - 1] === '-' && at(JOINED_BEFORE, text, start) !== undefined) return undefined;
    const salt = finding.item.name.length > 8 ? (at(SALT, text, end) ?? '') : '';
    return { ...finding, end: end + salt.length, incidental: at(PROTEIN, text, end) !== undefined };
  },
};
