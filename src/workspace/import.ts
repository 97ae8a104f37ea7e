import { stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { UserError } from '../base/errors';
import { checkpoint, type Task } from '../base/task';
import { UnknownColumnsError, type ColumnField } from '../formats/articles/column-fields';
import type { Export } from '../formats/record';
import type { Problem } from '../formats/source';
import { worksOf } from '../library/resolve';
import type { Import } from '../library/store';
import { explained, namesIn, readSource } from './disk';
import type { Folder } from './folder';
import { gapsIn, type Gaps } from './gaps';
import { changeLibrary, openStore } from './library-file';
import { changeSettings, readSettings } from './settings';

export interface ImportRequest {
  /** Files, and folders to search. */
  paths: string[];
  /** What the columns of a table mean. It is remembered for later imports. */
  columns?: Record<string, ColumnField>;
}

export interface FileReport {
  path: string;
  /** Empty for a file that was refused; its one problem says why. */
  format: string;
  records: number;
  added: number;
  merged: number;
  problems: Problem[];
  gaps: Gaps;
  /** The columns of a table that was refused for want of a mapping. */
  unknownColumns?: { name: string; example: string }[];
  unusedColumns?: string[];
}

export interface ImportReport {
  files: FileReport[];
  /** In the library now. */
  articles: number;
}

const MAX_FILES = 10_000;
const MAX_RECORDS = 1_000_000;
const SKIPPED_NAMES = /^(?:\.|node_modules$)/;

export async function importFiles(
  folder: Folder,
  request: ImportRequest,
  task: Task,
): Promise<ImportReport> {
  const columns = { ...(await readSettings(folder)).columns, ...request.columns };
  const paths = await filesUnder(request.paths, folder);
  const files: ReadFile[] = [];
  for (const [index, path] of paths.entries()) {
    await checkpoint(task, `Reading ${path}`, (0.5 * index) / paths.length);
    files.push(await readFile(path, columns));
  }

  if (request.columns && files.some(({ format }) => format)) {
    await changeSettings(folder, (settings) => Object.assign(settings.columns, request.columns));
  }
  return changeLibrary(folder, task, async (store, decisions) => {
    await checkpoint(task, 'Storing the records', 0.5);
    const known = store.recordCount;
    const placed = files.map(({ path, format, records }) =>
      store.add(resolve(path), format, records),
    );
    if (store.recordCount > MAX_RECORDS) {
      throw new UserError(
        `A library holds at most ${MAX_RECORDS.toLocaleString('en-US')} records. Nothing was imported; use another folder for the rest.`,
      );
    }

    await checkpoint(task, 'Matching duplicates and authors', 0.7);
    const works = store.recordCount > 0 ? worksOf(store.resolution(decisions)) : [];
    const founders = new Set(works.map(({ records }) => records[0]!).filter((r) => r >= known));
    const reports = files.map(({ entries, records, ...file }, n) => {
      const added = placed[n]!.filter((record) => founders.delete(record)).length;
      const gaps = gapsIn(records.map(({ record }) => record));
      return { ...file, records: entries, added, merged: records.length - added, gaps };
    });
    return { files: reports, articles: works.length };
  });
}

export async function listImports(folder: Folder): Promise<Import[]> {
  return (await openStore(folder)).imports();
}

/** Takes an import out again, by its number or its file. The user's decisions stay. */
export function removeImport(folder: Folder, { which }: { which: string }, task: Task) {
  return changeLibrary(folder, task, (store, decisions) => {
    const removed = store
      .imports()
      .filter(({ id, path }) => String(id) === which || path === resolve(which));
    if (removed.length === 0) {
      throw new UserError(`"${which}" is neither the number nor the file of an import.`);
    }
    for (const { id } of removed) store.remove(id);
    return { removed, articles: store.resolution(decisions).authorship.length };
  });
}

type ReadFile = Export & Pick<FileReport, 'path' | 'unknownColumns'>;

/** A file that is refused is reported like a bad record, and does not stop the others. */
async function readFile(path: string, columns: ImportRequest['columns']): Promise<ReadFile> {
  // The readers take a while to load, and only this operation needs them.
  const { readExport } = await import('../formats/articles/read');
  try {
    return { path, ...(await readExport(await readSource(path), { columns })) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const unknownColumns = error instanceof UnknownColumnsError ? error.columns : undefined;
    const problems = [{ line: 1, message: error.message }];
    return { path, format: '', entries: 0, records: [], problems, unknownColumns };
  }
}

async function filesUnder(paths: string[], folder: Folder): Promise<string[]> {
  const own = new Set([folder.settingsFile, folder.datasets]);
  const files: string[] = [];
  const visited = new Set<string>();
  const visit = async (path: string, named: boolean): Promise<void> => {
    const reading = explained('read', path, () => stat(path));
    // Within a folder, a broken link is reported as a file that could not be read.
    const stats = await (named ? reading : reading.catch(() => undefined));
    if (!stats?.isDirectory()) {
      if (named || !stats || stats.isFile()) files.push(path);
      if (files.length <= MAX_FILES) return;
      throw new UserError(`That is more than ${MAX_FILES} files. Name the folder of your exports.`);
    }
    if (visited.size === visited.add(`${stats.dev} ${stats.ino}`).size) return;
    for (const name of await namesIn(path)) {
      const inner = join(path, name);
      if (!SKIPPED_NAMES.test(name) && !own.has(resolve(inner))) await visit(inner, false);
    }
  };
  for (const path of paths) await visit(path, true);
  if (files.length === 0) throw new UserError(`There are no files in ${paths.join(', ')}.`);
  return files;
}
