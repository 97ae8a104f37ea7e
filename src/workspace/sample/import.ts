import { join } from 'node:path';
import { UserError } from '../../base/errors';
import type { Task } from '../../base/task';
import { replaceFile } from '../disk';
import type { Folder } from '../folder';
import { importFiles, listImports, type ImportReport } from '../import';
import { generateSample } from './generate';

/** Imports the fictional sample, though never into a library of real articles. */
export async function importSample(
  folder: Folder,
  _: undefined,
  task: Task,
): Promise<ImportReport> {
  const path = join(folder.cache, 'fictional-sample.ris');
  if ((await listImports(folder)).some((each) => each.path !== path)) {
    throw new UserError(
      'The sample is fictional, and would mix with your articles. Use an empty folder.',
    );
  }
  await replaceFile(path, generateSample());
  return importFiles(folder, { paths: [path] }, task);
}
