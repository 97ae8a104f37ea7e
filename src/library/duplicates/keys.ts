import type { ArticleRecord } from '../../formats/record';
import { hashOf } from '../hashing';
import { workIds } from '../ids';
import { familyKey, firstNumber } from './citation';
import { titleKey } from './titles';

const TITLE_END = 20;

/** Records are compared if they share one of these. A collision costs only a comparison. */
export function duplicateKeys(record: ArticleRecord): number[] {
  const keys = workIds(record).map((id) => hashOf(id));
  const title = titleKey(record.title);
  const author = hashOf(record.authors[0] ? familyKey(record.authors[0].family) : '');
  const page = firstNumber(record.pages);
  if (title) {
    // Either end survives a change at the other.
    const ends = [title.slice(0, TITLE_END), title.slice(-TITLE_END)];
    keys.push(hashOf(title), ...ends.map((end) => hashOf(end, author)));
  }
  if (page) {
    const volume = hashOf(firstNumber(record.volume) ?? '', record.year);
    keys.push(hashOf(page, author), hashOf(page, volume));
  }
  return keys;
}
