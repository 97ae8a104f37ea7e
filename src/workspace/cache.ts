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
  const key = digestOf([BUILD_ID, process.versions.v8, inputs]);
  return folder.remember(`cache ${name}`, key, async () => {
    const path = join(folder.cache, name);
    const stored = await readIfPresent(path);
    if (stored?.subarray(0, HEADER_BYTES).equals(headerOf(key, stored.subarray(HEADER_BYTES)))) {
      return deserialize(stored.subarray(HEADER_BYTES)) as T;
    }
    const value = await compute();
    const body = serialize(value);
    await replaceFile(path, Buffer.concat([headerOf(key, body), body])).catch((error: unknown) => {
      // A folder that cannot be written can still be asked questions.
      if (!(error instanceof UserError)) throw error;
    });
    return value;
  });
}

function headerOf(key: string, body: Uint8Array): Buffer {
  const header = Buffer.alloc(HEADER_BYTES, key);
  header.writeUInt32LE(crc32(body), KEY_BYTES);
  return header;
}
