/** From what the user asks for to the queries that are sent. */
import { unique } from '../../base/collections';
import { UserError } from '../../base/errors';
import { quoted } from '../../base/wording';
import { parseName } from '../../formats/articles/names';
import { canonicalName } from '../../items/clusters/designations';
import { itemsNamed, type Lookup } from '../../items/lookup';
import * as write from '../../sources/queries';
import type { Folder } from '../folder';
import { openVocabulary } from '../vocabularies';
import type { Search } from './settings';

export interface Query {
  /** What the user calls it. */
  label: string;
  text: string;
}

/** Digits, or a letter or word that a hyphen or comma ends: "1,4-dioxane", "N,N'-diacetyl". */
const AFTER_LOCANT = /^(?:\d|(?:\p{L}|cis|trans|alpha|beta)['′]*(?:[-)]|$))/u;
const LOCANT = /(?:[\d'′]\p{L}?|(?<!\p{L})\p{L}|cis|trans|alpha|beta)$/u;

/** The names in a typed list. A comma parts them, unless it stands between a compound's locants. */
export function splitNames(text: string): string[] {
  const names = text.split(/[;\r\n\t]/).flatMap((line) =>
    line.split(',').reduce<string[]>((found, piece) => {
      const isInner = LOCANT.test(found.at(-1) ?? '') && AFTER_LOCANT.test(piece);
      return isInner ? found.with(-1, `${found.at(-1)!},${piece}`) : [...found, piece];
    }, []),
  );
  return unique(names.map((name) => name.trim()).filter(Boolean));
}

export async function queriesOf(folder: Folder, search: Search): Promise<Query[]> {
  const { service, query, authors, items } = search;
  if (service === 'simbad' && (query ?? authors)) {
    throw new UserError('SIMBAD is searched by clusters. For a query or an author, use ADS.');
  }
  if ([query, authors, items].filter(Boolean).length !== 1) {
    throw new UserError('Search by one of these: a query, authors, or items.');
  }
  if (query) return [{ label: query, text: query }];
  const nameless = (authors ?? items)!.find((name) => !/[\p{L}\d]/u.test(name));
  if (nameless) throw new UserError(`${quoted(nameless)} is not a name. Leave it out.`);

  if (authors) {
    const queryOf = service === 'pubmed' ? write.pubmedAuthor : write.adsAuthor;
    return authors.map((label) => ({ label, text: queryOf(authorOf(label)) }));
  }
  const { lookup } = await openVocabulary(folder, service === 'pubmed' ? 'compounds' : 'clusters');
  const queries = items!.flatMap((label) => {
    if (service === 'pubmed')
      return { label, text: write.pubmedItem(compoundNames(lookup, label)) };
    const known = itemsNamed(lookup, label);
    return (known.length > 0 ? known : [{ id: label, name: label }]).map(({ id, name }) => ({
      label: name,
      text: service === 'ads' ? write.adsObject(id) : write.simbadObject(unique([id, name])),
    }));
  });
  return [...new Map(queries.map((each) => [each.text, each])).values()];
}

/** Chooses among SIMBAD's names for an object the one that the vocabulary will know it by. */
export function clusterTagger(lookup: Lookup): (names: string[]) => string {
  return (names) => {
    // A name in brackets is a number in one paper's list.
    const ranked = names.toSorted((a, b) => Number(a.startsWith('[')) - Number(b.startsWith('[')));
    const items = ranked.map((name) => itemsNamed(lookup, name)).filter((one) => one.length === 1);
    const best = items.flat().find(({ index }) => index !== undefined) ?? items[0]?.[0];
    return best?.id ?? canonicalName(names[0]!);
  };
}

function authorOf(text: string): write.Author {
  const orcid = /\d{4}-\d{4}-\d{4}-\d{3}[\dX]/.exec(text.toUpperCase())?.[0];
  return orcid ? { orcid } : parseName(text);
}

/** As typed, and as the vocabulary calls it. An id means nothing to PubMed. */
function compoundNames(lookup: Lookup, typed: string): string[] {
  const { matches, ambiguous } = lookup.resolve(typed);
  const known = ambiguous ? [] : matches.map(({ exact }) => exact.name);
  if (!/^CHEBI[:_]\d+$/i.test(typed)) {
    return [typed, ...known.filter((name) => name.toLowerCase() !== typed.toLowerCase())];
  }
  if (known.length > 0) return known;
  throw new UserError(`The vocabulary has no ${typed}. Give its name, or download ChEBI first.`);
}
