import { memoize } from '../../base/collections';
import type { ArticleRecord, Contributor } from '../../formats/record';
import { lettersOf, nameReader, type Name } from './names';

/** One way in which a name is written. */
export interface Spelling {
  id: number;
  name: Name;
  /** How many articles bear it. */
  uses: number;
  family: number;
  /**
   * Only names in one block are compared. A block is a family name with a first initial: first the
   * name's own, then those of the parts of a double name.
   */
  blocks: number[];
}

/** Every personal name on every article, numbered in order. */
export interface Signatures {
  count: number;
  article: number[];
  author: Contributor[];
  spelling: Spelling[];
  /** The signatures of article `a` are `start[a]` up to `start[a + 1]`. */
  start: number[];
  /** Each distinct spelling once. */
  spellings: Spelling[];
  familyCount: number;
  blockCount: number;
}

export function listSignatures(articles: ArticleRecord[]): Signatures {
  const all: Signatures = {
    count: 0,
    article: [],
    author: [],
    spelling: [],
    start: [0],
    spellings: [],
    familyCount: 0,
    blockCount: 0,
  };
  const readName = nameReader();
  const familyOf = memoize<string, number>(() => all.familyCount++);
  const blockAt = memoize<number, number>(() => all.blockCount++);
  const newSpelling = (author: Contributor): Spelling => {
    const name = readName(author);
    const initial = lettersOf(name.given[0] ?? ' ').charCodeAt(0);
    const family = familyOf(name.family);
    const blocks = [blockAt(family * 128 + initial)];
    for (const part of name.familyParts) {
      const block = blockAt(familyOf(part) * 128 + initial);
      if (!blocks.includes(block)) blocks.push(block);
    }
    return { id: all.spellings.length, name, uses: 0, family, blocks };
  };

  const known = new Map<string, Spelling>();
  articles.forEach(({ authors }, article) => {
    for (const author of authors) {
      if (author.collective) continue;
      const key = `${author.family}\n${author.given ?? ''}${author.suffix ?? ''}`;
      let spelling = known.get(key);
      if (!spelling) {
        known.set(key, (spelling = newSpelling(author)));
        all.spellings.push(spelling);
      }
      spelling.uses++;
      all.article.push(article);
      all.author.push(author);
      all.spelling.push(spelling);
    }
    all.start.push((all.count = all.article.length));
  });
  return all;
}
