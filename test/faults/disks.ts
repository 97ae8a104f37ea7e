import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Bench, CURE } from './bench';
import { answerOf, run } from './sequitur';
import { copyFolder, filesIn, isTransient, stateOf, straysIn } from './state';

const NOBODY = 65534;
const PAGE = 4096;

/** Who runs commands in a read-only folder. Permissions do not bind root. */
export const READER = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};

/** A disk of its own where this user may mount one, and else a limit on the size of files. */
async function withRoomFor(bench: Bench, pages: number, use) {
  const root = join(bench.home, 'disk');
  mkdirSync(root, { recursive: true });
  const mount = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=32m', 'tmpfs', root]);
  if (mount.status !== 0) {
    const wrapper = ['sh', '-c', `ulimit -f ${(pages * PAGE) / 512}; exec "$@"`, 'sh'];
    return bench.withCopy((copy) => use(copy, { wrapper }, () => undefined));
  }
  try {
    copyFolder(bench.example, root, { link: false });
    const filler = join(root, '.sequitur/cache/filler');
    mkdirSync(dirname(filler), { recursive: true });
    const { bavail, bsize } = statfsSync(root);
    writeFileSync(filler, Buffer.alloc(bavail * bsize - pages * PAGE));
    return await use(root, {}, () => rmSync(filler));
  } finally {
    execFileSync('umount', ['--lazy', root]);
  }
}

/** Returns what the command said, or nothing if the room was enough. */
export async function fillDisk(bench: Bench, command: string, pages: number) {
  const before = stateOf(bench.example);
  return withRoomFor(bench, pages, async (root, options, makeRoom) => {
    const { code, message } = await run(root, command, options);
    const state = stateOf(root);
    assert.deepEqual(filesIn(root).filter(isTransient), []);
    if (code === 0) return undefined;
    assert.match(message, /^sequitur: Cannot write .*intact; (?:free|move).*$/);
    makeRoom();
    await run(root, command);
    const after = stateOf(root);
    assert.deepEqual(straysIn(state, before, after), [], 'Not whole.');
    assert.notDeepEqual(after, before, 'The command does not work once there is room.');
    return message;
  });
}

export function answerOnFullDisk(bench: Bench, command: string) {
  return withRoomFor(bench, 0, (root, options) => answerOf(root, command, options));
}

/** Runs `use` on a copy that `READER` can only read. */
export function whileReadOnly(bench: Bench, use: (root: string) => Promise<void>) {
  const chmod = (mode: string, root: string) => execFileSync('chmod', ['-R', mode, root]);
  const readOnly = async (root: string) => {
    chmod('a+rX,a-w', root);
    await use(root).finally(() => chmod('u+w', root));
  };
  return bench.withCopy(readOnly, { link: false });
}

export async function assertRefusedToWrite(root: string, command: string) {
  const { code, message } = await run(root, command, READER);
  assert.equal(code, 1, message);
  assert.match(message, /^sequitur: Cannot (?:write|remove) .*permission is denied.*$/);
  assert.match(message.split(': ').at(-1), CURE);
}
