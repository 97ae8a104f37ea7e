/** A built dataset's file, and the note of what it was built from. */
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { datasetPath } from './datasets';
import { explained, readIfPresent, replaceFile } from './disk';
import type { Folder } from './folder';

export async function builtFrom(folder: Folder, name: string): Promise<string | undefined> {
  return (await noteOf(folder, name)).basis;
}

/** Returns where the old file was kept, if someone had edited it. */
export async function writeBuilt(
  folder: Folder,
  name: string,
  basis: string,
  pieces: Iterable<string>,
): Promise<string | undefined> {
  let checksum = 0;
  let kept: string | undefined;
  function* summed() {
    for (const piece of pieces) {
      checksum = crc32(piece, checksum);
      yield piece;
    }
  }
  await replaceFile(datasetPath(folder, name), summed(), async (publish) => {
    kept = await keepEdited(folder, name, checksum);
    await publish();
  });
  await replaceFile(notePath(folder, name), `${basis} ${checksum}`);
  return kept;
}

export async function removeBuilt(folder: Folder, name: string): Promise<void> {
  const path = datasetPath(folder, name);
  await keepEdited(folder, name);
  await explained('write', path, () => rm(path, { force: true }));
}

/** Copies the file aside, unless it is what the last build wrote or what the `next` one has. */
async function keepEdited(folder: Folder, name: string, next?: number) {
  const bytes = await readIfPresent(datasetPath(folder, name));
  if (!bytes) return undefined;
  const checksum = crc32(bytes);
  if (checksum === next || checksum === (await noteOf(folder, name)).checksum) return undefined;
  const copy = join(folder.datasets, `${name}.edited-${checksum.toString(16)}.csv`);
  await replaceFile(copy, bytes);
  return copy;
}

async function noteOf(folder: Folder, name: string) {
  const [basis, checksum] =
    (await readIfPresent(notePath(folder, name)))?.toString().split(' ') ?? [];
  return { basis, checksum: Number(checksum) };
}

function notePath(folder: Folder, name: string): string {
  return join(folder.cache, `basis-${name}`);
}
