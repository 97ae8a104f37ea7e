/** What a folder stores, in a form that is the same whenever the same commands have run. */
import { chmodSync, copyFileSync, linkSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import initSqlJs from 'sql.js';
import { digestOf } from '../../src/base/digest';
import { readSafetensors } from '../../src/formats/safetensors';

const { Database } = await initSqlJs();

export const isTransient = (name: string) => /\.sequitur-(?:draft|lock)$/.test(name);
export const isCache = (name: string) => /^\.sequitur\/cache\/|\.checkpoint$/.test(name);

/** Their paths within the folder, with `/` on every platform. */
export function filesIn(root: string): string[] {
  return (readdirSync(root, { recursive: true }) as string[])
    .filter((name) => statSync(join(root, name), { throwIfNoEntry: false })?.isFile())
    .map((name) => name.replaceAll('\\', '/'))
    .sort();
}

/** With links, the copy's caches stay valid. Sequitur writes no file in place, so the original is safe. */
export function copyFolder(from: string, to: string, { link = true } = {}): string {
  for (const name of filesIn(from)) {
    mkdirSync(dirname(join(to, name)), { recursive: true });
    (link ? linkSync : copyFileSync)(join(from, name), join(to, name));
  }
  chmodSync(to, 0o755);
  return to;
}

/** A digest for each file that is not a cache, or a copy that no vocabulary uses. */
export function stateOf(root: string): Record<string, string> {
  const settings = readFileSync(join(root, 'sequitur.json'), 'utf8');
  const isUnused = (name) => name.startsWith('.sequitur/vocabularies/') && !settings.includes(name);
  const names = filesIn(root).filter((n) => !isCache(n) && !isTransient(n) && !isUnused(n));
  return Object.fromEntries(
    names.map((name) => {
      try {
        return [name, digestOf(lastingContent(name, readFileSync(join(root, name))))];
      } catch (error) {
        return [name, `damaged: ${error.message}`];
      }
    }),
  );
}

/** Without dates, durations, the folder's own path, and what is derived when it is opened. */
function lastingContent(name: string, bytes: Buffer) {
  if (name.endsWith('.safetensors')) return readSafetensors(bytes).tensors;
  if (name.startsWith('experiments/')) return bytes.toString().replace(/\d[\d.e-]*/g, '0');
  if (!name.endsWith('.sqlite')) return bytes;
  const database = new Database(bytes);
  try {
    return database.exec(`PRAGMA integrity_check; SELECT id, digest FROM imports;
      SELECT * FROM records; SELECT * FROM sources`);
  } finally {
    database.close();
  }
}

/** The files of `state` that are as in none of the `allowed` states. A missing file counts too. */
export function straysIn(state: Record<string, string>, ...allowed: Record<string, string>[]) {
  const names = Object.keys(Object.assign({}, state, ...allowed));
  return names.filter((name) => allowed.every((one) => one[name] !== state[name]));
}
