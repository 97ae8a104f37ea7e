import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import { digestOf } from '../base/digest';
import { UserError } from '../base/errors';
import { readIfPresent, replaceFile } from './disk';
import type { Folder } from './folder';

/** A digest of the source code, set by the build, so that no version reads another's results. */
declare const BUILD_ID: string;

const KEY_BYTES = 20;
const HEADER_BYTES = KEY_BYTES + 4;

/** A result that can be computed again from `inputs`, kept on disk and in memory until they change. */
export function cached<T>(
  folder: Folder,
  name: string,
  inputs: unknown,
  compute: () => Promise<T>,
): Promise<T> {
  // The editor and the command line may run on different V8s, and share what both can read.
  const key = keyOf([inputs, serialize(0).toString('hex')]);
  return folder.remember(`cache ${name}`, key, async () => {
    const path = join(folder.cache, name);
    const stored = await readKeyed(path, key);
    if (stored) return deserialize(stored) as T;
    const value = await compute();
    await writeKeyed(path, key, serialize(value)).catch((error: unknown) => {
      // A folder that cannot be written can still be asked questions.
      if (!(error instanceof UserError)) throw error;
    });
    return value;
  });
}

export function keyOf(inputs: unknown): string {
  return digestOf([BUILD_ID, inputs]);
}

/** What was written under this key, unless it has been replaced or damaged. */
export async function readKeyed(path: string, key: string): Promise<Uint8Array | undefined> {
  const stored = await readIfPresent(path);
  const body = stored?.subarray(HEADER_BYTES);
  return body && stored!.subarray(0, HEADER_BYTES).equals(headerOf(key, body)) ? body : undefined;
}

export function writeKeyed(path: string, key: string, body: Uint8Array): Promise<void> {
  return replaceFile(path, Buffer.concat([headerOf(key, body), body]));
}

function headerOf(key: string, body: Uint8Array): Buffer {
  const header = Buffer.alloc(HEADER_BYTES, key);
  header.writeUInt32LE(crc32(body), KEY_BYTES);
  return header;
}
