/** Runs inside the extension host. A host that is killed exits with 0, so the verdict is a file. */
import { writeFileSync } from 'node:fs';
import Mocha from 'mocha';

export async function run() {
  const mocha = new Mocha({ timeout: 120_000, reporter: 'min' });
  mocha.suite.emit('pre-require', globalThis, 'commands', mocha);
  await import('./commands');
  const results = [];
  await new Promise((resolve) =>
    mocha
      .run(resolve)
      .on('test end', ({ title, err }) => results.push({ title, error: err?.stack })),
  );
  writeFileSync(process.env.SEQUITUR_RESULTS, JSON.stringify(results));
}
