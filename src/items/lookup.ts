import { distance } from 'fastest-levenshtein';
import { memoize, unique } from '../base/collections';
import { textAt } from '../base/packed';
import { compactId } from '../formats/vocabularies/ids';
import { canonicalName, isOpenCluster } from './clusters/designations';
import { clustersNicknamed, usualName } from './clusters/well-known';
import { saltParentName } from './compounds/forms';
import type { ItemDecisions } from './decisions';
import { bestCandidates } from './ranking';
import { keyOf } from './spelling';
import type { Vocabulary } from './vocabulary';

export interface Item {
  id: string;
  name: string;
  /** Missing for a cluster that has a proper designation but is not in the catalogue. */
  index?: number;
}

export interface Match {
  /** The item as it was named: sodium valproate. */
  exact: Item;
  /** The item that its mentions count for: valproic acid. */
  folded: Item;
}

export interface Resolution {
  /** Empty for an unknown name. Several if it is ambiguous, or stands for a pair ("h and chi Per"). */
  matches: Match[];
  ambiguous: boolean;
}

export interface Lookup {
  /** Takes an id, a name or an alias, in any case and spacing. */
  resolve: (text: string) => Resolution;
  /** The items with a name most like `text`, best first. */
  suggest: (text: string, count?: number) => Item[];
}

export function itemAt({ ids, names }: Vocabulary, index: number): Item {
  return { id: ids[index]!, name: names[index]!, index };
}

/** The folded items that `text` names; none if it is ambiguous. */
export function itemsNamed(lookup: Lookup, text: string): Item[] {
  const { matches, ambiguous } = lookup.resolve(text);
  return ambiguous ? [] : matches.map(({ folded }) => folded);
}

export function createLookup(vocabulary: Vocabulary, decisions?: ItemDecisions): Lookup {
  const aliases = new Map(decisions?.aliases.map(({ text, item }) => [keyOf(text), item]));
  const matchAt = (index: number): Match => ({
    exact: itemAt(vocabulary, index),
    folded: itemAt(vocabulary, vocabulary.folded[index]!),
  });
  const labelled = (text: string) =>
    bestCandidates(vocabulary, text).map(({ item }) => matchAt(item));

  function cluster(id: string): Match[] {
    const listed = labelled(id);
    if (listed.length > 0 || !isOpenCluster(id) || vocabulary.foreign.has(id)) return listed;
    const item = { id, name: usualName(id) };
    return [{ exact: item, folded: item }];
  }

  function resolveName(text: string): Resolution {
    const nicknamed = vocabulary.kind === 'clusters' ? clustersNicknamed(text) : [];
    if (nicknamed.length > 0) return { matches: nicknamed.flatMap(cluster), ambiguous: false };
    let matches =
      vocabulary.kind === 'clusters' ? cluster(canonicalName(text)) : labelled(compactId(text));
    if (matches.length === 0 && vocabulary.kind === 'compounds') {
      matches = labelled(saltParentName(text) ?? '');
    }
    return { matches, ambiguous: matches.length > 1 };
  }

  return {
    resolve: memoize((text: string) => resolveName(aliases.get(keyOf(text)) ?? text.trim())),
    suggest: (text, count = 5) =>
      similarlyNamed(vocabulary, text)
        .slice(0, count)
        .map((index) => itemAt(vocabulary, index)),
  };
}

/** Folded items with a label that is a few typing errors from `text`, or else starts with it. */
function similarlyNamed({ labels, folded, recommendable }: Vocabulary, text: string): number[] {
  const typed = text.trim().toLowerCase();
  const tolerance = Math.min(3, Math.ceil(typed.length / 4));
  const near: { item: number; cost: number }[] = [];
  for (let label = 0; label < labels.items.length && typed; label++) {
    const name = textAt(labels.texts, label).toLowerCase();
    const errors =
      Math.abs(name.length - typed.length) <= tolerance ? distance(typed, name) : Infinity;
    const completion = name.startsWith(typed) ? 2 - typed.length / name.length : Infinity;
    const cost = Math.min(errors <= tolerance ? errors : Infinity, completion);
    const item = folded[labels.items[label]!]!;
    if (cost < Infinity) near.push({ item, cost: cost + (recommendable[item] ? 0 : 0.5) });
  }
  return unique(near.sort((a, b) => a.cost - b.cost).map(({ item }) => item));
}
