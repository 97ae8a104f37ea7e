import type { Database } from 'sql.js';
import { memoize } from '../base/collections';
import type { LibraryDecisions } from './decisions';
import { Records } from './records';
import { isCurrent, resolveRecords, type Resolution } from './resolve';
import { damaged, openDatabase } from './schema';
import { packSketches, unpackSketches } from './sketch';
import { parse, Tables } from './tables';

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
  records: Records;
  private readonly tables: Tables;
  private changed = false;

  private constructor(
    private readonly database: Database,
    private readonly name: string,
  ) {
    this.tables = new Tables(database, name);
    this.records = new Records(this.tables);
  }

  /** Opens the bytes of the file called `name`, or an empty library. */
  static async open(name: string, bytes?: Uint8Array): Promise<Store> {
    const store = new Store(await openDatabase(name, bytes), name);
    forgotten.register(store.tables, store.database);
    return store;
  }

  /** Of the file, in bytes. */
  get size(): number {
    const sql = 'SELECT page_count * page_size FROM pragma_page_count, pragma_page_size';
    return this.tables.one(sql, ([bytes]) => bytes as number);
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

  /** Notes that a file held these records, at these lines, unless the same were imported before. */
  noteImport(path: string, format: string, records: number[], lines: number[]): void {
    if (records.length === 0) return;
    const digest = this.records.digestOf(records);
    if (this.tables.select('SELECT 1 FROM imports WHERE digest = ?', Boolean, [digest])[0]) return;
    const id = this.tables.one(
      'INSERT INTO imports VALUES (NULL, ?, ?, ?, ?) RETURNING id',
      ([value]) => value!,
      [digest, path, format, new Date().toISOString()],
    );
    const { ids } = this.records;
    const sources = records.map((index, n) => [id, lines[n]!, ids[index]!]);
    this.tables.insert('sources VALUES (?, ?, ?)', sources);
    this.changed = true;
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
    this.records = new Records(this.tables);
    this.changed = true;
  }

  /** The articles and authors under these decisions: as stored if that still holds, else anew. */
  resolution(decisions: LibraryDecisions): Resolution {
    const [stored] = this.tables.select(
      'SELECT json FROM resolution',
      ([json]) => parse(json) as Resolution,
    );
    const { count, citationAt } = this.records;
    if (stored && isCurrent(stored, count, decisions)) return stored;

    const [known = []] = this.tables.select('SELECT sketches FROM resolution', ([blob]) =>
      unpackSketches(blob as Uint8Array),
    );
    const { resolution, sketches } = resolveRecords(
      { count, at: memoize(citationAt) },
      decisions,
      stored && { resolution: stored, sketches: known },
    );
    // Its pages are freed first, and so used again.
    this.database.run('DELETE FROM resolution');
    const row = [Buffer.from(JSON.stringify(resolution)), packSketches(sketches)];
    this.tables.insert('resolution VALUES (1, CAST(? AS TEXT), ?)', [row]);
    this.changed = true;
    return resolution;
  }

  /** Reading notices damage where it meets it. Before a change, the whole file is looked over. */
  verify(): void {
    const verdict = this.tables.one('PRAGMA quick_check(1)', ([value]) => value);
    if (verdict !== 'ok') throw damaged(this.name);
  }

  /** Ends the store's use, and returns the file if it has changed. */
  close(): Uint8Array | undefined {
    const bytes = this.changed ? this.database.export() : undefined;
    this.database.close();
    return bytes;
  }
}
