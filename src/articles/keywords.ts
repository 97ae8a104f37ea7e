import { memoize } from '../base/collections';
import { wordsOf } from '../library/fold';
import type { Sparse } from './sparse';
import type { ArticleText } from './term-stream';

/** MeSH's check tags, which say who was studied, not what. */
const CHECK_TAGS = new Set(
  `Humans;Animals;Male;Female;Adult;Young Adult;Middle Aged;Aged;Aged, 80 and over;Adolescent;Child;Child, Preschool;Infant;Infant, Newborn;Mice;Rats`.split(
    ';',
  ),
);

export function headingsOf({ mesh = [] }: Pick<ArticleText, 'mesh'>): string[] {
  return mesh.map(({ name }) => name).filter((name) => !CHECK_TAGS.has(name));
}

/** Numbers articles' keywords. Those that differ only in case, punctuation or number are one. */
export class KeywordTable {
  /** Each keyword as it was first written. */
  readonly labels: string[] = [];
  private readonly starts = [0];
  private readonly columns: number[] = [];
  /** Each keyword's latest entry. */
  private readonly latest: number[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly numberOf = memoize((keyword: string) => {
    const key = wordsOf(keyword).map(singular).join('');
    if (key && !this.numbers.has(key)) {
      this.numbers.set(key, this.labels.push(keyword) - 1);
      this.latest.push(-1);
    }
    return this.numbers.get(key) ?? -1;
  });

  /** Adds to the article at hand, and says how many it has now. */
  add(keywords: string[]): number {
    const start = this.starts.at(-1)!;
    for (const keyword of keywords) {
      const number = this.numberOf(keyword);
      if (number < 0 || this.latest[number]! >= start) continue;
      this.latest[number] = this.columns.push(number) - 1;
    }
    return this.columns.length - start;
  }

  endArticle(): void {
    this.starts.push(this.columns.length);
  }

  rows(): Sparse {
    const [starts, columns] = [new Uint32Array(this.starts), new Uint32Array(this.columns)];
    const values = new Float32Array(columns.length).fill(1);
    return { starts, columns, values, width: this.labels.length };
  }
}

export function numberKeywords(articles: Iterable<string[]>): { rows: Sparse; labels: string[] } {
  const table = new KeywordTable();
  for (const keywords of articles) {
    table.add(keywords);
    table.endArticle();
  }
  return { rows: table.rows(), labels: table.labels };
}

/** Only to compare by. A stem would make one keyword of "Lactates" and "Lactation". */
function singular(word: string): string {
  return word.length > 3
    ? word.replace(/ies$/, 'y').replace(/(?:s{1,2}es?|(?<=[xh])es?|s{1,2})$/, '')
    : word;
}
