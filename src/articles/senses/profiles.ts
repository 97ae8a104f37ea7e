import { topIndexes, unique } from '../../base/collections';
import type { Task } from '../../base/task';
import type { Lexicon, Sense } from '../lexicon/lexicon';
import { columnsOf, frequenciesOf, incidence, type Sparse } from '../sparse';
import { ownKeywordsOn, type TextIndex } from '../text-index';
import type { Categorised } from './categorise';
import { senseFinder } from './find';

/** The paper's sets K, S and N, one row for each of `articles`. S and N number senses alike. */
export interface Profiles {
  articles: number[];
  keywords: Sparse;
  /** Its values are the senses' best category weights. */
  senses: Sparse;
  neighbours: Sparse;
}

export type Profiler = (articles: number[], task: Task) => Promise<Profiles>;

/** Returns a function that profiles some of the index's articles. */
export function profiler(
  index: TextIndex,
  lexicon: Lexicon,
  findSenses = senseFinder(index, lexicon),
): Profiler {
  return async (articles, task) => {
    const keyworded = articles.map((article) => ({
      article,
      keywords: ownKeywordsOn(index, article),
    }));
    const { keywords, categorised } = await findSenses(keyworded, task);
    return { articles, keywords, ...(await augment(categorised, lexicon, task)) };
  };
}

/** Section III-B: adds the neighbours of each article's senses that are in one of its categories. */
async function augment(articles: Categorised[], lexicon: Lexicon, task: Task) {
  const numbers = new Map<string, number>();
  const distinct: Sense[] = [];
  const numberOf = (sense: Sense) => {
    if (!numbers.has(sense.id)) numbers.set(sense.id, distinct.push(sense) - 1);
    return numbers.get(sense.id)!;
  };
  const weights = articles.map(
    ({ senses }) => new Map([...senses].map(([sense, weight]) => [numberOf(sense), weight])),
  );
  const senses = incidence(
    weights.map((own) => [...own.keys()]),
    distinct.length,
  );
  senses.values.set(weights.flatMap((own) => [...own.values()]));

  const order = topIndexes(frequenciesOf(senses), distinct.length);
  const answers = await lexicon.neighboursOf(
    order.map((sense) => distinct[sense]!),
    task,
  );
  const around = new Map(order.map((sense, n) => [sense, answers[n] ?? []]));
  const rows = articles.map(({ categories }, article) =>
    unique(
      [...columnsOf(senses, article)]
        .flatMap((sense) => around.get(sense)!)
        .filter((neighbour) => neighbour.categories.some((name) => categories.has(name)))
        .map(numberOf),
    ),
  );
  const width = distinct.length;
  return { senses: { ...senses, width }, neighbours: incidence(rows, width) };
}
