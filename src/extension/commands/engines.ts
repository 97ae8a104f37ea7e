import * as vscode from 'vscode';
import { CUDA_CONSENT } from '../../workspace/choices';
import type { Output } from '../../workspace/operations';
import type { Project } from '../project';

export async function doctor(project: Project): Promise<void> {
  await showEngines(await project.run('Checking the engines', 'doctor', undefined));
}

export async function installCuda(project: Project): Promise<void> {
  const options = { modal: true, detail: CUDA_CONSENT };
  if (!(await vscode.window.showInformationMessage('Install the CUDA engine?', options, 'Install')))
    return;
  await showEngines(await project.run('Installing the CUDA engine', 'installCuda', undefined));
}

async function showEngines(states: Output<'doctor'>): Promise<void> {
  const rows = states.map(({ engine, device, fault, cure }) => ({
    label: `$(${fault ? 'circle-slash' : 'check'}) ${engine}`,
    description: fault ?? `Ready, on ${device!}`,
    detail: cure,
  }));
  await vscode.window.showQuickPick(rows, { title: 'What training can run on' });
}
