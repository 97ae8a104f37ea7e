// Installs the dependencies if they are missing or outdated. It runs before anything is installed,
// so it is plain JavaScript on Node's own modules.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { env } from 'node:process';

const read = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined);

const { packages } = read('package-lock.json');
const isInstalled = (name) =>
  read(`node_modules/${name}/package.json`)?.version === packages[`node_modules/${name}`].version;

if (!Object.keys(packages[''].devDependencies).every(isInstalled)) {
  // Under `npm install --global` or `npm pack --dry-run`, npm passes those settings on to scripts.
  const inherited = /^npm_config_(global|prefix|location|omit|production|dry_run|json)$/i;
  execSync('npm ci --include=dev --ignore-scripts', {
    env: Object.fromEntries(Object.entries(env).filter(([name]) => !inherited.test(name))),
    // Standard output is left to the command that needed the packages.
    stdio: ['ignore', 2, 2],
  });
}
