import { UserError } from '../base/errors';
import { quoted } from '../base/wording';
import { MAX_DATASET_ROWS, MAX_ENTRIES, MAX_FILE_BYTES } from './limits';
import { Refusal, refusalOf, tooMany } from './limits';
import { type Part, partsOf } from './parts';
import { chunksOf, decoderFor, type Problem, type Source, unpack } from './source';
import { findHead, readTable, rowDivision, type TableHead, tableIn } from './table';

/** A table of (user, item) rows, by column, with each string stored once. */
export interface Interactions {
  users: string[];
  userNames: string[];
  items: string[];
  itemNames: string[];
  articles: string[];
  user: Int32Array;
  item: Int32Array;
  rating: Float32Array;
  /** 0 where unknown. */
  year: Int16Array;
  /** -1 where unknown. */
  article: Int32Array;
}

export interface Interaction {
  user: string;
  item: string;
  userName?: string;
  itemName?: string;
  rating?: number;
  year?: number;
  article?: string;
}

/** Gives ids their indexes in order of first appearance, and keeps the first name of each. */
class Ids {
  readonly ids: string[] = [];
  readonly names: string[] = [];
  private readonly indexes = new Map<string, number>();

  add(id: string, name?: string): number {
    let index = this.indexes.get(id);
    if (index === undefined) {
      this.indexes.set(id, (index = this.ids.length));
      this.ids.push(id);
      this.names.push(id);
    }
    if (name && this.names[index] === id) this.names[index] = name;
    return index;
  }
}

export function collectInteractions(rows: Iterable<Interaction>): Interactions {
  const [users, items, articles] = [new Ids(), new Ids(), new Ids()];
  const columns: Record<'user' | 'item' | 'rating' | 'year' | 'article', number[]> = {
    user: [],
    item: [],
    rating: [],
    year: [],
    article: [],
  };
  for (const row of rows) {
    columns.user.push(users.add(row.user, row.userName));
    columns.item.push(items.add(row.item, row.itemName));
    columns.rating.push(row.rating ?? 1);
    columns.year.push(row.year ?? 0);
    columns.article.push(row.article ? articles.add(row.article) : -1);
  }
  return {
    // Copies, since a string that was cut from a file's text keeps all of that text in memory.
    ...structuredClone({
      users: users.ids,
      userNames: users.names,
      items: items.ids,
      itemNames: items.names,
      articles: articles.ids,
    }),
    user: new Int32Array(columns.user),
    item: new Int32Array(columns.item),
    rating: new Float32Array(columns.rating),
    year: new Int16Array(columns.year),
    article: new Int32Array(columns.article),
  };
}

/** What each column may be called, best first, without case, spaces or punctuation. */
const HEADINGS = {
  user: ['user', 'userid', 'author', 'authorid'],
  item: ['item', 'itemid'],
  rating: ['rating'],
  year: ['year'],
  article: ['article', 'articleid'],
  userName: ['username', 'authorname'],
  itemName: ['itemname'],
  inserted: ['inserted'],
};
type Column = keyof typeof HEADINGS;

function columnIn(header: string[], column: Column): number {
  // RecBole writes `user_id:token`.
  const headings = header.map((cell) => cell.toLowerCase().replace(/:\w+$|[^a-z\d]/g, ''));
  return HEADINGS[column].map((name) => headings.indexOf(name)).find((at) => at >= 0) ?? -1;
}

function headedTable(start: string): TableHead | undefined {
  return findHead(start, (cells) => columnIn(cells, 'user') >= 0 && columnIn(cells, 'item') >= 0);
}

/** LIBRETTI's authors write no header: user number, item, rating, then a name, a year or both. */
function headlessTable(start: string): TableHead | undefined {
  const table = readTable(start, ([user = '', item, rating = '', ...rest]) => {
    const numbered = /^\d+([.,]0+)?$/.test(user) && /^\d{1,3}([.,]\d+)?$/.test(rating);
    return numbered && Boolean(item) && rest.slice(2).every((cell) => !cell);
  });
  if (!table) return undefined;
  const { line, delimiter } = table;
  // A line above with as many cells is a header, and it names other columns.
  const above = start.split('\n', line - 1).findLast((text) => text.trim()) ?? '';
  const width = (cells: string[]) => cells.filter((cell) => cell.trim()).length;
  if (width(above.split(delimiter)) >= width(table.header)) return undefined;
  const rows = [table.header, ...table.rows.map(({ cells }) => cells)];
  const fourth = rows.find((cells) => cells[3]) ?? [];
  const dated = !fourth[4] && /^\d{4}(\.0+)?$/.test(fourth[3] ?? '');
  const header = ['user', 'item', 'rating', ...(dated ? ['year'] : ['item name', 'year'])];
  return { header, line: line - 1, delimiter };
}

/** Reads a dataset's CSV. The inserted rows of an enriched export are set aside. */
export function readInteractions(source: Source): {
  interactions: Interactions;
  problems: Problem[];
} {
  const bytes = unpack(source, MAX_FILE_BYTES);
  const [start = ''] = piecesOf(bytes);
  const head = headedTable(start) ?? headlessTable(start);
  if (!head) {
    throw new UserError(
      `${source.name} has no "user" and "item" columns. Name them in a header row, as in user,item,year.`,
    );
  }
  const problems: Problem[] = [];
  try {
    const parts = partsOf(piecesOf(bytes), rowDivision(head));
    const interactions = collectInteractions(interactionsIn(parts, head, problems));
    if (interactions.user.length === 0) {
      throw new Refusal('has no row with both a user and an item. Check the file.');
    }
    return { interactions, problems: problems.sort((a, b) => a.line - b.line) };
  } catch (error) {
    throw refusalOf(source.name, error);
  }
}

function* piecesOf(bytes: Uint8Array): Generator<string> {
  const decode = decoderFor(bytes);
  // A no-break space would make a second item that looks like the first.
  for (const chunk of chunksOf(bytes)) yield decode(chunk).replaceAll('\u00a0', ' ');
  yield decode();
}

function* interactionsIn(parts: Iterable<Part>, head: TableHead, problems: Problem[]) {
  const report = (problem: Problem) => {
    if (problems.push(problem) > MAX_ENTRIES) throw tooMany(MAX_ENTRIES, 'faulty rows');
  };
  const interactionOf = rowReader(head.header);
  let count = 0;
  for (const part of parts) {
    const table = tableIn(part, head);
    table.problems.forEach(report);
    if ((count += table.rows.length) > MAX_DATASET_ROWS) throw tooMany(MAX_DATASET_ROWS, 'rows');
    for (const { line, cells } of table.rows) {
      const interaction = interactionOf(cells, (message) => report({ line, message }));
      if (interaction) yield interaction;
    }
  }
}

type Complaint = (message: string) => void;

function rowReader(header: string[]) {
  const reader = (column: Column) => {
    const at = columnIn(header, column);
    return (cells: string[]) => (at < 0 ? '' : (cells[at] ?? ''));
  };
  const [userOf, itemOf, ratingOf] = [reader('user'), reader('item'), reader('rating')];
  const [yearOf, articleOf, insertedOf] = [reader('year'), reader('article'), reader('inserted')];
  const [userNameOf, itemNameOf] = [reader('userName'), reader('itemName')];

  return (cells: string[], complain: Complaint): Interaction | undefined => {
    const [user, item, article] = [userOf(cells), itemOf(cells), articleOf(cells)];
    const repeatsHeader = user === userOf(header) && item === itemOf(header);
    if (repeatsHeader || /^(1([.,]0+)?|true|yes)$/i.test(insertedOf(cells))) return undefined;
    if (!user || !item) {
      complain(`This row has no ${user ? 'item' : 'user'}, so it is left out.`);
      return undefined;
    }
    if (cells.length > header.length && cells.slice(header.length).some(Boolean)) {
      complain('This row has more cells than the header, so it is left out. Quote its text.');
      return undefined;
    }
    return {
      user,
      item,
      userName: userNameOf(cells),
      itemName: itemNameOf(cells),
      rating: parseRating(ratingOf(cells), complain),
      year: parseYear(yearOf(cells), complain),
      // pandas writes a column of PMIDs that has gaps as 5316872.0.
      article: article.endsWith('.0') ? article.replace(/^(\d+)\.0$/, '$1') : article,
    };
  };
}

const MISSING = /^(|-|n\/?a|#n\/a|nan|null|none)$/i;

function parseRating(cell: string, complain: Complaint): number | undefined {
  if (MISSING.test(cell)) return undefined;
  const rating = Number(cell.replace(',', '.'));
  if (Number.isFinite(Math.fround(rating))) return rating;
  complain(`The rating ${quoted(cell)} is not a number, so it counts as 1.`);
  return undefined;
}

/** Takes 2004, 2004.0, a whole date, and 2,004 from a spreadsheet that groups digits. */
function parseYear(cell: string, complain: Complaint): number | undefined {
  const match = /(?<!\d)([12])[,.'\s]?(\d{3})(?!\d)/.exec(cell);
  if (match) return Number(match[1]! + match[2]!);
  if (!MISSING.test(cell))
    complain(`${quoted(cell)} holds no four-digit year, so this row has none.`);
  return undefined;
}
