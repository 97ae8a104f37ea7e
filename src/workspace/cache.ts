import { join } from 'node:path';
import { digestOf } from '../base/digest';
import { UserError } from '../base/errors';
import type { Folder } from './folder';
import { readKeyed, writeKeyed } from './keyed-file';

/** A digest of the source code, set by the build, so that no version reads another's results. */
declare const BUILD_ID: string;

/** A result that can be computed again from `inputs`, kept on disk and in memory until they change. */
export function cached<T>(
  folder: Folder,
  name: string,
  inputs: unknown,
  compute: () => Promise<T>,
): Promise<T> {
  const key = keyOf(inputs);
  return folder.remember(`cache ${name}`, key, async () => {
    const path = join(folder.cache, name);
    const stored = await readKeyed<T>(path, key);
    if (stored !== undefined) return stored;
    const value = await compute();
    await writeKeyed(path, key, value).catch((error: unknown) => {
      // A folder that cannot be written can still be asked questions.
      if (!(error instanceof UserError)) throw error;
    });
    return value;
  });
}

export function keyOf(inputs: unknown): string {
  return digestOf([BUILD_ID, inputs]);
}
