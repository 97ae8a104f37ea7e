import { createReadStream } from 'node:fs';
import { mkdir, readdir, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { codeOf, UserError } from '../base/errors';
import { MAX_EXPORT_BYTES, MAX_FILE_BYTES, tooLarge } from '../formats/limits';
import { CHUNK_BYTES, type Source } from '../formats/source';
import type { Stream } from '../formats/stream';
import { isAbandoned, isTransient, type Transient, transientName } from './transient';

const CAUSES: Record<string, string> = {
  ENOENT: 'it does not exist. Check the path.',
  ENOTDIR: 'a part of its path is not a folder. Check the path.',
  EISDIR: 'it is a folder. Name a file.',
  ELOOP: 'its links lead in a circle. Check the path.',
  ENAMETOOLONG: 'its name is too long. Choose a shorter one.',
  EEXIST: 'a file stands where its folder should be. Move that file away.',
  EACCES: 'permission is denied. Change its permissions, or work on a copy of your own.',
  EPERM: 'permission is denied. Close any program that has it open, and check who owns it.',
  EBUSY: 'another program has it open. Close it there, and try again.',
  EROFS: 'the disk is read-only. Copy the folder to a disk that can be written.',
  EIO: 'the disk reports an error. Check that it is connected, and try again.',
  ENOSPC: 'the disk is full. What was saved before is intact; free some space and try again.',
  EDQUOT:
    'your disk quota is used up. What was saved before is intact; free some space and try again.',
  EFBIG:
    'the disk takes no file that large. What was saved before is intact; move the folder to another disk.',
  ERR_FS_FILE_TOO_LARGE: 'it is larger than 2 GB, which no file of this kind is. Move it away.',
};

/** Runs a file operation, and turns the failures that a user can cure into a message. */
export async function explained<T>(verb: string, path: string, act: () => Promise<T>): Promise<T> {
  try {
    return await act();
  } catch (error) {
    throw explanation(verb, path, error);
  }
}

export function explanation(verb: string, path: string, error: unknown): unknown {
  const cause = CAUSES[codeOf(error) ?? ''];
  return cause ? new UserError(`Cannot ${verb} ${path}: ${cause}`, { cause: error }) : error;
}

export function ifPresent<T>(path: string, act: () => Promise<T>): Promise<T | undefined> {
  return explained('read', path, () =>
    act().catch((error: unknown) => {
      if (codeOf(error) === 'ENOENT') return undefined;
      throw error;
    }),
  );
}

export function readSource(path: string): Promise<Source> {
  return explained('read', path, async () => {
    if ((await stat(path)).size > MAX_FILE_BYTES) throw tooLarge(path, MAX_FILE_BYTES);
    return { name: path, bytes: await readFile(path) };
  });
}

/** An export, which is opened when its first chunk is asked for. */
export function streamOf(path: string): Stream {
  async function* chunks() {
    try {
      if ((await stat(path)).size > MAX_EXPORT_BYTES) throw tooLarge(path, MAX_EXPORT_BYTES);
      yield* createReadStream(path, { highWaterMark: CHUNK_BYTES }) as AsyncIterable<Uint8Array>;
    } catch (error) {
      throw explanation('read', path, error);
    }
  }
  return { name: path, chunks: chunks() };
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
  content: string | Uint8Array | Iterable<string | Uint8Array>,
  decide = (publish: () => Promise<void>) => publish(),
): Promise<void> {
  return explained('write', path, async () => {
    // A link stays a link, and what it points to is replaced.
    const target = await realpath(path).catch(() => path);
    const folder = dirname(target);
    await mkdir(folder, { recursive: true });
    await sweep(folder, 'draft');
    const draft = join(folder, transientName('draft'));
    const mode = (await ifPresent(path, () => stat(target)))?.mode;
    try {
      await writeFile(draft, content, { flush: true, mode });
      await decide(() => renamePatiently(draft, target));
    } finally {
      await rm(draft, { force: true });
    }
  });
}

/** Windows replaces no file that is open, as it is while another window or a virus scanner reads it. */
async function renamePatiently(from: string, to: string): Promise<void> {
  for (let wait = 10; process.platform === 'win32' && wait < 5000; wait *= 2) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (!/^(?:EPERM|EACCES|EBUSY)$/.test(codeOf(error) ?? '')) throw error;
      await setTimeout(wait);
    }
  }
  return rename(from, to);
}

/** Removes what killed processes left in a folder, and names the files of that kind that remain. */
export async function sweep(folder: string, kind: Transient): Promise<string[]> {
  const remaining = [];
  for (const name of await namesIn(folder)) {
    const path = join(folder, name);
    const stats = isTransient(name, kind) && (await ifPresent(path, () => stat(path)));
    if (!stats) continue;
    if (isAbandoned(name, Date.now() - stats.mtimeMs)) await rm(path, { force: true });
    else remaining.push(name);
  }
  return remaining;
}
