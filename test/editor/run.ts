/**
 * The tests in a real editor: the suite of commands, and journeys through the packaged extension.
 * Name some to run only those: `commands`, or any in journeys/.
 */
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { startEditor } from './host';
import { JOURNEYS, takeJourney } from './journey';

const LAUNCHER = resolve('out/launcher.mjs');
const SUITE = resolve('out/suite.cjs');
/** The suite can also run in desktop VS Code, which @vscode/test-electron then downloads. */
const onDesktop = process.argv.includes('--desktop');

const named = process.argv.slice(2).filter((argument) => !argument.startsWith('--'));
const isWanted = (name) => named.length === 0 || named.includes(name);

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
    launchArgs: [emptyFolder('suite é')],
  });
  return JSON.parse(readFileSync(results, 'utf8'));
}

async function takeJourneys(names) {
  if (names.length === 0) return [];
  const editor = await startEditor({ vsix: resolve('sequitur.vsix') });
  const results = [];
  try {
    for (const name of names) results.push(...(await takeJourney(editor, name, scratch)));
  } finally {
    await editor.stop();
  }
  return results;
}

try {
  const results = [
    ...(isWanted('commands') ? await runSuite() : []),
    ...(await takeJourneys(onDesktop ? [] : Object.keys(JOURNEYS).filter(isWanted))),
  ];
  for (const { title, error } of results)
    console.log(error ? `✗ ${title}\n${error}` : `✓ ${title}`);
  const failed = results.filter(({ error }) => error).length;
  console.log(`${results.length - failed} passed, ${failed} failed`);
  process.exitCode = failed > 0 ? 1 : 0;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
