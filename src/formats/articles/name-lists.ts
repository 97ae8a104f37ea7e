import type { Contributor } from '../record';
import { isBody, isInitials, isSuffix, parseName, startsWithParticle } from './names';
import { plainText, withoutEntities } from './text';

const NOBODY =
  /^(?:\[?anon(?:ymous|\.)?\]?,?|\[?no authors?(?:hip)?\b.*|unknown|null|N\/A|[^\p{L}\d]*)$/iu;
const ET_AL = /(?:^|[ ,;] ?)(?:et\.? ?al\.?,?|and others|^others|^al\.?, et\.?|…|\.\.\.)$/i;

export interface AuthorList {
  authors: Contributor[];
  /** The list ended in "et al.". */
  cut: boolean;
}

/** Parses the names that are still text, and sets aside "et al." and "[Anonymous]". */
export function authorList(names: readonly (string | Contributor)[]): AuthorList {
  const list: AuthorList = { authors: [], cut: false };
  for (const name of names) {
    if (typeof name !== 'string') {
      if (!name.given && ET_AL.test(name.family)) list.cut = true;
      else if (name.given || !NOBODY.test(name.family)) list.authors.push(name);
      continue;
    }
    // Reference managers invert "Jane Doe et al." like any name.
    const text = plainText(name).replace(/^al\.?, (.+) et$/, '$1 et al.');
    const kept = text.replace(ET_AL, '');
    if (kept !== text) list.cut = true;
    if (!NOBODY.test(kept)) list.authors.push(parseName(kept.replace(/, null$/, '')));
  }
  return list;
}

/**
 * Cuts a list of authors into names, whichever way it is laid out. With `inverted`, a lone comma is
 * known to stand inside a name, as in "García López, María José".
 */
export function splitNames(list: string, inverted = false): string[] {
  const text = withoutEntities(list);
  const groups = text
    .split(/[;|]/.test(text) ? /[;|]/ : '\n')
    .map(plainText)
    .filter(Boolean);
  return groups.flatMap((group) => {
    // "Doe JQ, Roe R." ends in the full stop of a citation.
    const names = group.replace(/(?<=\p{Ll}{3}|[\d)])\.$/u, '');
    if (isBody(names) && !names.includes(',')) return [names];
    const parts = names.split(/,? (?:and|AND|&) /);
    const allInverted = parts.length > 1 && parts.every((part) => part.includes(','));
    return parts.flatMap((part) =>
      splitAtCommas(part, inverted || groups.length > 1 || allInverted),
    );
  });
}

/** The names in fields that should hold one each, but sometimes hold a list. */
export function namesIn(fields: string[]): string[] {
  const isList = (field: string) => /[;\n]|,[^,]{1,200}(?:,| and )/.test(field) && !isBody(field);
  return fields.some(isList)
    ? fields.flatMap((field) => (isList(field) ? splitNames(field, true) : field))
    : fields;
}

function splitAtCommas(text: string, inverted: boolean): string[] {
  const pieces = text.split(',').map((piece) => piece.trim());
  const names: string[] = [];
  const isPair = pieces.filter((piece) => piece && !isSuffix(piece)).length <= 2;
  let lacksGiven = false;
  for (const [i, piece] of pieces.entries()) {
    if (!piece) continue;
    const words = piece.split(' ');
    const previous = pieces[i - 1] ?? '';
    const completes: boolean =
      lacksGiven &&
      !ET_AL.test(piece) &&
      ((inverted && isPair) ||
        words.length === 1 ||
        isInitials(words.at(-1)!) ||
        !previous.includes(' ') ||
        startsWithParticle(previous));
    const areInitials = words.every(isInitials) && /\.|^.$/.test(piece);
    if (
      names.length > 0 &&
      (lacksGiven ? isSuffix(piece) && !isInitials(piece) : isSuffix(piece) || areInitials)
    ) {
      names.push(`${names.pop()!}, ${piece}`);
    } else {
      names.push(completes ? `${names.pop()!}, ${piece}` : piece);
      lacksGiven = !completes && !words.some((word) => isInitials(word) && words.length > 1);
      if (isBody(piece) && words.length > 1) lacksGiven = false;
    }
  }
  return names;
}
