/** Drafts and claims on the lock name their process, so that a killed one's can be told at once. */
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { digestOf } from '../base/digest';
import { codeOf } from '../base/errors';

export type Transient = 'draft' | 'lock';

const HOST = digestOf(hostname()).slice(0, 8);
const NAME = /^\.([\da-f]{8})-(\d+)-[\da-f]{12}\.sequitur-(draft|lock)$/;

/** For another machine's files, and for a process number that has been used again. */
const ABANDONED_AFTER_MS: Record<Transient, number> = { draft: 10 * 60_000, lock: 30_000 };

export function transientName(kind: Transient): string {
  return `.${HOST}-${process.pid}-${randomBytes(6).toString('hex')}.sequitur-${kind}`;
}

export function isTransient(name: string, kind: Transient): boolean {
  return NAME.exec(name)?.[3] === kind;
}

/** `age` is the time since the file last changed. */
export function isAbandoned(name: string, age: number): boolean {
  const [, host, pid, kind] = NAME.exec(name)!;
  return age > ABANDONED_AFTER_MS[kind as Transient] || (host === HOST && !isRunning(Number(pid)));
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 is never sent. It only asks whether there is such a process.
    process.kill(pid, 0);
    return !isZombie(pid);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}

/** A dead process keeps its number until its parent asks after it, which in a container may be never. */
function isZombie(pid: number): boolean {
  return (
    process.platform === 'linux' && /\) Z [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  );
}
