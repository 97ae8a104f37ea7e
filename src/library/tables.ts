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
    return this.unlessDamaged(() => {
      const values: T[] = [];
      const statement = this.prepared(sql);
      statement.bind(parameters);
      while (statement.step()) values.push(read(statement.get()));
      return values;
    });
  }

  unlessDamaged<T>(read: () => T): T {
    try {
      return read();
    } catch {
      throw damaged(this.name);
    }
  }

  /** The row that a sound library always has. */
  one<T>(sql: string, read: (row: SqlValue[]) => T, parameters?: SqlValue[]): T {
    const [value] = this.select(sql, read, parameters);
    if (value === undefined) throw damaged(this.name);
    return value;
  }

  /** `target` is what follows INSERT INTO. */
  insert(target: string, rows: SqlValue[][]): void {
    const statement = this.prepared(`INSERT INTO ${target}`);
    this.database.run('BEGIN');
    for (const row of rows) statement.run(row);
    this.database.run('COMMIT');
  }
}

export function parse(json: SqlValue | undefined): unknown {
  return JSON.parse(json as string);
}
