import { basename } from 'node:path';
import * as vscode from 'vscode';
import { UserError } from '../../base/errors';
import { count } from '../../base/wording';
import { describeGaps } from '../../workspace/gaps';
import type { FileReport, ImportRequest } from '../../workspace/import';
import { tell } from '../notices';
import { problemsButton } from '../problems';
import type { Project } from '../project';
import { choose, chooseFiles } from './prompts';

/** A table needs only the first. Other columns can be named in sequitur.json. */
const ASKED_FIELDS = ['title', 'authors', 'year', 'abstract', 'doi'] as const;

export async function importFiles(project: Project, ...args: unknown[]): Promise<void> {
  const paths = await chooseFiles(project, 'Import literature exports', args);
  const { files } = await project.run('Importing', 'import', { paths });
  announce(project, files);
  // Only for a file that was named: a folder may hold any number of tables that are not exports.
  for (const { path, unknownColumns } of files) {
    if (!unknownColumns || !paths.includes(path)) continue;
    const columns = await askColumns(path, unknownColumns);
    announce(project, (await project.run('Importing', 'import', { paths: [path], columns })).files);
  }
}

export async function importSample(project: Project): Promise<void> {
  await project.run('Importing the sample', 'importSample', undefined);
  await project.run('Building datasets', 'build', {});
  tell('The sample has real compounds and clusters, in fictional articles by fictional authors.');
}

export async function removeImport(project: Project): Promise<void> {
  const imports = await project.client.ask('imports', undefined);
  if (imports.length === 0) throw new UserError('Nothing has been imported yet.');
  const choices = imports.map(({ id, path, format, time, records }) => ({
    label: basename(path),
    description: `${count(records, 'record')} · ${format} · ${time.slice(0, 10)}`,
    detail: path,
    value: String(id),
  }));
  const which = await choose('Remove an import', choices);
  const detail = 'Its records leave the library, except those that another import has too.';
  if (
    !(await vscode.window.showWarningMessage(
      'Remove this import?',
      { modal: true, detail },
      'Remove',
    ))
  )
    return;
  const { articles } = await project.run('Removing the import', 'removeImport', { which });
  tell(`Removed. The library holds ${count(articles, 'article')}.`);
}

export async function reviewMerges(project: Project): Promise<void> {
  const merges = await project.client.ask('merges', undefined);
  if (merges.length === 0) return tell('No records have been merged.');
  const records = await choose(
    'Articles that were merged from several records',
    merges.map(({ article, records: value }) => ({
      label: article.title || article.id,
      description: count(value.length, 'record'),
      detail: [...new Set(value.flatMap(({ reason }) => reason ?? []))].join('; '),
      value,
    })),
  );
  const record = await choose(
    'Which record is a different work? (Escape keeps the merge)',
    records.map(({ id, title, year, path, line, reason = 'the first record' }) => ({
      label: title || id,
      description: year?.toString(),
      detail: `${basename(path)}, line ${line}: ${reason}`,
      value: id,
    })),
  );
  await project.run('Undoing the merge', 'correct', { kind: 'undoMerge', record });
  tell('That record is now an article of its own, and will stay so.');
}

function announce(project: Project, files: FileReport[]): void {
  const problems = project.problems.show(files);
  const refused = files.filter(({ format }) => !format);
  if (refused.length === files.length) {
    const [first] = refused;
    if (!first?.unknownColumns || files.length > 1) tell(first!.problems[0]!.message, {}, true);
    return;
  }
  const total = (key: 'records' | 'added' | 'merged') => files.reduce((n, f) => n + f[key], 0);
  const unread = total('records') - total('added') - total('merged');
  const parts = [
    `${count(total('added'), 'article')} added`,
    total('merged') > 0 && `${count(total('merged'), 'duplicate')} merged`,
    unread > 0 && `${count(unread, 'record')} not read`,
    refused.length > 0 && `${count(refused.length, 'file')} skipped`,
  ];
  const next: Record<string, string> =
    total('added') > 0 ? { 'Build Datasets': 'sequitur.build' } : {};
  const read = files.filter(({ format }) => format);
  const accounts = read.map(({ path, format, records, gaps }) =>
    [`${basename(path)}: ${count(records, `${format} record`)}`, describeGaps(gaps)]
      .filter(Boolean)
      .join(', '),
  );
  for (const account of accounts) project.log.info(account);
  const message = `${parts.filter(Boolean).join(', ')}.${accounts.length === 1 ? ` ${accounts[0]!}.` : ''}`;
  const details: Record<string, string> =
    accounts.length > 1 ? { 'Show Each File': 'sequitur.showLog' } : {};
  tell(message, { ...next, ...details, ...problemsButton(problems) }, unread + refused.length > 0);
}

async function askColumns(path: string, columns: NonNullable<FileReport['unknownColumns']>) {
  const mapping: NonNullable<ImportRequest['columns']> = {};
  for (const field of ASKED_FIELDS) {
    const free = columns.filter(({ name }) => !Object.hasOwn(mapping, name));
    if (free.length === 0) break;
    const header = await choose(`${basename(path)}: which column holds the ${field}?`, [
      ...free.map(({ name, example }) => ({ label: name, description: example, value: name })),
      { label: '$(circle-slash) None', value: '' },
    ]);
    if (header) mapping[header] = field;
  }
  return mapping;
}
