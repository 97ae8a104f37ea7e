import { memoize, topIndexes } from '../base/collections';
import type { Task } from '../base/task';
import { listAt } from '../base/packed';
import { createMeasure, defaultMeasure } from '../items/similarity/measures';
import type { Recommendation } from '../recommend/recommend';
import type { Field, Reader } from './audience';
import { knowledgeStamp } from './knowledge';
import { itemsByArticle } from './mentions';
import { lastingId } from './verdicts';

/** How many of someone's latest items are started from. */
const SOURCES = 8;
const PLAIN_NAME = 20;

/** Items of the vocabulary that no article names, each like one of the reader's, taken in turn. */
export async function unstudiedFor(
  field: Field,
  { rows }: Reader,
  count: number,
  admits: (term: number) => boolean,
  task: Task,
): Promise<Recommendation[]> {
  const known = field.vocabulary;
  if (count === 0 || !known || !defaultMeasure(known.vocabulary)) return [];
  const { ids, names, folded, recommendable, roles } = known.vocabulary;
  const termOf = (id: string) => known.lookup.resolve(id).matches[0]?.folded.index;

  const stamp = await knowledgeStamp(field.folder, field);
  const likenessTo = await field.folder.remember(`unstudied ${field.key}`, stamp, async () => {
    const mentioned = [...(await itemsByArticle(field.folder, known.name, task)).values()].flat();
    const studied = new Set([
      ...mentioned.map(({ id }) => id),
      ...field.dataset.items.map((id) => lastingId(id, known)),
    ]);
    const open = ids.map(
      (id, term) => folded[term] === term && recommendable[term] === 1 && !studied.has(id),
    );
    // Of the many equally near in an ontology, those with a known use and a plain name come first.
    const appeal = (term: number) =>
      (listAt(roles, term).length > 0 ? 1 : 0.7) * (names[term]!.length <= PLAIN_NAME ? 1 : 0.6);
    const { between } = createMeasure(known.vocabulary);
    return memoize((source: number) =>
      Float32Array.from(open, (is, term) => (is ? appeal(term) * between(source, term) : 0)),
    );
  });

  const own = new Set(rows.map(({ id }) => termOf(id)));
  const latest = [...new Map(rows.toReversed().map((row) => [row.id, row])).values()].slice(
    0,
    SOURCES,
  );
  const offers = latest.flatMap((from) => {
    const source = termOf(from.id);
    const likeness = source === undefined ? [] : likenessTo(source);
    const nearest = topIndexes(
      likeness,
      count,
      (term) => likeness[term]! > 0 && !own.has(term) && admits(term),
    );
    return nearest.map((term, turn) => ({ term, turn, from, likeness: likeness[term]! }));
  });
  return offers
    .sort((a, b) => a.turn - b.turn || b.likeness - a.likeness)
    .filter(({ term }, n, all) => all.findIndex((other) => other.term === term) === n)
    .slice(0, count)
    .map(({ term, from: { id, name } }) => {
      const text = `No article in the library names it, and it resembles ${name}.`;
      const reason = {
        kind: 'similar' as const,
        text,
        from: { item: id, name },
        count: 1,
        articles: [],
      };
      return { item: ids[term]!, name: names[term]!, reasons: [reason] };
    });
}
