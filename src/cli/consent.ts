import { createInterface } from 'node:readline';

/** Asks on the terminal. A script, which has none, does not agree, and nor does Ctrl+C or Ctrl+D. */
export function agrees(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) return Promise.resolve(false);
  const terminal = createInterface(process.stdin, process.stderr);
  process.stderr.write(`${question}\n`);
  return new Promise((resolve) => {
    terminal.once('close', () => resolve(false));
    terminal.question('Go on? [y/N] ', (answer) => {
      resolve(/^\s*y(es)?\s*$/i.test(answer));
      terminal.close();
    });
  });
}
