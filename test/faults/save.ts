/** Saves the example with the built product, under its version: `npx tsx test/faults/save.ts`. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { version } from '../../package.json';
import { makeExample } from './example';
import { answersIn, FIXTURES } from './saved';
import { filesIn, isCache } from './state';

const root = mkdtempSync(join(tmpdir(), 'example-'));
try {
  await makeExample(root);
  const answers = await answersIn(root);
  const files = filesIn(root)
    .filter((name) => !isCache(name))
    .map((name) => [name, readFileSync(join(root, name))]);
  writeFileSync(join(FIXTURES, `${version}.zip`), zipSync(Object.fromEntries(files), { level: 9 }));
  writeFileSync(join(FIXTURES, `${version}.json`), `${JSON.stringify(answers, undefined, 1)}\n`);
} finally {
  rmSync(root, { recursive: true });
}
