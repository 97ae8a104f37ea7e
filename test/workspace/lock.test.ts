import { spawnSync } from 'node:child_process';
import { lstatSync, readdirSync, symlinkSync, utimesSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { replaceFile } from '../../src/workspace/disk';
import { withLock } from '../../src/workspace/lock';
import { transientName } from '../../src/workspace/transient';
import { scratch } from '../cli/scratch';

const ofDeadProcess = (kind) =>
  transientName(kind).replace(`-${process.pid}-`, `-${spawnSync(process.execPath, ['-v']).pid}-`);
const ofOtherMachine = (kind) => ofDeadProcess(kind).replace(/\w+/, '00000000');

it('lets in one writer at a time', async () => {
  const { root } = scratch();
  let count = 0;
  const add = async () => (count = await setTimeout(2, count + 1));
  await Promise.all(Array.from({ length: 12 }, () => withLock(root, add)));
  expect([count, readdirSync(root)]).toEqual([12, []]);
});

it("waits for another machine's claim until it is old, and not for a dead process's", async () => {
  const { root, write, path } = scratch();
  write(ofDeadProcess('lock'), '');
  const foreign = write(ofOtherMachine('lock'), '');
  const entered = withLock(root, async () => readdirSync(root).length);
  expect(await Promise.race([entered, setTimeout(200, 'waiting')])).toBe('waiting');
  utimesSync(path(foreign), 0, 0);
  expect(await entered).toBe(1);
});

it("removes a dead process's draft, and no other", async () => {
  const { root, write, path } = scratch();
  write(ofDeadProcess('draft'), '');
  const kept = [transientName('draft'), ofOtherMachine('draft')].map((name) => write(name, ''));
  await replaceFile(path('file'), 'a');
  expect(readdirSync(root).sort()).toEqual([...kept, 'file'].sort());
});

it.skipIf(process.platform === 'win32')('writes through a link', async () => {
  const { write, read, path } = scratch();
  symlinkSync(path(write('shared/file', 'old')), path('link'));
  await replaceFile(path('link'), ['n', 'ew']);
  expect([lstatSync(path('link')).isSymbolicLink(), `${read('shared/file')}`]).toEqual([
    true,
    'new',
  ]);
});
