import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { unique } from '../src/base/collections';

const manifestSchema = z.object({
  name: z.string(),
  version: z.string(),
  license: z.string().default('see its repository'),
  repository: z
    .union([z.string(), z.object({ url: z.string() }).transform(({ url }) => url)])
    .optional(),
});

const CREDITS = ['media/vocabularies/CREDITS.md', 'media/lexicon/CREDITS.md'];
/** The npm package has none, so these are from the Python package of ONNX Runtime 1.30.0. */
const RUNTIME = ['scripts/onnxruntime/LICENSE', 'scripts/onnxruntime/ThirdPartyNotices.txt'];
const ABOUT_RUNTIME = `ONNX Runtime's native libraries, in dist/onnxruntime (MIT)

On Windows they include dxcompiler.dll, from https://github.com/microsoft/DirectXShaderCompiler,
under the LLVM Release License, copyright (c) 2003-2019 University of Illinois at Urbana-Champaign.`;

const read = (path: string) => readFile(path, 'utf8');

/** The credits for the data, and the licences of ONNX Runtime and of these bundled files' packages. */
export async function noticesFor(files: string[]): Promise<string> {
  const packageOf = (file: string) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [];
  const parts = [
    'Sequitur includes the data and the software below. Where a package brings no text of its\nlicence, the standard text applies, which stands elsewhere in this file.',
    ...(await Promise.all(CREDITS.map(read))),
    ...(await Promise.all(unique(files.flatMap(packageOf)).sort().map(noticeOf))),
    [ABOUT_RUNTIME, ...(await Promise.all(RUNTIME.map(read)))].join('\n\n'),
  ];
  return parts.join(`\n\n${'-'.repeat(80)}\n\n`);
}

async function noticeOf(folder: string): Promise<string> {
  const manifest: unknown = JSON.parse(await read(join(folder, 'package.json')));
  const { name, version, license, repository = '' } = manifestSchema.parse(manifest);
  const texts = (await readdir(folder))
    .filter((file) => /^(licen[cs]e|notice|copyright)/i.test(file))
    .map((file) => read(join(folder, file)));
  return [`${name} ${version} (${license}) ${repository}`, ...(await Promise.all(texts))].join(
    '\n\n',
  );
}
