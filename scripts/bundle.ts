import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { z } from 'zod';
import { digestOf } from '../src/base/digest';
import { settingsSchema } from '../src/workspace/settings';
import { noticesFor } from './notices';
import { nativeFilesFor, runtimeFor } from './onnxruntime/runtime';

const PATCHES = [
  // onnxruntime's native binding cannot be bundled, and is copied beside the bundle.
  patch(
    /onnxruntime-node.dist.binding\.js$/,
    /require\(`\.\.\/bin\/[^`]+`\)/,
    "require(__dirname + '/onnxruntime/onnxruntime_binding.node')",
  ),
  // Past a megabyte, sql.js copies its in-memory file each time that it grows by an eighth.
  // Doubling is far faster. It stops short of 2 GB, which Electron may not give in one piece.
  patch(
    /sql\.js.dist.sql-wasm\.js$/,
    /(\w+)\*\(\1<1048576\?2:1\.125\)/,
    '($1<0x7fe00000?Math.min(2*$1,0x7fe00000):1.125*$1)',
  ),
];

function patch(filter: RegExp, old: RegExp, replacement: string): Plugin {
  return {
    name: 'patch',
    setup(bundler) {
      bundler.onLoad({ filter }, async ({ path }) => {
        const source = await readFile(path, 'utf8');
        if (!old.test(source))
          throw new Error(`${path} has changed, and its patch no longer fits.`);
        return { contents: source.replace(old, replacement) };
      });
    },
  };
}

/** Left to itself, esbuild copies the editor's whole API for each file that imports it. */
const ONE_VSCODE: Plugin = {
  name: 'one vscode',
  setup(bundler) {
    bundler.onResolve({ filter: /^vscode$/ }, ({ path, namespace }) =>
      namespace === 'api' ? { path, external: true } : { path, namespace: 'api' },
    );
    bundler.onLoad({ filter: /./, namespace: 'api' }, () => ({
      contents: "export * from 'vscode'",
    }));
  },
};

/** What bundled CommonJS packages expect to find. */
const COMMONJS_GLOBALS = `import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url), __filename = import.meta.filename, __dirname = import.meta.dirname;`;

/** Makes `outdir` anew, with all that the product needs on a platform such as `linux-x64`. */
export async function bundle(outdir: string, platform: string): Promise<void> {
  await rm(outdir, { recursive: true, force: true });
  await mkdir(outdir, { recursive: true });
  const sources = await compile(outdir, runtimeFor(platform));

  await cp('node_modules/sql.js/dist/sql-wasm.wasm', join(outdir, 'sql-wasm.wasm'));
  const native = nativeFilesFor(platform);
  for (const file of native) await cp(file, join(outdir, 'onnxruntime', basename(file)));
  if (native.length === 0) {
    console.warn(`ONNX Runtime has no build for ${platform}, so the transformers will not run.`);
  }
  const schema = z.toJSONSchema(settingsSchema, { io: 'input', target: 'draft-7' });
  await writeFile(join(outdir, 'sequitur.schema.json'), JSON.stringify(schema));
  await writeFile(join(outdir, 'NOTICES.txt'), await noticesFor(sources));
}

/** Returns the files that went in. */
async function compile(outdir: string, runtime: string): Promise<string[]> {
  const common = {
    bundle: true,
    outdir,
    sourcemap: true,
    metafile: true,
    minifyWhitespace: true,
    minifySyntax: true,
    logLevel: 'warning',
  } satisfies BuildOptions;
  const forNode = { ...common, platform: 'node', target: 'node20' } as const;
  const bundles = await Promise.all([
    // Split, so that a command loads TensorFlow.js only if it needs it.
    build({
      ...forNode,
      entryPoints: {
        cli: 'src/cli/main.ts',
        worker: 'src/workspace/process/worker.ts',
        trial: 'src/workspace/trials/main.ts',
      },
      format: 'esm',
      splitting: true,
      banner: { js: COMMONJS_GLOBALS },
      define: { BUILD_ID: JSON.stringify(await sourceDigest()) },
      alias: { 'onnxruntime-node': runtime },
      plugins: PATCHES,
    }),
    build({
      ...forNode,
      entryPoints: { extension: 'src/extension/main.ts' },
      format: 'cjs',
      outExtension: { '.js': '.cjs' },
      plugins: [ONE_VSCODE],
    }),
    build({
      ...common,
      entryPoints: { panel: 'webview/main.tsx' },
      target: 'es2022',
      format: 'esm',
    }),
  ]);
  return bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
}

/** Of the code that can shape a cache, which the two interfaces cannot. */
async function sourceDigest(): Promise<string> {
  const names = (await readdir('src', { recursive: true }))
    .map((name) => name.replaceAll(sep, '/'))
    .filter((name) => name.endsWith('.ts') && !/^(?:cli|extension)\//.test(name));
  const paths = [...names.sort().map((name) => join('src', name)), 'package-lock.json'];
  return digestOf(await Promise.all(paths.map((path) => readFile(path, 'utf8'))));
}
