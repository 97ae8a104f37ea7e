import { stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { UserError } from '../base/errors';
import { checkpoint, type Task } from '../base/task';
import { UnknownColumnsError, type ColumnField } from '../formats/articles/column-fields';
import type { Problem } from '../formats/source';
import { worksOf } from '../library/resolve';
import type { Import, Store } from '../library/store';
import { explained, namesIn, streamOf } from './disk';
import type { Folder } from './folder';
import { gapsIn, type Gaps } from './gaps';
import { changeLibrary, checkSize, openStore } from './library-file';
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
/** The share of an import's time that goes to reading and storing. */
const READING = 0.6;
const SKIPPED_NAMES = /^(?:\.|node_modules$)/;

export async function importFiles(
  folder: Folder,
  request: ImportRequest,
  task: Task,
): Promise<ImportReport> {
  const columns = { ...(await readSettings(folder)).columns, ...request.columns };
  const paths = await filesUnder(request.paths, folder);
  const report = await changeLibrary(folder, task, async (store, decisions) => {
    const known = store.records.count;
    const stored: StoredFile[] = [];
    for (const [n, path] of paths.entries()) {
      const pause = () => checkpoint(task, `Reading ${path}`, (READING * n) / paths.length);
      stored.push(await storeFile(store, path, columns, pause));
    }

    await checkpoint(task, 'Matching duplicates and authors', READING);
    const works = store.records.count > 0 ? worksOf(store.resolution(decisions)) : [];
    const founders = new Set(works.map(({ records }) => records[0]!).filter((r) => r >= known));
    const files = stored.map(({ indexes, ...file }) => {
      const added = indexes.filter((record) => founders.delete(record)).length;
      return { ...file, added, merged: indexes.length - added };
    });
    return { files, articles: works.length };
  });
  if (request.columns && report.files.some(({ format }) => format)) {
    await changeSettings(folder, (settings) => Object.assign(settings.columns, request.columns));
  }
  return report;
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

type StoredFile = Omit<FileReport, 'added' | 'merged'> & { indexes: number[] };

/** A file that is refused is reported like a bad record, and does not stop the others. */
async function storeFile(
  store: Store,
  path: string,
  columns: ImportRequest['columns'],
  pause: () => Promise<void>,
): Promise<StoredFile> {
  // The readers take a while to load, and only this operation needs them.
  const { readExportParts } = await import('../formats/articles/read');
  const file: StoredFile = {
    path,
    format: '',
    records: 0,
    problems: [],
    gaps: gapsIn([]),
    indexes: [],
  };
  const lines: number[] = [];
  await pause();
  try {
    for await (const part of readExportParts(streamOf(path), { columns })) {
      const records = part.records.map(({ record }) => record);
      file.format = part.format;
      file.records += part.entries;
      file.gaps = gapsIn(records, file.gaps);
      file.unusedColumns ??= part.unusedColumns;
      for (const problem of part.problems) file.problems.push(problem);
      for (const { line } of part.records) lines.push(line);
      for (const index of store.records.add(records)) file.indexes.push(index);
      checkSize(store);
      await pause();
    }
  } catch (error) {
    // Only before its first part can a file be refused. A later error is the library's.
    if (file.format || !(error instanceof UserError)) throw error;
    const unknownColumns = error instanceof UnknownColumnsError ? error.columns : undefined;
    return { ...file, problems: [{ line: 1, message: error.message }], unknownColumns };
  }
  store.noteImport(resolve(path), file.format, file.indexes, lines);
  return file;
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
