import { memoize } from '../../base/collections';
import { UserError } from '../../base/errors';
import { listOf, quoted } from '../../base/wording';
import { fold } from '../../library/fold';
import { Partition } from '../../library/partition';

/** The paper's ground truth: articles are similar if their journals are the same or related. */
export interface Journals {
  /** The largest first. */
  journals: { name: string; articles: number }[];
  /** For each article, a number that related journals share, or -1 if it has no journal. */
  scopes: Int32Array;
}

const SUGGESTED = 5;

export function journalsOf(venues: (string | undefined)[], related: string[][]): Journals {
  const journals: Journals['journals'] = [];
  const numbers = new Map<string, number>();
  const known = memoize(keyOf);
  const own = venues.map((name = '') => {
    const key = known(name);
    if (!key) return -1;
    if (!numbers.has(key)) numbers.set(key, journals.push({ name, articles: 0 }) - 1);
    journals[numbers.get(key)!]!.articles++;
    return numbers.get(key)!;
  });
  const scopes = new Partition(journals.length);
  journals.sort((a, b) => b.articles - a.articles);

  const numberOf = (name: string) => {
    const number = numbers.get(keyOf(name));
    if (number !== undefined) return number;
    const largest = journals.slice(0, SUGGESTED).map((journal) => `"${journal.name}"`);
    const hint = largest.length > 0 ? ` Its largest are ${listOf(largest)}.` : '';
    throw new UserError(`The library has no journal ${quoted(name)} to count as related.${hint}`);
  };
  for (const group of related) {
    for (const name of group) scopes.join(numberOf(group[0]!), numberOf(name));
  }
  return { journals, scopes: Int32Array.from(own, (n) => (n < 0 ? n : scopes.find(n))) };
}

function keyOf(name: string): string {
  return fold(name).replace(/\b(the|and)\b|[^a-z0-9]/g, '');
}
