import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { UserError } from '../base/errors';
import { explained, sweep } from './disk';
import { transientName } from './transient';

/** Longer than it takes a forgotten claim to count as abandoned. */
const PATIENCE_MS = 45_000;
const LONGEST_PAUSE_MS = 200;

/**
 * Runs `act` while no other holds the lock on `folder`. Each writer puts down a claim, and goes ahead
 * only if it then sees no other; so of two that come together, at least one steps back.
 *
 * A lock file that all share, as in proper-lockfile, makes everyone wait out a killed holder, and
 * two that find it stale can both take it.
 */
export async function withLock<T>(folder: string, act: () => Promise<T>): Promise<T> {
  const own = transientName('lock');
  const claim = join(folder, own);
  const isAlone = () =>
    explained('write', folder, async () => {
      await mkdir(folder, { recursive: true });
      await writeFile(claim, '');
      return (await sweep(folder, 'lock')).every((name) => name === own);
    });

  const deadline = Date.now() + PATIENCE_MS;
  for (let pause = 10; Date.now() < deadline; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      if (await isAlone()) return await act();
    } finally {
      // One that cannot be removed was not made either.
      await rm(claim, { force: true }).catch(() => undefined);
    }
    await setTimeout(pause * Math.random());
  }
  throw new UserError(`Another process keeps writing to ${folder}. Try again when it ends.`);
}
