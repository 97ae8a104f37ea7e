import assert from 'node:assert/strict';
import { statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Random } from '../../src/base/random';
import type { Bench } from './bench';
import { answerOf, run, start } from './sequitur';
import { filesIn, isTransient, stateOf, straysIn } from './state';

const HOOK = pathToFileURL(resolve('test/faults/dying.js')).href;
/** The rest are killed after a random time, which mostly finds them loading or computing. */
const SHARE_AT_A_WRITE = 2 / 3;

/** Runs a command once in peace, and returns what kills it at a random moment and checks the folder. */
export async function killerOf(bench: Bench, command: string) {
  const log = join(bench.home, 'steps');
  const dying = (step: number) => {
    writeFileSync(log, '');
    return { env: { NODE_OPTIONS: `--import=${HOOK}`, FAULT_LOG: log, FAULT_STEP: step } };
  };
  const before = stateOf(bench.example);
  // Decisions about authors are saved before the library that they change, which may lag behind.
  const peopleIn = (root: string) =>
    /^authors|^merges/.test(command) ? answerOf(root, 'authors') : [];
  const { after, people, ms, steps } = await bench.withCopy(async (root) => {
    const { code, message, ms } = await run(root, command, dying(0));
    assert.equal(code, 0, message);
    return { after: stateOf(root), people: await peopleIn(root), ms, steps: statSync(log).size };
  });
  assert.notDeepEqual(after, before, 'The command changes nothing.');

  /** Says whether the kill came before the command's end, and whether it left a temporary file. */
  return (random: Random, atWrite = random() < SHARE_AT_A_WRITE) =>
    bench.withCopy(async (root) => {
      const step = atWrite ? 1 + Math.floor(random() * steps) : 0;
      const { child, outcome } = start(root, command, dying(step));
      const timer = atWrite ? undefined : setTimeout(() => child.kill('SIGKILL'), random() * ms);
      const { code } = await outcome;
      clearTimeout(timer);
      const leftFiles = filesIn(root).some(isTransient);
      const state = stateOf(root);
      assert.deepEqual(straysIn(state, before, after), [], `Not whole after step ${step}.`);

      // A user would run it again, unless it turns out to be done.
      const isDone = straysIn(state, after).length === 0;
      const again = isDone ? undefined : await run(root, command);
      const unfinished = straysIn(stateOf(root), after);
      assert.deepEqual(unfinished, [], `Run again after step ${step}: ${again?.message}`);
      assert.deepEqual(await peopleIn(root), people);
      const next = performance.now();
      await answerOf(root, 'vocabulary never clusters --text M35');
      const waited = performance.now() - next;
      assert.deepEqual(filesIn(root).filter(isTransient), [], `Left behind after step ${step}.`);
      return { killed: code !== 0, leftFiles, waited };
    });
}
