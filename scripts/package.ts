/**
 * Makes the extension's packages. Each holds native code, and so serves one platform.
 *
 *     npm run package                  sequitur.vsix, for this machine
 *     npm run package -- win32-x64     sequitur-win32-x64.vsix
 *     npm run package -- all           one of those for each platform
 */
import { cp, mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { listOf } from '../src/base/wording';
import { bundle } from './bundle';
import { OWN_PLATFORM } from './onnxruntime/runtime';

const PLATFORMS = ['linux', 'win32', 'darwin'].flatMap((os) => [`${os}-x64`, `${os}-arm64`]);
const MOST_MEGABYTES = 60;
const BESIDE_DIST = ['package.json', 'README.md', 'CHANGELOG.md', 'LICENSE', 'docs', 'media'];

/** The Marketplace shows only pictures that are online. A workflow knows where the repository is. */
function readmeLinks() {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name, GITHUB_SHA: commit } = process.env;
  if (!server || !name || !commit) return { rewriteRelativeLinks: false };
  const at = (view: string) => `${server}/${name}/${view}/${commit}`;
  return { baseContentUrl: at('blob'), baseImagesUrl: at('raw') };
}

async function pack(target: string, file: string): Promise<void> {
  const cwd = await mkdtemp(join(tmpdir(), 'sequitur-package-'));
  try {
    for (const name of BESIDE_DIST) await cp(name, join(cwd, name), { recursive: true });
    await bundle(join(cwd, 'dist'), target);
    const options = { dependencies: false, allowMissingRepository: true, ...readmeLinks() };
    await createVSIX({ cwd, target, packagePath: resolve(file), ...options });
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
  const megabytes = (await stat(file)).size / 1e6;
  if (megabytes <= MOST_MEGABYTES) return;
  await rm(file);
  throw new Error(`${file} took ${megabytes.toFixed(1)} MB, and may take ${MOST_MEGABYTES}.`);
}

const named = process.argv.slice(2).flatMap((name) => (name === 'all' ? PLATFORMS : name));
const unknown = named.find((name) => !PLATFORMS.includes(name));
if (unknown) {
  console.error(`There is no platform "${unknown}". Name ${listOf([...PLATFORMS, 'all'], 'or')}.`);
  process.exit(1);
}
if (named.length === 0) await pack(OWN_PLATFORM, 'sequitur.vsix');
for (const target of named) await pack(target, `sequitur-${target}.vsix`);
