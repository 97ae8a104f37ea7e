import type { Task } from '../../base/task';
import type { SenseFinder } from '../senses/find';
import { columnsOf } from '../sparse';
import { stemsOf } from '../words';
import { keywordsOn, type TextIndex } from '../text-index';

/**
 * For each result, the names of the keyword senses that it shares with one of the query's articles.
 * A sense can be wrong, so it is named only if one of the two articles has the words of its name.
 */
export async function sharedConcepts(
  index: TextIndex,
  findSenses: SenseFinder,
  query: number[],
  results: number[],
  task: Task,
): Promise<string[][]> {
  const { words } = index;
  const articles = [...query, ...results].map((article) => ({
    article,
    keywords: keywordsOn(index, article),
  }));
  const senses = (await findSenses(articles, task)).categorised.map((own) => own.senses);
  const uses = (article: number, name: string) =>
    stemsOf(name).every((stem) =>
      columnsOf(words.rows, article).some((word) => words.stems[word] === stem),
    );
  return results.map((result, n) =>
    [...senses[query.length + n]!]
      .sort(([, a], [, b]) => b - a)
      .filter(([sense]) =>
        query.some(
          (asked, q) =>
            senses[q]!.has(sense) && (uses(asked, sense.name) || uses(result, sense.name)),
        ),
      )
      .map(([{ name }]) => name),
  );
}
