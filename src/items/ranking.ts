import { findLabels, type Label } from './labels';
import { keyOf } from './spelling';
import type { Vocabulary } from './vocabulary';

export type Candidate = Label & { item: number };

/**
 * Of the labels that `text` could be, those that fit it best, one for each folded item. More than
 * one means that the text is ambiguous.
 */
export function bestCandidates(
  vocabulary: Vocabulary,
  text: string,
  allowed: (candidate: Candidate) => boolean = () => true,
): Candidate[] {
  const { labels, folded, specific } = vocabulary;
  const key = keyOf(text);
  const lowerCase = text.toLowerCase();
  const criteria: ((candidate: Candidate) => boolean)[] = [
    (label) => keyOf(label.text) === key,
    (label) => label.kind === 'id',
    // Co is cobalt, and CO is carbon monoxide.
    (label) => key.length <= 4 && label.text === text,
    (label) => label.kind === 'name' && label.text.toLowerCase() === lowerCase,
    (label) => label.text.toLowerCase() === lowerCase,
    (label) => label.kind === 'name',
    (label) => specific[label.item] === 1,
    (label) => label.text === text && label.kind === 'name',
  ];
  let best = findLabels(labels, text).filter(allowed);
  for (const criterion of criteria) if (best.some(criterion)) best = best.filter(criterion);
  return best.filter(
    ({ item }, i) => best.findIndex((other) => folded[other.item] === folded[item]) === i,
  );
}
