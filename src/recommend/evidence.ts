import { groupIndexes } from '../base/collections';
import { type Dataset, usersOfRows, usersPerItem } from '../datasets/dataset';

/** How many authors or articles support a claim, and the newest rows that show it. */
export interface Support {
  count: number;
  /** Of different articles, newest first. */
  rows: number[];
}

/** What the dataset says about one item. */
export interface Evidence {
  /** The authors who have studied it. */
  authors: Support;
  /** By other item: the authors who had that one first or, if not `sequential`, at any time. */
  after: Map<number, Support>;
  /** By other item: the articles that have both. */
  beside: Map<number, Support>;
}

export const EXAMPLES = 3;

/** Answers questions about one item at a time, without a table of all pairs. */
export class EvidenceIndex {
  readonly usersPerItem: Int32Array;
  /** False for the rating form, whose rows sum up many articles and have no place in time. */
  readonly sequential: boolean;
  private readonly userOfRow: Int32Array;
  private readonly rowOfArticle: Int32Array;
  /** The turn in which each item last got credit, so that it gets it once a row. */
  private readonly creditedIn: Float64Array;
  private turn = 0;
  private readonly byItem: ReturnType<typeof groupIndexes>;

  constructor(readonly dataset: Dataset) {
    this.usersPerItem = usersPerItem(dataset);
    this.sequential = dataset.rating.every((rating) => rating === 1);
    this.byItem = groupIndexes(dataset.item, dataset.items.length);
    this.userOfRow = usersOfRows(dataset);
    this.creditedIn = new Float64Array(dataset.items.length);
    this.rowOfArticle = new Int32Array(dataset.articles.length);
    dataset.article.forEach((article, row) => article >= 0 && (this.rowOfArticle[article] = row));
  }

  authorsOf({ rows }: Support): number[] {
    return rows.map((row) => this.userOfRow[row]!);
  }

  /** Any row of the article. */
  rowOf(article: number): number {
    return this.rowOfArticle[article]!;
  }

  /** The evidence that links `target` to the items that `matters` accepts. */
  about(target: number, matters: (item: number) => boolean): Evidence {
    const { item, year, article, starts } = this.dataset;
    const evidence: Evidence = {
      authors: { count: 0, rows: [] },
      after: new Map(),
      beside: new Map(),
    };
    const articlesSeen = new Set([-1]);
    const credit = (
      supports: Map<number, Support>,
      row: number,
      counts: (other: number) => boolean,
    ) => {
      const user = this.userOfRow[row]!;
      const turn = ++this.turn;
      for (let other = starts[user]!; other < starts[user + 1]!; other++) {
        const from = item[other]!;
        if (!matters(from) || from === target || this.creditedIn[from] === turn || !counts(other))
          continue;
        this.creditedIn[from] = turn;
        let support = supports.get(from);
        if (!support) supports.set(from, (support = { count: 0, rows: [] }));
        support.count++;
        this.cite(support, row);
      }
    };

    const own = this.byItem.members.subarray(
      this.byItem.starts[target],
      this.byItem.starts[target + 1],
    );
    const firsts = new Set(
      own.filter((row, n) => n === 0 || this.userOfRow[row] !== this.userOfRow[own[n - 1]!]),
    );
    evidence.authors.count = firsts.size;
    for (const row of own.toSorted((a, b) => year[b]! - year[a]! || a - b)) {
      this.cite(evidence.authors, row);
      if (firsts.has(row)) credit(evidence.after, row, (other) => this.precedes(other, row));
      if (!this.sequential || articlesSeen.has(article[row]!)) continue;
      articlesSeen.add(article[row]!);
      credit(evidence.beside, row, (other) => article[other] === article[row]);
    }
    return evidence;
  }

  /** Order within a year or an article means nothing. Without years, the order of rows is all. */
  private precedes(other: number, row: number): boolean {
    const { year, article } = this.dataset;
    if (!this.sequential) return true;
    if (year[row]! > 0) return other < row && year[other]! > 0 && year[other]! < year[row]!;
    return other < row && (article[row]! < 0 || article[other] !== article[row]);
  }

  private cite({ rows }: Support, row: number): void {
    const { article } = this.dataset;
    if (rows.length < EXAMPLES && rows.every((other) => article[other] !== article[row])) {
      rows.push(row);
    }
  }
}
