import { memoize } from '../../base/collections';
import { textAt } from '../../base/packed';
import { PLAIN_USAGE, type Usage } from '../mentions/terms';
import type { Vocabulary } from '../vocabulary';
import { carbonsIn, SALT_WORDS } from './forms';

/** Symbols and formulae that mean little else in an abstract. */
const FORMULAE =
  /^(?:(?:Ca|Mg|Zn|Fe|Cu|Mn|Cd|Pb|Hg|Na|Li|NH4)(?:\(?\d?\+\)?|[A-Z])?|K(?:\(?\+\)?|Cl)|Se|Ni|C?O2|H2[OS]|N2O)$/;

const SALT = new RegExp(`(?: (?:${SALT_WORDS})\\b)+`, 'iy');
const PROTEIN =
  /[ -](?:(?:[\w-]{1,5}[ -])?(?:receptors?|(?!(?:rele|incre|decre|dise|ph|b|c|purch|e|datab)ases?\b)[a-z]+ases?)|channels?|transporters?|residues?|binding|pumps?|converting|(?:ant)?agonists?)\b/iy;
/** A locant or a radical joins the name to a longer one, which the vocabulary lacks. */
const JOINED_BEFORE =
  /(?<=(?:\b\d{1,2}[a-z]?'?|\b[NOSop]|yl|[a-z]{2}(?:ox[oy]|[rnd]o))-|(?:eth|prop|but|acet|benz|phen|o)yl )/y;
const JOINED_AFTER = /-\d+[a-z]?'?(?:,\d+'?)*-[a-zO]/y;

/** Roles that are named after what they act on. */
const TARGET =
  /^(.+?)[ -](?:converting |channel |receptor |(?:re)?uptake |synthase )*(?:enzyme )?(?:(?:ant)?agonist|blocker|inhibitor|donor)s?$/i;

/** Where a substance's name is `doubtful`, it needs telling words `before` or `after` it. */
interface Homonym {
  doubtful: RegExp;
  before?: RegExp;
  after?: RegExp;
}

const METALS = 'cadmium|mercury|arsenic|zinc|copper|nickel|chromium|iron|manganese';
const HOMONYMS = new Map<string, Homonym>([
  [
    'lead',
    {
      doubtful: /lead(?!\(| ?\(Pb| ion)/iy,
      before: new RegExp(
        '\\b(?:blood|bone|serum|urinary|plasma|inorganic|dietary|environmental|expos\\w+ to|' +
          `(?:levels?|concentrations?|effects?|toxicity) of|(?:${METALS})(?:,|,? and|,? or)) $`,
        'i',
      ),
      after: new RegExp(
        '^[ -](?:expos|poison|toxic|intoxic|levels?|concentr|induced|treated|contamin|accumul|' +
          `salt|burden|absorption|content|\\(II)|^(?:,|,? and|,? or) (?:${METALS})`,
        'i',
      ),
    },
  ],
  [
    'retinal',
    {
      doubtful: /retinal(?!dehyde)/iy,
      before: /(?:cis|trans)[- ]$|retinol(?:,| to| and) $/,
      after: /^(?:,| and| to) retino[il]|^ (?:chromophore|Schiff)/,
    },
  ],
  ['gold', { doubtful: /gold["”']?[ -](?:standard|medal|rush|coast)/iy }],
  ['silver', { doubtful: /silver[ -](?:bullet|carp|lining|standard|medal|stain)/iy }],
  ['mercury', { doubtful: /(?<=mm ?)Hg/y }],
  ['serpentine', { doubtful: /serpentine/iy, before: /alkaloids?,? $|ine(?:,| and) $/ }],
  ['germane', { doubtful: /germane to/iy }],
]);

function at(pattern: RegExp, text: string, position: number): string | undefined {
  pattern.lastIndex = position;
  return pattern.exec(text)?.[0];
}

export function chemicalUsage({ smiles, specific }: Vocabulary): Usage {
  // "Sulfate" after a drug makes its salt, but after a metal another compound.
  const formsSalts = memoize((index: number) => {
    const structure = textAt(smiles, index);
    return specific[index] === 1 && (!structure || carbonsIn(structure) > 3);
  });
  return {
    isFamiliar: (label) => FORMULAE.test(label.text) || PLAIN_USAGE.isFamiliar(label),

    fitToContext(text, finding) {
      const { start, end, item } = finding;
      const homonym = HOMONYMS.get(item.name);
      if (homonym && at(homonym.doubtful, text, start) !== undefined) {
        const before = homonym.before?.test(text.slice(Math.max(0, start - 30), start));
        if (!before && !homonym.after?.test(text.slice(end, end + 30))) return false;
      }
      if (at(JOINED_BEFORE, text, start) !== undefined) return false;
      if (text[end] !== ' ' && text[end] !== '-') return true;
      if (at(JOINED_AFTER, text, end)) return false;
      finding.incidental = at(PROTEIN, text, end) !== undefined;
      if (formsSalts(item.index!)) finding.end += at(SALT, text, end)?.length ?? 0;
      return true;
    },

    qualifierOf: (name) => TARGET.exec(name)?.[1],
  };
}
