import { append, memoize, unique } from '../../base/collections';
import { ancestorLister } from '../../items/hierarchy';
import { findLabels } from '../../items/labels';
import { listAt, textAt } from '../../base/packed';
import type { Vocabulary } from '../../items/vocabulary';
import { localLexicon, MOST_MEMBERS, type Lexicon, type Sense } from './lexicon';

/** Shorter synonyms are mostly abbreviations, which mean something else in each field. */
const SHORTEST_SYNONYM = 5;

/** An item is a sense, the classes above it are its categories, and is-a links its neighbours. */
export function vocabularyLexicon(vocabulary: Vocabulary): Lexicon {
  const { ids, names, labels, parents, descendants, definitions, folded } = vocabulary;
  const lineageOf = ancestorLister(parents);
  let children: Map<number, number[]> | undefined;
  const itemOfId = new Map<string, number>();
  const senseOf = memoize((item: number): Sense => {
    itemOfId.set(ids[item]!, item);
    const classes = lineageOf(item).filter(
      (each) => descendants[each]! > 1 && descendants[each]! <= MOST_MEMBERS,
    );
    return {
      id: ids[item]!,
      name: names[item]!,
      categories: classes.map((each) => names[each]!),
      gloss: textAt(definitions, item),
    };
  });

  return localLexicon(
    (phrase) => {
      const found = findLabels(labels, phrase).filter(
        ({ kind }) => kind === 'name' || (kind === 'synonym' && phrase.length >= SHORTEST_SYNONYM),
      );
      return unique(found.map(({ item }) => folded[item]!)).map(senseOf);
    },
    (id) => {
      const item = itemOfId.get(id);
      if (item === undefined) return undefined;
      children ??= childrenOf(vocabulary);
      return [...listAt(parents, item), ...(children.get(item) ?? [])].map(senseOf);
    },
  );
}

function childrenOf({ ids, parents }: Vocabulary): Map<number, number[]> {
  const children = new Map<number, number[]>();
  for (let item = 0; item < ids.length; item++) {
    for (const parent of listAt(parents, item)) append(children, parent, item);
  }
  return children;
}
