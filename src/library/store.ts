import type { Database, SqlValue } from 'sql.js';
import { memoize } from '../base/collections';
import { digestOf } from '../base/digest';
import type { ArticleRecord, LocatedRecord } from '../formats/record';
import type { LibraryDecisions } from './decisions';
import { isCurrent, resolveRecords, type Resolution } from './resolve';
import { damaged, openDatabase } from './schema';
import { packSketches, unpackSketches } from './sketch';
import { Tables } from './tables';

export interface Import {
  id: number;
  path: string;
  format: string;
  /** ISO 8601. */
  time: string;
  records: number;
}

/** Where a record was read. */
export interface Origin {
  path: string;
  line: number;
  /** When that file was imported, in ISO 8601. */
  time: string;
}

/** sql.js holds a file until it is closed, and a query may still use a store that is out of date. */
const forgotten = new FinalizationRegistry<Database>((database) => database.close());

/** A library file, in memory. Changes last only if what `close` returns is saved. */
export class Store {
  private changed = false;
  private readonly tables: Tables;
  /** The citations of the records that were added since the last resolution, by index. */
  private readonly added = new Map<number, ArticleRecord>();
  private rowIds?: number[];
  private byDigest?: Map<string, number>;

  private constructor(
    private readonly database: Database,
    private readonly name: string,
  ) {
    this.tables = new Tables(database, name);
  }

  /** Opens the bytes of the file called `name`, or an empty library. */
  static async open(name: string, bytes?: Uint8Array): Promise<Store> {
    const store = new Store(await openDatabase(name, bytes), name);
    forgotten.register(store, store.database);
    return store;
  }

  get recordCount(): number {
    return this.ids.length;
  }

  /** Of the file, in bytes. */
  get size(): number {
    const sql = 'SELECT page_count * page_size FROM pragma_page_count, pragma_page_size';
    return this.tables.select(sql, ([bytes]) => bytes as number)[0]!;
  }

  imports(): Import[] {
    return this.tables.select(
      `SELECT id, path, format, time, count(*) FROM imports JOIN sources ON import = id
       GROUP BY id ORDER BY id`,
      ([id, path, format, time, records]) => ({ id, path, format, time, records }) as Import,
    );
  }

  /** For each record, the first file that held it. */
  origins(): Origin[] {
    return this.tables.select(
      `SELECT path, line, time, min(sources.rowid) FROM sources JOIN imports ON import = id
       GROUP BY record ORDER BY record`,
      ([path, line, time]) => ({ path, line, time }) as Origin,
    );
  }

  /**
   * Adds a file's records, and returns their indexes. A record that is here already is shared, and
   * a file whose records were imported before changes nothing.
   */
  add(path: string, format: string, located: LocatedRecord[]): number[] {
    const { ids } = this;
    const byDigest = (this.byDigest ??= new Map(
      this.column<string>('digest').map((digest, index) => [digest, index]),
    ));
    const fresh: SqlValue[][] = [];
    const digests: string[] = [];
    const indexes = located.map(({ record }) => {
      const { abstract, mesh, substances, objects, affiliations, ...citation } = record;
      const parts = [citation, { abstract, mesh, substances, objects, affiliations }].map((part) =>
        JSON.stringify(part),
      );
      const digest = digestOf(parts.join('\n'));
      digests.push(digest);
      if (!byDigest.has(digest)) {
        const id = (ids.at(-1) ?? 0) + 1;
        byDigest.set(digest, ids.length);
        // A copy, since a reader's strings keep the whole text of their file in memory.
        this.added.set(ids.push(id) - 1, parse(parts[0]) as ArticleRecord);
        fresh.push([id, digest, ...parts]);
      }
      return byDigest.get(digest)!;
    });
    if (indexes.length === 0) return indexes;

    const file = [digestOf(digests.sort()), path, format, new Date().toISOString()];
    if (
      this.tables.select('SELECT 1 FROM imports WHERE digest = ?', Boolean, [file[0]!]).length === 0
    ) {
      const [id] = this.tables.select(
        'INSERT INTO imports VALUES (NULL, ?, ?, ?, ?) RETURNING id',
        ([value]) => value!,
        file,
      );
      this.tables.insert('records', fresh, (row) => row.slice(0, 3));
      this.tables.insert('contents', fresh, (row) => [row[0]!, row[3]!]);
      this.tables.insert('sources', located, ({ line }, n) => [id!, line, ids[indexes[n]!]!]);
      this.changed = true;
    }
    return indexes;
  }

  /** Removes an import, and the records that no other import holds. */
  remove(id: number): void {
    this.database.run('DELETE FROM imports WHERE id = ?', [id]);
    this.database.run(`
      DELETE FROM sources WHERE import NOT IN (SELECT id FROM imports);
      DELETE FROM records WHERE id NOT IN (SELECT record FROM sources);
      DELETE FROM contents WHERE record NOT IN (SELECT id FROM records);
      DELETE FROM resolution;
      VACUUM`);
    this.added.clear();
    this.rowIds = this.byDigest = undefined;
    this.changed = true;
  }

  /** The articles and authors under these decisions: as stored if that still holds, else anew. */
  resolution(decisions: LibraryDecisions): Resolution {
    const [stored] = this.tables.select(
      'SELECT json FROM resolution',
      ([json]) => parse(json) as Resolution,
    );
    const count = this.recordCount;
    if (stored && isCurrent(stored, count, decisions)) return stored;

    const [known = []] = this.tables.select('SELECT sketches FROM resolution', ([blob]) =>
      unpackSketches(blob as Uint8Array),
    );
    const at = memoize((index: number) => this.added.get(index) ?? this.citationAt(index));
    const { resolution, sketches } = resolveRecords(
      { count, at },
      decisions,
      stored && { resolution: stored, sketches: known },
    );
    this.added.clear();
    // Its pages are freed first, and so used again.
    this.database.run('DELETE FROM resolution');
    this.tables.insert('resolution', [resolution], (value) => [
      1,
      JSON.stringify(value),
      packSketches(sketches),
    ]);
    this.changed = true;
    return resolution;
  }

  /** A record without its abstract, headings and object tags, which reads faster. */
  readonly citationAt = (index: number): ArticleRecord =>
    this.partsOf(index, 'SELECT citation FROM records WHERE id = ?');

  readonly recordAt = (index: number): ArticleRecord =>
    this.partsOf(
      index,
      'SELECT citation, content FROM records, contents WHERE id = ?1 AND record = ?1',
    );

  /** For each record, whether it has an abstract. */
  haveAbstracts(): boolean[] {
    const sql = `SELECT content LIKE '{"abstract"%' FROM contents ORDER BY record`;
    return this.tables.select(sql, ([has]) => has === 1);
  }

  /** Reading notices damage where it meets it. Before a change, the whole file is looked over. */
  verify(): void {
    const [verdict] = this.tables.select('PRAGMA quick_check(1)', ([value]) => value);
    if (verdict !== 'ok') throw damaged(this.name);
  }

  /** Ends the store's use, and returns the file if it has changed. */
  close(): Uint8Array | undefined {
    const bytes = this.changed ? this.database.export() : undefined;
    this.database.close();
    return bytes;
  }

  private partsOf(index: number, sql: string): ArticleRecord {
    const read = (parts: SqlValue[]) => Object.assign({}, ...parts.map(parse)) as ArticleRecord;
    const [record] = this.tables.select(sql, read, [this.ids[index]!]);
    if (!record) throw damaged(this.name);
    return record;
  }

  /** The row of each record. */
  private get ids(): number[] {
    return (this.rowIds ??= this.column<number>('id'));
  }

  /** As one list in one row, which is several times faster than a row for each record. */
  private column<T>(name: 'id' | 'digest'): T[] {
    const sql = `SELECT json_group_array(${name}) FROM (SELECT ${name} FROM records ORDER BY id)`;
    return this.tables.select(sql, ([list]) => parse(list) as T[])[0]!;
  }
}

function parse(json: SqlValue | undefined): unknown {
  return JSON.parse(json as string);
}
