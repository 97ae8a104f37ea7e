/**
 * Times the packaged extension in the real editor, on a folder whose library is imported and built,
 * with a user chosen. It fills that folder's caches, and does the rest in a copy.
 *
 *     npm run package && npx tsx bench/editor.ts FOLDER
 */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { WorkspaceClient } from '../src/workspace/process/client';
import { generateSample } from '../src/workspace/sample/generate';
import { startEditor } from '../test/editor/host';
import { workbench } from '../test/editor/workbench';
import { drawing, loadingTimes, scrolling, writeProbe } from './editor-probes';

const ROWS = 1_000_000;
const TRAINING_MS = 10_000;

/** Each page, with what to click for it and what shows that all of it is there. */
const PAGES = {
  'a suggested item': ['.cards h2 a', '.box .articles li'],
  library: ['nav a:nth-last-child(3)', '.figures'],
  'the commonest item': ['.tally a', '.articles li'],
  'its first author': ['.tally a', '.timeline'],
  'their newest article': ['.step > a', '.why'],
  'similar articles': ['nav a:nth-last-child(5)', '.prose .why'],
  "what's new": ['nav a:nth-last-child(4)', '.prose header + :not(.query)'],
  topics: ['nav a:nth-last-child(2)', '.dots'],
  models: ['nav a:nth-last-child(1)', 'article.box'],
  'next items': ['nav a', '.cards img, .sky-plots .marker'],
} as const;

const original = resolve(process.argv[2] ?? '.');
const scratch = mkdtempSync(join(dirname(original), 'sequitur-bench-'));
const [folder, probe] = [join(scratch, 'library'), join(scratch, 'probe')];
const worstSince = writeProbe(probe);

const editor = await startEditor({ vsix: resolve('sequitur.vsix') });
const extension = `vscode-remote://${new URL(editor.address).host}${encodeURI(probe)}`;
const query = { payload: JSON.stringify([['extensionDevelopmentPath', extension]]) };
const user = workbench({ ...editor, query });
const { page, main, command, row } = user;

const phases: Record<string, object> = {};
async function phase<T>(name: string, act: () => Promise<T>): Promise<T> {
  const start = Date.now();
  const result = await act();
  phases[name] = { s: Math.round((Date.now() - start) / 100) / 10, ...worstSince(start) };
  return result;
}

async function inPage(script: string): Promise<unknown> {
  return (await (await main.elementHandle()).ownerFrame())!.evaluate(script);
}

function write(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** As on any day after the first. Hard links keep the caches valid, and Sequitur writes no file in place. */
async function copyWithCaches(): Promise<void> {
  const installed = readdirSync(editor.extensions).find((name) => name.startsWith('sequitur'))!;
  const product = join(editor.extensions, installed);
  const client = new WorkspaceClient({ root: original, product, log: console.log });
  await client.run('index', undefined);
  await client.run('topics', {});
  await client.ask('warmUp', undefined);
  client.dispose();
  execFileSync('cp', ['--recursive', '--link', original, folder]);
}

async function drawPages(pauseMs: number) {
  const drawn: Record<string, unknown> = {};
  for (const [name, [click, sign]] of Object.entries(PAGES)) {
    drawn[name] = await inPage(drawing(click, sign));
    await page.waitForTimeout(pauseMs);
  }
  return drawn;
}

async function printActivation(): Promise<void> {
  await command('Developer: Show Running Extensions');
  const own = page.locator('.runtime-extensions-editor .extension', { hasText: 'Sequitur' });
  const activation = await own.locator('.activation-time').innerText();
  console.log(`${activation}. Loading code, in order, ms: ${loadingTimes(probe)}`);
  await command('View: Close Editor');
}

async function browse(): Promise<void> {
  await user.open(folder);
  await phase('from the first rows to a list', async () => {
    await command('Sequitur: Open the Panel');
    await main.locator('.cards h2 a').first().waitFor();
  });
  const hurried = await phase('each page at once', () => drawPages(0));
  await printActivation();

  await user.reload();
  await row(/^Next/).waitFor();
  await phase('from the first rows until all is read', async () => {
    await row('Imports').click();
    // The imports come last.
    await row(/record/).waitFor();
  });
  await page.waitForTimeout(2000);
  const later = await phase('each page after that', () => drawPages(400));
  const both = (name: string) => [name, { 'at once, ms': hurried[name], 'later, ms': later[name] }];
  console.table(Object.fromEntries(Object.keys(PAGES).map(both)));
  await printActivation();
}

async function scrollDataset(): Promise<void> {
  const lines = Array.from({ length: ROWS }, (_, n) => {
    const item = Math.floor(20_000 * ((n * 0.618034) % 1) ** 3);
    return `user ${Math.floor(n / 40)},item ${item},${1985 + (n % 40)}\n`;
  });
  await user.openFile(write('million.seq.csv', `user,item,year\n${lines.join('')}`));
  await phase('opening a million rows', () =>
    main.getByRole('cell', { name: 'user 0' }).first().waitFor(),
  );
  const frames = await phase('scrolling them', async () => ({
    'three rows a frame': await inPage(scrolling('45')),
    'from end to end': await inPage(scrolling('rows.scrollHeight / 300')),
  }));
  console.table(frames);
  await command('View: Close Editor');
}

async function importAndTrain(): Promise<void> {
  const training = page.locator('.statusbar-item', { hasText: 'Training on' });
  await command('Sequitur: Import Articles');
  await user.chooseFile('Import literature exports', write('more.ris', generateSample()));
  await phase('an import, until the new lists', () => training.waitFor());
  await user.tab('Models');
  await phase('training', () => page.waitForTimeout(TRAINING_MS));
}

try {
  page.setDefaultTimeout(120_000);
  await copyWithCaches();
  await browse();
  await scrollDataset();
  await importAndTrain();
} finally {
  console.table(phases);
  await editor.stop();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
