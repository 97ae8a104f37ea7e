/** Which ONNX Runtime a platform gets, and which of its native files. */
import { execSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const OWN_PLATFORM = `${process.platform}-${process.arch}`;

const PACKAGE = 'node_modules/onnxruntime-node';
const INTEL_MAC = 'scripts/onnxruntime/intel-mac';

/** The folder of the npm package. Its JavaScript fits only its own native files. */
export function runtimeFor(platform: string): string {
  if (platform !== 'darwin-x64') return resolve(PACKAGE);
  if (!existsSync(join(INTEL_MAC, PACKAGE))) {
    execSync('npm ci --ignore-scripts --global=false', { cwd: INTEL_MAC, stdio: ['ignore', 2, 2] });
  }
  return resolve(INTEL_MAC, PACKAGE);
}

/** None, for a platform that ONNX Runtime is not built for. */
export function nativeFilesFor(platform: string): string[] {
  const folder = join(runtimeFor(platform), 'bin/napi-v6', ...platform.split('-'));
  const names = existsSync(folder) ? readdirSync(folder) : [];
  // Where a Mac's library comes under two names, the binding asks for the short one.
  const isCopy = (name: string) =>
    /\.\d+\.\d+\.dylib$/.test(name) && names.includes('libonnxruntime.1.dylib');
  // DirectML is loaded only for a provider that Sequitur never asks for.
  return names
    .filter((name) => name !== 'DirectML.dll' && !isCopy(name))
    .map((name) => join(folder, name));
}
