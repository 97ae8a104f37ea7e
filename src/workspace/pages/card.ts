import { unique } from '../../base/collections';
import type { Item } from '../../items/lookup';
import { describeItem, type ItemDescription, type VocabularyKind } from '../../items/vocabulary';
import type { Folder } from '../folder';
import { readSettings } from '../settings';
import { notOneItem } from '../typed-items';
import { fieldsOf, openVocabulary, vocabularyNames, type OpenVocabulary } from '../vocabularies';
import type { ItemLink } from './holdings';

/** What an item is, as a card or a hover says it. */
export interface ItemCard extends ItemLink, Omit<ItemDescription, 'specific' | 'recommendable'> {
  kind: VocabularyKind;
  /** A cluster's place, distance and age, in words. */
  facts: string[];
  /** Its page in the field's database. */
  link?: { site: string; url: string };
}

/** An item's id, name or alias. Without a vocabulary, the first that knows it is taken. */
export interface ItemRequest {
  item: string;
  vocabulary?: string;
}

/** The cards of those items that a vocabulary knows, by the text that named them. */
export async function itemCards(
  folder: Folder,
  { items, vocabulary }: { items: string[]; vocabulary?: string },
): Promise<Record<string, ItemCard | undefined>> {
  const cards: [string, ItemCard][] = [];
  const unknown = new Set(items);
  for (const name of await vocabulariesToTry(folder, vocabulary)) {
    if (unknown.size === 0) break;
    const opened = await openVocabulary(folder, name);
    for (const text of unknown) {
      const { matches } = opened.lookup.resolve(text);
      if (matches.length === 1 && unknown.delete(text))
        cards.push([text, cardOf(opened, matches[0]!.exact)]);
    }
  }
  return Object.fromEntries(cards);
}

/** The item that the mentions of this name count for. */
export async function findItem(folder: Folder, { item, vocabulary }: ItemRequest) {
  const suggestions: Item[] = [];
  for (const name of await vocabulariesToTry(folder, vocabulary)) {
    const opened = await openVocabulary(folder, name);
    const { matches } = opened.lookup.resolve(item);
    if (matches.length === 1) return { opened, item: matches[0]!.folded };
    if (matches.length > 1) throw notOneItem(item, matches, []);
    suggestions.push(...opened.lookup.suggest(item));
  }
  throw notOneItem(item, [], suggestions);
}

export function cardOf({ name: field, vocabulary }: OpenVocabulary, item: Item): ItemCard {
  const { id, name, index } = item;
  const { kind } = vocabulary;
  const about = index === undefined ? undefined : describeItem(vocabulary, index);
  const { aliases = [], features = {}, definition, smiles } = about ?? {};
  const said = new Set([id.toLowerCase(), name.toLowerCase()]);
  return {
    ...{ id, name, vocabulary: field, kind, definition, smiles, features },
    aliases: aliases.filter((alias) => said.size < said.add(alias.toLowerCase()).size),
    facts: kind === 'clusters' ? factsOf(features) : [],
    link: linkOf(kind, id),
  };
}

async function vocabulariesToTry(folder: Folder, named?: string): Promise<string[]> {
  if (named) return [named];
  return unique([...(await fieldsOf(folder)), ...vocabularyNames(await readSettings(folder))]);
}

function linkOf(kind: VocabularyKind, id: string): ItemCard['link'] {
  if (/^CHEBI:\d+$/.test(id)) return { site: 'ChEBI', url: `https://www.ebi.ac.uk/chebi/${id}` };
  if (kind !== 'clusters') return undefined;
  const query = new URLSearchParams({ Ident: id }).toString();
  return { site: 'SIMBAD', url: `https://simbad.cds.unistra.fr/simbad/sim-id?${query}` };
}

function factsOf({ ra, dec, distance, logAge }: ItemCard['features']): string[] {
  const rounded = (value: number) => value.toLocaleString('en-US', { maximumSignificantDigits: 2 });
  const inUnits = (value: number, unit: string, thousand: string) =>
    value < 995 ? `${rounded(value)} ${unit}` : `${rounded(value / 1000)} ${thousand}`;
  const signed = (degrees: number) => (degrees < 0 ? '−' : '+') + Math.abs(degrees).toFixed(2);
  return [
    logAge ? inUnits(10 ** (logAge - 6), 'Myr', 'Gyr') : '',
    distance ? inUnits(distance, 'pc', 'kpc') : '',
    ra === undefined || dec === undefined ? '' : `RA ${ra.toFixed(2)}°, Dec ${signed(dec)}°`,
  ].filter(Boolean);
}
