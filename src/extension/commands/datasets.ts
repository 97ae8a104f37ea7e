import * as vscode from 'vscode';
import { count, listOf } from '../../base/wording';
import type { ExportRequest } from '../../workspace/enrichment';
import { DATASET_EDITOR } from '../dataset-editor';
import { tell } from '../notices';
import type { Project } from '../project';
import { answered, askText, choose, chooseDataset, chooseVocabulary, textIn } from './prompts';

const EXTENSIONS = { csv: 'seq.csv', recbole: 'inter', bert4rec: 'txt' };

export async function build(project: Project): Promise<void> {
  // Asked for by name, a build that gives nothing says why.
  await project.build('Building datasets');
}

export async function newDataset(project: Project): Promise<void> {
  const title = 'New dataset';
  const source = await chooseVocabulary(project, title);
  const recipe = await choose<Record<string, string>>(title, [
    { label: 'Sequences', detail: 'A row for each author, article and item.', value: {} },
    { label: 'Ratings', detail: 'A row for each author and item.', value: { form: 'rating' } },
    {
      label: "The SeEn paper's",
      detail: 'Authors with 20 to 800 rows.',
      value: { preset: 'paper' },
    },
  ]);
  const name = await askText(
    title,
    'Its name. Its filters can be changed in sequitur.json',
    '',
    source,
  );
  await project.build(`Building ${name}`, { source, name, recipe });
  await openDataset(project, name);
}

export async function openDataset(project: Project, passed?: unknown): Promise<void> {
  const uri =
    passed instanceof vscode.Uri
      ? passed
      : vscode.Uri.file((await chooseDataset(project, 'Open a dataset', passed)).path);
  await vscode.commands.executeCommand('vscode.openWith', uri, DATASET_EDITOR);
}

export async function openAsText(_: Project, passed?: unknown): Promise<void> {
  const uri = passed instanceof vscode.Uri ? passed : vscode.Uri.file(textIn(passed) ?? '');
  await vscode.commands.executeCommand('vscode.openWith', uri, 'default');
}

export async function exportDataset(project: Project, passed?: unknown): Promise<void> {
  const title = 'Export a dataset';
  const { name: dataset, title: stem } = await chooseDataset(project, title, passed);
  const form = await choose<Pick<ExportRequest, 'control' | 'enrich'>>(title, [
    { label: 'As it is', value: {} },
    { label: 'Enriched', detail: 'SeEn: similar items after each real one.', value: { enrich: 1 } },
    {
      label: 'Random control',
      detail: 'Items drawn by popularity instead.',
      value: { enrich: 1, control: 'random' },
    },
    {
      label: 'Shuffled control',
      detail: 'Each sequence out of order.',
      value: { control: 'shuffled' },
    },
  ]);
  form.enrich &&= Number(await askText(title, 'How many items to insert after each', '', '1'));
  const format = await choose<keyof typeof EXTENSIONS>(title, [
    { label: 'CSV', value: 'csv' },
    { label: 'RecBole', value: 'recbole' },
    { label: "BERT4Rec's text format", value: 'bert4rec' },
  ]);
  const defaultUri = vscode.Uri.joinPath(project.root, `${stem}-export.${EXTENSIONS[format]}`);
  const { fsPath: path } = await answered(vscode.window.showSaveDialog({ title, defaultUri }));
  // The dialog has already asked about replacing the file.
  const request = { dataset, path, format, overwrite: true, ...form };
  const { rows, paths } = await project.run('Exporting', 'exportDataset', request);
  tell(`Wrote ${count(rows, 'row')} to ${listOf(paths)}.`);
}
