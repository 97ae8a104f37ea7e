/** Both kinds of test in a real editor: the API suite, and a journey through the packaged extension. */
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { takeJourney } from './journey';

const LAUNCHER = resolve('out/launcher.mjs');
const SUITE = resolve('out/suite.cjs');
/** The suite can also run in desktop VS Code, which @vscode/test-electron then downloads. */
const onDesktop = process.argv.includes('--desktop');

const scratch = mkdtempSync(join(tmpdir(), 'sequitur-test-'));
const emptyFolder = (name) => mkdirSync(join(scratch, name), { recursive: true });

async function runSuite() {
  const common = { bundle: true, platform: 'node' };
  await build({
    ...common,
    entryPoints: ['test/editor/suite.ts'],
    outfile: SUITE,
    external: ['vscode', 'mocha'],
  });
  await build({
    ...common,
    entryPoints: ['test/editor/launcher.ts'],
    outfile: LAUNCHER,
    format: 'esm',
    packages: 'external',
    banner: { js: '#!/usr/bin/env node' },
  });
  chmodSync(LAUNCHER, 0o755);
  const results = join(scratch, 'results.json');
  await runTests({
    vscodeExecutablePath: onDesktop ? undefined : LAUNCHER,
    extensionDevelopmentPath: resolve('.'),
    extensionTestsPath: SUITE,
    extensionTestsEnv: { SEQUITUR_RESULTS: results },
    launchArgs: [emptyFolder('suite')],
  });
  return JSON.parse(readFileSync(results, 'utf8'));
}

try {
  const results = [
    ...(await runSuite()),
    ...(onDesktop ? [] : await takeJourney(emptyFolder('my project é'), resolve('sequitur.vsix'))),
  ];
  for (const { title, error } of results)
    console.log(error ? `✗ ${title}\n${error}` : `✓ ${title}`);
  const failed = results.filter(({ error }) => error).length;
  console.log(`${results.length - failed} passed, ${failed} failed`);
  process.exitCode = failed > 0 ? 1 : 0;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
