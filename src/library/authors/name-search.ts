import { memoize } from '../../base/collections';
import { partAt } from '../../base/packed';
import { fold } from '../fold';

/**
 * Returns a function that finds the lines in which each of some folded words begins a word. One
 * search through one long text is far quicker than a look at every name.
 */
export function nameFinder(lines: string): (words: string[]) => number[] {
  const foldRun = memoize((run: string) => fold(run).replaceAll('\n', ' '));
  // Without other characters, the text can take one byte for each.
  const ascii = Buffer.from(lines.replace(/[^ -~\n]+/g, foldRun), 'latin1').toString('latin1');
  const text = ascii.toLowerCase();
  const starts = [0];
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
    starts.push(end + 1);
  }

  return (words) => {
    const [longest, ...others] = words
      .toSorted((a, b) => b.length - a.length)
      .map((word) => new RegExp(`\\b${word}`));
    const found: number[] = [];
    for (const { index } of text.matchAll(new RegExp(longest!, 'g'))) {
      const line = partAt(starts, index);
      const name = text.slice(starts[line], starts[line + 1]);
      if (others.every((word) => word.test(name))) found.push(line);
    }
    return found;
  };
}
