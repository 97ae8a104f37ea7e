import { columnsOf, valuesOf } from '../../articles/sparse';
import { groupIndexes, increment } from '../../base/collections';
import { usersOfRows, type Dataset } from '../../datasets/dataset';
import type { History } from '../history';
import { activityOf, dampers, interestsIn, recencyIn, spread } from './activity';
import type { Signal } from './signal';

/** How many rows after an item count as following it, and what each step leaves of their weight. */
const [FOLLOWERS, A_STEP] = [5, 0.6];

/** Items → the other authors who had them → their items. */
export const walk: Signal = (dataset) => {
  const { itemUsers, userItems } = activityOf(dataset);
  const [ofItems, ofUsers] = [dampers(itemUsers, 0.7), dampers(userItems, 0.7)];
  return (history) => {
    const users = spread(interestsIn(dataset, history), itemUsers, ofItems);
    for (const user of history.users) users[user] = 0;
    return { scores: spread(users, userItems, ofUsers), causeOf: () => 'followed' };
  };
};

/** Items → the articles that have them → their other items. */
export const together: Signal = (dataset) => {
  if (dataset.articles.length === 0) return undefined;
  const { itemArticles, articleItems } = activityOf(dataset);
  const [ofItems, ofArticles] = [dampers(itemArticles, 0.5), dampers(articleItems, 1)];
  return (history) => {
    const articles = spread(interestsIn(dataset, history), itemArticles, ofItems);
    return { scores: spread(articles, articleItems, ofArticles), causeOf: () => 'together' };
  };
};

/** Each article of others votes for its items, with the cosine of those to one's own squared. */
export const overlap: Signal = (dataset) => {
  if (dataset.articles.length === 0) return undefined;
  const { itemArticles, articleItems } = activityOf(dataset);
  // The links carry the article's age, which squaring would count twice.
  const ofArticles = dampers(articleItems, 1).map(
    (damper, article) => damper / (valuesOf(articleItems, article)[0] ?? 1),
  );
  return (history) => {
    const votes = spread(interestsIn(dataset, history), itemArticles).map((shared) => shared ** 2);
    for (const own of history.articles) if (own >= 0) votes[own] = 0;
    return { scores: spread(votes, articleItems, ofArticles), causeOf: () => 'together' };
  };
};

/** Articles → their other authors → their items. */
export const coauthors: Signal = (dataset) => {
  if (dataset.articles.length === 0) return undefined;
  const { userItems } = activityOf(dataset);
  const ofUsers = dampers(userItems, 0.5);
  return (history) => {
    const { authors } = circleOf(dataset, history);
    const others = new Map([...authors].filter(([user]) => !history.users.includes(user)));
    const causeOf = (item: number) => {
      const users = [...others.keys()].filter((user) => columnsOf(userItems, user).includes(item));
      users.sort((a, b) => others.get(b)! - others.get(a)!);
      // Where it is not known who wrote the history, its authors may be the user themselves.
      const telling = users.length > 0 && history.users.length > 0;
      return telling ? { kind: 'coauthors' as const, users } : undefined;
    };
    return { scores: spread(others, userItems, ofUsers), causeOf };
  };
};

/** The last few items → what came right after them. Only where the order of rows is all there is. */
export const follows: Signal = (dataset) => {
  if (activityOf(dataset).now > 0) return undefined;
  const owners = usersOfRows(dataset);
  const { starts, members } = groupIndexes(dataset.item, dataset.items.length);
  return ({ items }) => {
    const scores = new Float32Array(dataset.items.length);
    items.subarray(-FOLLOWERS).forEach((item, place, last) => {
      const rows = members.subarray(starts[item], starts[item + 1]);
      const weight = A_STEP ** (last.length - place) / Math.sqrt(rows.length);
      for (const row of rows) {
        for (let step = 1; step <= FOLLOWERS && owners[row + step] === owners[row]; step++) {
          scores[dataset.item[row + step]!]! += weight * A_STEP ** step;
        }
      }
    });
    return { scores, causeOf: () => 'followed' };
  };
};

/** A history's articles by their recency, and their authors, who share each article's weight. */
export function circleOf(dataset: Dataset, history: History) {
  const { articleUsers } = activityOf(dataset);
  const recency = recencyIn(dataset, history);
  const articles = new Map(
    Array.from(history.articles, (article, row) => [article, recency[row]!]),
  );
  articles.delete(-1);
  const authors = new Map<number, number>();
  for (const [article, weight] of articles) {
    const users = columnsOf(articleUsers, article);
    for (const user of users) increment(authors, user, weight / users.length);
  }
  return { articles, authors };
}
