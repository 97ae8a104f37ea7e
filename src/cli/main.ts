#!/usr/bin/env node
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from '@commander-js/extra-typings';
import { description, version } from '../../package.json';
import { codeOf, messageOf, UserError } from '../base/errors';
import { isCancellation, type Task } from '../base/task';
import { explanation } from '../workspace/disk';
import { Folder } from '../workspace/folder';
import { perform } from '../workspace/operations';
import { WorkspaceClient } from '../workspace/process/client';
import { addAuthorCommands } from './commands/authors';
import { addAutomlCommands } from './commands/automl';
import { addDatasetCommands } from './commands/datasets';
import { addEvaluationCommands } from './commands/evaluation';
import { addLibraryCommands } from './commands/library';
import { addPageCommands } from './commands/pages';
import { addRecommendCommands } from './commands/recommend';
import { addSimilarCommands } from './commands/similar';
import { addSourceCommands } from './commands/sources';
import { addTrainingCommands } from './commands/training';
import { addVocabularyCommands } from './commands/vocabularies';
import { pagesOf, type Context } from './context';
import { printable, printJson, printLines, printList, ProgressLine } from './terminal';

const program = new Command('sequitur')
  .description(description)
  .version(version)
  .option('-C, --folder <folder>', 'the folder that holds the library', '.')
  .option('--json', 'print the result as JSON')
  .configureHelp({ showGlobalOptions: true });

const progress = new ProgressLine();
const interruption = new AbortController();
// Only once: a second Ctrl+C ends the process on the spot, which is safe too.
process.once('SIGINT', () => interruption.abort());
// Past a limit on file size, a write should fail with a message rather than end the process.
process.on('SIGXFSZ', () => undefined);
// `sequitur articles | head` closes the pipe early.
process.stdout.on('error', (error) => {
  if (codeOf(error) === 'EPIPE') process.exit(0);
  console.error(`sequitur: ${messageOf(explanation('write', 'the output', error))}`);
  process.exit(1);
});

const product = join(import.meta.dirname, '..');
const task: Task = { signal: interruption.signal, report: (update) => progress.show(update) };

function chosenFolder(): string {
  const root = program.opts().folder;
  if (statSync(root, { throwIfNoEntry: false })?.isDirectory()) return root;
  throw new UserError(`There is no folder ${root}. Create it first; an empty one will do.`);
}

let folder: Folder | undefined;

const context: Context = {
  program,
  perform(operation, input) {
    folder ??= new Folder(chosenFolder(), join(product, 'media'));
    return perform(folder, operation, input, task).finally(() => progress.clear());
  },
  train(request) {
    const log = (text: string) => process.env.SEQUITUR_DEBUG && process.stderr.write(text);
    const client = new WorkspaceClient({ root: chosenFolder(), product, log });
    return client.train(request, task).finally(() => progress.clear());
  },
  show: (result, lines) => (program.opts().json ? printJson(result) : printLines(lines(result))),
  async showPaged(ask, lines) {
    if (program.opts().json) await printList(pagesOf(ask));
    else for await (const page of pagesOf(ask)) await printLines(lines(page));
  },
};
addLibraryCommands(context);
addSourceCommands(context);
addPageCommands(context);
addAuthorCommands(context);
addVocabularyCommands(context);
addDatasetCommands(context);
addTrainingCommands(context);
addRecommendCommands(context);
addEvaluationCommands(context);
addSimilarCommands(context);
addAutomlCommands(context);

try {
  await program.parseAsync();
} catch (error) {
  const cancelled = isCancellation(error);
  const fault = !cancelled && !(error instanceof UserError);
  const message = cancelled ? 'Cancelled.' : printable(messageOf(error));
  console.error(
    `sequitur: ${fault ? `unexpected error: ${message} (SEQUITUR_DEBUG=1 shows where)` : message}`,
  );
  if (fault && process.env.SEQUITUR_DEBUG) console.error(error);
  process.exitCode = cancelled ? 130 : 1;
}
