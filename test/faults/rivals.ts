import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Bench } from './bench';
import { answerOf } from './sequitur';
import { filesIn, isTransient } from './state';

/** Each command, and how to tell from the settings and the imports that its change has lasted. */
export const RIVALS: Record<string, RegExp> = {
  'import in/more.ris': /more\.ris/,
  'import in/later.ris': /later\.ris/,
  'authors merge doi:10.5555/6#1 doi:10.5555/7#1': /"Wren, Ida"/,
  'authors split doi:10.5555/8#1 10.5555/20': /"Sedge, Ida"/,
  'vocabulary add in/spices.txt --name herbs --extend': /spices\.txt/,
  'vocabulary add in/salts.txt --name herbs --extend': /salts\.txt/,
  'vocabulary never herbs --item HERB:3': /"HERB:3"/,
  'build herbs --name second': /"second"/,
  'rate herbs fennate known': /"known"/,
  'similar 10.5555/7 --relevant 10.5555/10': /10\.5555\/10"/,
};

/** Starts all at once. Each must succeed, and none may undo another. */
export function race(bench: Bench, commands: string[]) {
  const stored = async (root: string) =>
    readFileSync(join(root, 'sequitur.json'), 'utf8') +
    JSON.stringify(await answerOf(root, 'imports'));
  return bench.withCopy(async (root) => {
    const before = await stored(root);
    assert.deepEqual(
      commands.filter((command) => RIVALS[command].test(before)),
      [],
    );
    await Promise.all(commands.map((command) => answerOf(root, command)));
    const after = await stored(root);
    const lost = commands.filter((command) => !RIVALS[command].test(after));
    assert.deepEqual(lost, [], 'These changes were lost.');
    assert.deepEqual(filesIn(root).filter(isTransient), []);
  });
}
