import * as vscode from 'vscode';
import { count, listOf } from '../../base/wording';
import type { ExportRequest } from '../../workspace/enrichment';
import { tell } from '../notices';
import type { Project } from '../project';
import { answered, askText, choose, chooseDataset } from './prompts';

const EXTENSIONS = { csv: 'csv', recbole: 'inter', bert4rec: 'txt' };

export async function build(project: Project): Promise<void> {
  const built = await project.run('Building datasets', 'build', {});
  const parts = built.map(
    ({ name, users, items }) => `${name} (${count(items, 'item')}, ${count(users, 'author')})`,
  );
  tell(`Built ${listOf(parts)}.`, { Train: 'sequitur.train' });
}

export async function exportDataset(project: Project): Promise<void> {
  const title = 'Export a dataset';
  const dataset = await chooseDataset(project, title);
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
  const defaultUri = vscode.Uri.joinPath(project.root, `${dataset}.${EXTENSIONS[format]}`);
  const { fsPath: path } = await answered(vscode.window.showSaveDialog({ title, defaultUri }));
  // The dialog has already asked about replacing the file.
  const request = { dataset, path, format, overwrite: true, ...form };
  const { rows, paths } = await project.run('Exporting', 'exportDataset', request);
  tell(`Wrote ${count(rows, 'row')} to ${listOf(paths)}.`);
}
