import * as vscode from 'vscode';
import type { PROTOCOLS } from '../../workspace/choices';
import { scoreTable } from '../../workspace/score-table';
import type { Project } from '../project';
import { choose, chooseDataset } from './prompts';
import { trainingSettings } from './train';

export async function evaluate(project: Project): Promise<void> {
  const request = await askTrial(project, 'Compare the models');
  const scores = await project.run('Comparing the models', 'evaluate', request);
  const content = [`# Models on ${request.dataset}`, '', ...scoreTable(scores), ''].join('\n');
  await vscode.window.showTextDocument(
    await vscode.workspace.openTextDocument({ language: 'markdown', content }),
  );
}

export async function experiment(project: Project): Promise<void> {
  const request = await askTrial(project, 'Run the SeEn experiment');
  const { folder } = await project.run('Running the experiment', 'experiment', request);
  await vscode.commands.executeCommand(
    'markdown.showPreview',
    vscode.Uri.joinPath(vscode.Uri.file(folder), 'README.md'),
  );
}

async function askTrial(project: Project, title: string) {
  const dataset = await chooseDataset(project, title);
  const protocol = await choose<(typeof PROTOCOLS)[number]>(title, [
    {
      label: 'Next year',
      detail: 'Foresee the newest years from the earlier ones, as in real use.',
      value: 'next-year',
    },
    {
      label: 'Leave one out',
      detail: "Find each author's last item among all items.",
      value: 'leave-one-out',
    },
    {
      label: "The SeEn paper's",
      detail: 'Find it among 100 others. Repeats make this easy.',
      value: 'paper',
    },
  ]);
  const { model, ...settings } = trainingSettings();
  return { dataset, protocol, ...settings };
}
