import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { unique } from '../src/base/collections';

const manifestSchema = z.object({
  name: z.string(),
  version: z.string(),
  license: z.string().default('see its repository'),
});

/** The licences of the packages that these bundled files come from. */
export async function noticesFor(files: string[]): Promise<string> {
  const packageOf = (file: string) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [];
  const notices = unique(files.flatMap(packageOf))
    .sort()
    .map(async (folder) => {
      const read = (name: string) => readFile(join(folder, name), 'utf8');
      const { name, version, license } = manifestSchema.parse(
        JSON.parse(await read('package.json')),
      );
      const texts = (await readdir(folder)).filter((file) =>
        /^(licen[cs]e|notice|copyright)/i.test(file),
      );
      return [`${name} ${version} (${license})`, ...(await Promise.all(texts.map(read)))].join(
        '\n\n',
      );
    });
  const parts = ['Sequitur includes these packages.', ...(await Promise.all(notices))];
  return parts.join(`\n\n${'-'.repeat(80)}\n\n`);
}
