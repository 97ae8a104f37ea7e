import type { ArticleRecord, Contributor } from '../../formats/record';
import { readName } from './names';
import type { Spelling } from './namesakes';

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
}

export function listSignatures(articles: ArticleRecord[]): Signatures {
  const all: Signatures = {
    count: 0,
    article: [],
    author: [],
    spelling: [],
    start: [0],
    spellings: [],
  };
  const known = new Map<string, Spelling>();
  articles.forEach(({ authors }, article) => {
    for (const author of authors) {
      if (author.collective) continue;
      const key = `${author.family}\n${author.given ?? ''}${author.suffix ?? ''}`;
      let spelling = known.get(key);
      if (!spelling) {
        known.set(key, (spelling = { name: readName(author), uses: 0 }));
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
