import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { codeOf, UserError } from '../base/errors';
import { MAX_SOURCE_BYTES, tooLarge, type Source } from '../formats/source';

const DRAFT = '.sequitur-draft';
const ABANDONED_AFTER_MS = 10 * 60_000;

const CAUSES: Record<string, string> = {
  ENOENT: 'it does not exist. Check the path.',
  ENOTDIR: 'a part of its path is not a folder. Check the path.',
  EISDIR: 'it is a folder. Name a file.',
  EACCES: 'permission is denied. Check who owns it.',
  EPERM: 'permission is denied. Close any program that has it open, and check who owns it.',
  EROFS: 'the disk is read-only. Copy the folder to a disk that can be written.',
  ENOSPC: 'the disk is full. What was saved before is intact; free some space and try again.',
  EDQUOT:
    'your disk quota is used up. What was saved before is intact; free some space and try again.',
  EFBIG: 'the disk takes no file that large. What was saved before is intact.',
};

/** Runs a file operation, and turns the failures that a user can cure into a message. */
export async function explained<T>(verb: string, path: string, act: () => Promise<T>): Promise<T> {
  try {
    return await act();
  } catch (error) {
    const cause = CAUSES[codeOf(error) ?? ''];
    throw cause ? new UserError(`Cannot ${verb} ${path}: ${cause}`, { cause: error }) : error;
  }
}

function ifPresent<T>(path: string, act: () => Promise<T>): Promise<T | undefined> {
  return explained('read', path, () =>
    act().catch((error: unknown) => {
      if (codeOf(error) === 'ENOENT') return undefined;
      throw error;
    }),
  );
}

export function readSource(path: string): Promise<Source> {
  return explained('read', path, async () => {
    if ((await stat(path)).size > MAX_SOURCE_BYTES) throw tooLarge(path);
    return { name: path, bytes: await readFile(path) };
  });
}

export function readIfPresent(path: string): Promise<Buffer | undefined> {
  return ifPresent(path, () => readFile(path));
}

/** The names in a folder, in order; none if it does not exist. */
export async function namesIn(folder: string): Promise<string[]> {
  return (await ifPresent(folder, () => readdir(folder)))?.sort() ?? [];
}

/** Changes whenever the file does. Empty while there is no such file. */
export async function stampOf(path: string): Promise<string> {
  const stats = await ifPresent(path, () => stat(path, { bigint: true }));
  return stats ? [stats.ino, stats.size, stats.mtimeNs].join() : '';
}

/**
 * Puts the whole content in place or leaves the old file, whenever the process or the disk fails.
 * `decide` is handed the last step, and may take a lock around it or leave it out.
 *
 * write-file-atomic does not check for a short write, so on a full disk it publishes a cut file.
 */
export function replaceFile(
  path: string,
  content: string | Uint8Array,
  decide = (publish: () => Promise<void>) => publish(),
): Promise<void> {
  const folder = dirname(path);
  const draft = join(folder, `.${basename(path)}.${randomUUID()}${DRAFT}`);
  return explained('write', path, async () => {
    await mkdir(folder, { recursive: true });
    await removeAbandonedDrafts(folder);
    const mode = (await ifPresent(path, () => stat(path)))?.mode;
    try {
      await writeFile(draft, content, { flush: true, mode });
      await decide(() => rename(draft, path));
    } finally {
      await rm(draft, { force: true });
    }
  });
}

/** A killed process leaves its draft behind. */
async function removeAbandonedDrafts(folder: string): Promise<void> {
  for (const name of await namesIn(folder)) {
    const path = join(folder, name);
    const stats = name.endsWith(DRAFT) ? await ifPresent(path, () => stat(path)) : undefined;
    if (stats && Date.now() - stats.mtimeMs > ABANDONED_AFTER_MS) await rm(path, { force: true });
  }
}
