import initSqlJs, { type Database } from 'sql.js';
import { UserError } from '../base/errors';

/** "Sequ", in the place where SQLite files say what they are. */
const APPLICATION_ID = 0x53657175;

/** Step n takes a library from version n to version n + 1. A released step never changes. */
const MIGRATIONS = [
  `PRAGMA page_size = 32768;
   PRAGMA application_id = ${APPLICATION_ID};
   CREATE TABLE imports (
     id INTEGER PRIMARY KEY AUTOINCREMENT, digest TEXT NOT NULL UNIQUE,
     path TEXT NOT NULL, format TEXT NOT NULL, time TEXT NOT NULL);
   -- A record is split in two, so that duplicates and authors are resolved without its abstract.
   CREATE TABLE records (id INTEGER PRIMARY KEY, digest TEXT NOT NULL, citation TEXT NOT NULL);
   CREATE TABLE contents (record INTEGER PRIMARY KEY, content TEXT NOT NULL);
   CREATE TABLE sources (import INTEGER NOT NULL, line INTEGER NOT NULL, record INTEGER NOT NULL);
   -- At most one row, derived from the records, which it counts from 0 in order of their ids.
   CREATE TABLE resolution (
     id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL, sketches BLOB NOT NULL);`,
];

export function damaged(name: string): UserError {
  return new UserError(
    `${name} is damaged, and was left as it is. Restore it from a backup, or move it away and import your files again.`,
  );
}

/** A new library, or the one in `bytes` brought to the current version. */
export async function openDatabase(name: string, bytes?: Uint8Array): Promise<Database> {
  const { Database } = await initSqlJs();
  const database = new Database(bytes);
  try {
    const version = bytes ? versionOf(database, name, bytes.length) : 0;
    // This is a private copy that replaces the file whole, so it needs no journal and no locking.
    database.run('PRAGMA journal_mode = OFF; PRAGMA locking_mode = EXCLUSIVE');
    MIGRATIONS.slice(version).forEach((step, n) => {
      database.run(`${step}; PRAGMA user_version = ${version + n + 1}`);
    });
    return database;
  } catch (error) {
    database.close();
    throw error instanceof UserError ? error : damaged(name);
  }
}

function versionOf(database: Database, name: string, length: number): number {
  const pragma = (setting: string) => database.exec(`PRAGMA ${setting}`)[0]?.values[0]?.[0];
  // SQLite would fill up a last page that is cut short.
  const isWhole = Number(pragma('page_count')) * Number(pragma('page_size')) === length;
  if (pragma('application_id') !== APPLICATION_ID || !isWhole) throw damaged(name);
  const version = Number(pragma('user_version'));
  if (version > MIGRATIONS.length) {
    throw new UserError(`${name} was saved by a newer Sequitur. Update Sequitur to open it.`);
  }
  return version;
}
