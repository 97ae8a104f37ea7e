import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../src/base/random';
import { type Bench, CURE } from './bench';
import { run } from './sequitur';
import { isCache } from './state';

const garbage = (length: number) => {
  const random = seededRandom(length);
  return Buffer.from(Array.from({ length }, () => 256 * random()));
};

export const DAMAGES: Record<string, (bytes: Buffer) => Buffer> = {
  emptied: (bytes) => bytes.subarray(0, 0),
  halved: (bytes) => bytes.subarray(0, bytes.length >> 1),
  'without its last byte': (bytes) => bytes.subarray(0, -1),
  'filled with garbage': (bytes) => garbage(bytes.length),
  'with garbage at its end': (bytes) => {
    const length = Math.min(bytes.length >> 2, 64);
    return Buffer.concat([bytes.subarray(0, -length), garbage(length)]);
  },
};

/** Nothing can make these again. */
const IRREPLACEABLE = ['sequitur.json', '.sequitur/library.sqlite'];

/**
 * With one file damaged, each command gives its usual answer, or else one line with a cure. Returns
 * those lines. `answers` holds what each command prints for the whole example.
 */
export function damage(bench: Bench, name: string, how: string, answers: Record<string, string>) {
  return bench.withCopy(async (root) => {
    const path = join(root, name);
    const bytes = DAMAGES[how](readFileSync(path));
    // It is a link to the example's file.
    rmSync(path);
    writeFileSync(path, bytes);

    const messages = new Set<string>();
    for (const [command, usual] of Object.entries(answers)) {
      const { code, stdout, message } = await run(root, command);
      if (code === 0) {
        assert.ok(stdout === usual, `"${command}" gives another answer, and no message.`);
        continue;
      }
      assert.ok(!isCache(name), `A cache was not made again: ${message}`);
      assert.match(message, /^sequitur: (?!unexpected).*$/);
      assert.match(message.slice(message.indexOf('. ')), CURE);
      messages.add(message.replaceAll(root, '.'));
    }
    if (IRREPLACEABLE.includes(name) && messages.size > 0) {
      const { code } = await run(root, 'import in/more.ris');
      assert.equal(code, 1, 'An import went ahead.');
      assert.ok(readFileSync(path).equals(bytes), 'The damaged file was overwritten.');
    }
    return [...messages];
  });
}
