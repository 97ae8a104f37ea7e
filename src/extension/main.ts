import * as vscode from 'vscode';
import { commands } from './commands/commands';
import { reportFailure, tell } from './notices';
import type { View } from './panel/protocol';
import { Project } from './project';
import { Sidebar } from './sidebar';

/** Other extensions, and the tests, may read what is being shown. */
export function activate(context: vscode.ExtensionContext): { view: () => View | undefined } {
  const log = vscode.window.createOutputChannel('Sequitur', { log: true });
  const sidebar = new Sidebar();
  // VS Code restarts its extensions when the first folder changes.
  const root = vscode.workspace.workspaceFolders?.[0]?.uri;
  const project = root && new Project(root, context, log, (view) => sidebar.update(view));

  context.subscriptions.push(log, sidebar, ...(project ? [project] : []));
  for (const [name, command] of Object.entries(commands)) {
    const run = async (...args: unknown[]): Promise<void> => {
      if (!project) {
        const buttons = { 'Open Folder': 'workbench.action.files.openFolder' };
        return tell('Sequitur keeps its library in a folder. An empty one will do.', buttons);
      }
      try {
        await command(project, ...args);
      } catch (error) {
        reportFailure(error, log);
      }
    };
    context.subscriptions.push(vscode.commands.registerCommand(`sequitur.${name}`, run));
  }
  void project?.session.refresh();
  return { view: () => project?.session.view };
}
