import type { SqlValue } from 'sql.js';
import { digestOf } from '../base/digest';
import type { ArticleRecord } from '../formats/record';
import { parse, type Tables } from './tables';

const AHEAD = 127;

/** A library's records, by their index in order of arrival. */
export class Records {
  private knownIds?: number[];
  private knownDigests?: { list: string[]; indexes: Map<string, number> };
  /** The citations of those that were added here, which are about to be needed. */
  private readonly added = new Map<number, ArticleRecord>();
  private readonly storedCitationAt = this.readerOf('citation FROM records');
  readonly at = this.readerOf('citation, content FROM records JOIN contents ON record = id');

  constructor(private readonly tables: Tables) {}

  get count(): number {
    return this.ids.length;
  }

  /** The row of each record. */
  get ids(): number[] {
    return (this.knownIds ??= this.column<number>('id'));
  }

  /** Stores those that are not here already, and returns the indexes of all. */
  add(records: ArticleRecord[]): number[] {
    const { ids, digests } = this;
    const [citations, contents]: [SqlValue[][], SqlValue[][]] = [[], []];
    const indexes = records.map((record) => {
      const { abstract, mesh, substances, objects, affiliations, ...rest } = record;
      const citation = JSON.stringify(rest);
      const content = JSON.stringify({ abstract, mesh, substances, objects, affiliations });
      // sql.js copies bytes much faster than it encodes a string.
      const bytes = Buffer.from(`${citation}\n${content}`);
      const digest = digestOf(bytes);
      const known = digests.indexes.get(digest);
      if (known !== undefined) return known;

      const [index, id, middle] = [ids.length, (ids.at(-1) ?? 0) + 1, bytes.indexOf('\n')];
      ids.push(id);
      digests.list.push(digest);
      digests.indexes.set(digest, index);
      // A copy, since a reader's strings keep the text around them in memory.
      this.added.set(index, parse(citation) as ArticleRecord);
      citations.push([id, digest, bytes.subarray(0, middle)]);
      contents.push([id, bytes.subarray(middle + 1)]);
      return index;
    });
    this.tables.insert('records VALUES (?, ?, CAST(? AS TEXT))', citations);
    this.tables.insert('contents VALUES (?, CAST(? AS TEXT))', contents);
    return indexes;
  }

  /** The same for these records in any order. */
  digestOf(indexes: number[]): string {
    const { list } = this.digests;
    return digestOf(indexes.map((index) => list[index]!).sort());
  }

  /** Without its abstract, headings and object tags, which makes it quicker to read. */
  readonly citationAt = (index: number): ArticleRecord =>
    this.added.get(index) ?? this.storedCitationAt(index);

  haveAbstracts(): boolean[] {
    const sql = `SELECT content LIKE '{"abstract"%' FROM contents ORDER BY record`;
    return this.tables.select(sql, ([has]) => has === 1);
  }

  private get digests() {
    if (!this.knownDigests) {
      const list = this.column<string>('digest');
      this.knownDigests = { list, indexes: new Map(list.map((digest, index) => [digest, index])) };
    }
    return this.knownDigests;
  }

  /** Rows come several times faster together, so it reads further ahead while it is asked in order. */
  private readerOf(selection: string): (index: number) => ArticleRecord {
    const sql = `SELECT ${selection} WHERE id >= ? ORDER BY id LIMIT ?`;
    let [first, rows]: [number, SqlValue[][]] = [0, []];
    return (index) => {
      if (!rows[index - first]) {
        const length = index === first + rows.length ? Math.min(2 * rows.length + 1, AHEAD) : 1;
        [first, rows] = [index, this.tables.select(sql, (row) => row, [this.ids[index]!, length])];
      }
      return this.tables.unlessDamaged(
        () => Object.assign({}, ...rows[index - first]!.map(parse)) as ArticleRecord,
      );
    };
  }

  /** As one list in one row, which is several times faster than a row for each record. */
  private column<T>(name: 'id' | 'digest'): T[] {
    const sql = `SELECT json_group_array(${name}) FROM (SELECT ${name} FROM records ORDER BY id)`;
    return this.tables.one(sql, ([list]) => parse(list) as T[]);
  }
}
