/** Installs the command outside the checkout, from a tarball and from git, and does the main job. */
import assert from 'node:assert/strict';
import { execFileSync, execSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const scratch = mkdtempSync(join(tmpdir(), 'sequitur é install '));
// As in a user's shell, without the settings that `npm run` hands down.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith('npm_')),
);
const onWindows = process.platform === 'win32';
/** On Windows, npm and the commands that it installs are batch files, which need a shell. */
function run(program, args, cwd) {
  const options = { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] };
  if (!onWindows) return execFileSync(program, args, options);
  const quoted = (word) => (/\s/.test(word) ? `"${word}"` : word);
  return execSync([program, ...args].map(quoted).join(' '), options);
}

try {
  run('npm', ['pack', '--pack-destination', scratch]);
  const sources = {
    tarball: join(scratch, readdirSync(scratch)[0]),
    // Git gives what is committed.
    git: `git+${pathToFileURL('.')}`,
  };
  for (const [name, source] of Object.entries(sources)) {
    const prefix = join(scratch, name);
    const folder = mkdirSync(join(scratch, `${name} folder`), { recursive: true });
    run('npm', ['install', '--global', '--install-links', '--prefix', prefix, source], scratch);
    const sequitur = (...args) =>
      JSON.parse(
        run(join(prefix, onWindows ? 'sequitur.cmd' : 'bin/sequitur'), [...args, '--json'], folder),
      );
    sequitur('sample');
    sequitur('build', 'compounds');
    sequitur('train', 'compounds', '--epochs', '2');
    const [{ model, items }] = sequitur('recommend', 'compounds', '--items', 'caffeine');
    assert.deepEqual([model, items.length], ['auto', 10]);
    console.log(`✓ works when installed from ${name}`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
