import * as vscode from 'vscode';
import { UserError } from '../../base/errors';
import { ENGINE_CHOICES } from '../../workspace/choices';
import { withProgress } from '../notices';
import type { Training } from '../panel/protocol';
import type { Project } from '../project';
import { chooseDataset } from './prompts';

export async function train(project: Project, passed?: unknown): Promise<void> {
  const dataset = await chooseDataset(project, 'Train on which dataset?', passed);
  if (project.training) throw new UserError('A model is being trained. Wait for it, or cancel it.');
  const { client, session, panel } = project;
  const request = { dataset, ...trainingSettings() };

  let training: Training = { dataset, progress: { message: 'Starting' }, epochs: [] };
  const show = (change: Partial<Training>) =>
    session.showTraining((training = { ...training, ...change }));
  project.training = new AbortController();
  try {
    show({});
    panel.open('training');
    await withProgress(
      `Training on ${dataset}`,
      ({ signal, report }) =>
        client.train(request, {
          signal,
          report(progress) {
            report(progress);
            show({ progress });
          },
          onEpoch: (epoch, index) => show({ epochs: [...training.epochs.slice(0, index), epoch] }),
        }),
      project.training,
    );
    await session.refresh();
  } finally {
    project.training = undefined;
    session.showTraining(undefined);
  }
}

export function trainingSettings() {
  const settings = vscode.workspace.getConfiguration('sequitur.training');
  return {
    model: settings.get<string>('model'),
    engine: ENGINE_CHOICES.find((choice) => choice === settings.get('engine')),
    enrich: settings.get<number>('enrich'),
    epochs: settings.get<number>('epochs') || undefined,
  };
}
