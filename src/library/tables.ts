import type { Database, SqlValue } from 'sql.js';
import { memoize } from '../base/collections';
import { damaged } from './schema';

/** Rows in and out of the database called `name`. A row that cannot be read means damage. */
export class Tables {
  private readonly prepared = memoize((sql: string) => this.database.prepare(sql));

  constructor(
    private readonly database: Database,
    private readonly name: string,
  ) {}

  select<T>(sql: string, read: (row: SqlValue[]) => T, parameters: SqlValue[] = []): T[] {
    const values: T[] = [];
    try {
      const statement = this.prepared(sql);
      statement.bind(parameters);
      while (statement.step()) values.push(read(statement.get()));
    } catch {
      throw damaged(this.name);
    }
    return values;
  }

  /** Text is bound as bytes, which sql.js copies much faster than it encodes a string. */
  insert<T>(table: string, values: T[], rowOf: (value: T, n: number) => SqlValue[]): void {
    if (values.length === 0) return;
    const isText = (cell: SqlValue) => typeof cell === 'string';
    const places = rowOf(values[0]!, 0).map((cell) => (isText(cell) ? 'CAST(? AS TEXT)' : '?'));
    const statement = this.database.prepare(`INSERT INTO ${table} VALUES (${places.join()})`);
    this.database.run('BEGIN');
    values.forEach((value, n) => {
      statement.run(rowOf(value, n).map((cell) => (isText(cell) ? Buffer.from(cell) : cell)));
    });
    this.database.run('COMMIT');
    statement.free();
  }
}
