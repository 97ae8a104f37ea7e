/** Stands in for VS Code's executable: takes @vscode/test-electron's arguments, and runs its tests. */
import { parseArgs } from 'node:util';
import { startEditor } from './host';

const { values, positionals } = parseArgs({ strict: false });
const { address, page, stop } = await startEditor();
try {
  const payload = ['extensionDevelopmentPath', 'extensionTestsPath'].map((name) => [
    name,
    `vscode-remote://${new URL(address).host}${encodeURI(values[name])}`,
  ]);
  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  await page.exposeFunction('codeAutomationLog', () => undefined);
  await page.exposeFunction('codeAutomationExit', finish);
  setTimeout(finish, 300_000, 1).unref();
  const query = new URLSearchParams({ folder: positionals[0], payload: JSON.stringify(payload) });
  await page.goto(`${address}/?${query}`);
  process.exitCode = await finished;
} finally {
  await stop();
}
