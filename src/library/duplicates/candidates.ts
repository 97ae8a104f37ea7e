import type { ArticleRecord } from '../../formats/record';
import { workIds } from '../ids';
import { familyKey, firstNumber } from './citation';
import { titleKey } from './titles';

/**
 * A record is compared with at most this many earlier ones under each key, which keeps ten thousand
 * "Editorial"s linear. A true duplicate among them still meets its twin under a narrower key.
 */
const REACH = 16;
const TITLE_END = 20;

/** The pairs of records, earlier one first, that have enough in common to be worth comparing. */
export function candidatePairs(records: ArticleRecord[]): [number, number][] {
  // Nearly every key is met once, so that case allocates no list.
  const bearers = new Map<string, number | number[]>();
  const pairs: [number, number][] = [];
  const met = new Int32Array(records.length).fill(-1);
  records.forEach((record, index) => {
    met[index] = index;
    for (const key of keysOf(record)) {
      const found = bearers.get(key);
      if (found === undefined) {
        bearers.set(key, index);
        continue;
      }
      const earlier = typeof found === 'number' ? [found] : found;
      for (const other of earlier) {
        if (met[other] !== index) pairs.push([other, index]);
        met[other] = index;
      }
      bearers.set(key, [...earlier.slice(1 - REACH), index]);
    }
  });
  return pairs;
}

function keysOf(record: ArticleRecord): string[] {
  const keys = workIds(record);
  const title = titleKey(record.title);
  const author = record.authors[0] ? familyKey(record.authors[0].family) : '';
  const page = firstNumber(record.pages);
  if (title) {
    // Either end survives a change at the other.
    keys.push(title, `${author}<${title.slice(0, TITLE_END)}`);
    keys.push(`${author}>${title.slice(-TITLE_END)}`);
  }
  if (page) {
    keys.push(`${author}@${page}`);
    keys.push(`${record.year ?? ''}/${firstNumber(record.volume) ?? ''}/${page}`);
  }
  return keys;
}
