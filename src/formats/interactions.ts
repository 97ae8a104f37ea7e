import { UserError } from '../base/errors';
import { columnIn, type Interaction, markReader } from './interaction-rows';
import { type RowReader, rowReader } from './interaction-rows';
import { MAX_DATASET_ROWS, MAX_ENTRIES, MAX_FILE_BYTES } from './limits';
import { Refusal, refusalOf, tooMany } from './limits';
import { partsOf } from './parts';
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

/** Gives ids their indexes in order of first appearance, and keeps the first name of each. */
class Ids {
  readonly ids: string[] = [];
  private readonly given: (string | undefined)[] = [];
  private readonly indexes = new Map<string, number>();
  /** A user's rows mostly stand together. */
  private last?: { id: string; index: number };

  add(id: string, name?: string): number {
    if (id !== this.last?.id) this.last = { id, index: this.indexes.get(id) ?? this.addNew(id) };
    const { index } = this.last;
    if (name && this.given[index] === undefined && name !== id) this.given[index] = copyOf(name);
    return index;
  }

  get names(): string[] {
    return this.ids.map((id, index) => this.given[index] ?? id);
  }

  private addNew(id: string): number {
    const copy = copyOf(id);
    this.indexes.set(copy, this.ids.length);
    this.given.push(undefined);
    return this.ids.push(copy) - 1;
  }
}

/** A string that was cut from a file's text keeps all of that text in memory. */
function copyOf(text: string): string {
  return Buffer.from(text).toString();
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
    users: users.ids,
    userNames: users.names,
    items: items.ids,
    itemNames: items.names,
    articles: articles.ids,
    user: new Int32Array(columns.user),
    item: new Int32Array(columns.item),
    rating: new Float32Array(columns.rating),
    year: new Int16Array(columns.year),
    article: new Int32Array(columns.article),
  };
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
export function readInteractions(source: Source) {
  const { head, bytes } = openTable(source);
  const rowOf = rowReader(head.header);
  const isInserted = markReader(head.header);
  return readRows({ ...source, bytes }, head, (cells, complain) =>
    isInserted(cells) ? undefined : rowOf(cells, complain),
  );
}

/** All rows of an enriched export, each rated 1 if it was inserted and else 0. Nothing for another file. */
export function readMarkedRows(source: Source): Interactions | undefined {
  const { head, bytes } = openTable(source);
  if (columnIn(head.header, 'inserted') < 0) return undefined;
  const rowOf = rowReader(head.header);
  const isInserted = markReader(head.header);
  return readRows({ ...source, bytes }, head, (cells, complain) => {
    const row = rowOf(cells, complain);
    return row && { ...row, rating: Number(isInserted(cells)) };
  }).interactions;
}

function openTable(source: Source) {
  const bytes = unpack(source, MAX_FILE_BYTES);
  const [start = ''] = decoded(bytes);
  const head = headedTable(start) ?? headlessTable(start);
  if (head) return { head, bytes };
  throw new UserError(
    `${source.name} has no "user" and "item" columns. Name them in a header row, as in user,item,year.`,
  );
}

function readRows({ name, bytes }: Source, head: TableHead, rowOf: RowReader) {
  const problems: Problem[] = [];
  const report = (problem: Problem) => {
    if (problems.push(problem) > MAX_ENTRIES) throw tooMany(MAX_ENTRIES, 'faulty rows');
  };
  function* rows() {
    let count = 0;
    for (const part of partsOf(decoded(bytes), rowDivision(head))) {
      const table = tableIn(part, head);
      table.problems.forEach(report);
      if ((count += table.rows.length) > MAX_DATASET_ROWS) throw tooMany(MAX_DATASET_ROWS, 'rows');
      for (const { line, cells } of table.rows) {
        const row = rowOf(cells, (message) => report({ line, message }));
        if (row) yield row;
      }
    }
  }
  try {
    const interactions = collectInteractions(rows());
    if (interactions.user.length === 0) {
      throw new Refusal('has no row with both a user and an item. Check the file.');
    }
    return { interactions, problems: problems.sort((a, b) => a.line - b.line) };
  } catch (error) {
    throw refusalOf(name, error);
  }
}

function* decoded(bytes: Uint8Array): Generator<string> {
  const decode = decoderFor(bytes);
  // A no-break space would make a second item that looks like the first.
  for (const chunk of chunksOf(bytes)) yield decode(chunk).replaceAll('\u00a0', ' ');
  yield decode();
}
