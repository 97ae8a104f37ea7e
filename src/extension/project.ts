import * as vscode from 'vscode';
import type { Input, Operation, Output } from '../workspace/operations';
import { WorkspaceClient } from '../workspace/process/client';
import { withProgress } from './notices';
import { Panel } from './panel/panel';
import type { View } from './panel/protocol';
import { Problems } from './problems';
import { Session, type Focus } from './session';

/** What changes when the command line, or another window, works on the folder. */
const WATCHED =
  '{sequitur.json,datasets/*.seq.csv,.sequitur/library.sqlite,.sequitur/models/*/*.safetensors}';
const SETTLE_MS = 300;

/** The open folder, and all that the extension keeps for it. */
export class Project implements vscode.Disposable {
  readonly client: WorkspaceClient;
  readonly session: Session;
  readonly panel: Panel;
  readonly problems = new Problems();
  /** Stops the training run, if there is one. */
  training?: AbortController;
  private readonly watcher: vscode.FileSystemWatcher;
  private jobs = 0;
  private timer?: NodeJS.Timeout;

  constructor(
    readonly root: vscode.Uri,
    { extensionUri, workspaceState }: vscode.ExtensionContext,
    readonly log: vscode.LogOutputChannel,
    onChange: (view: View) => void,
  ) {
    const client = (this.client = new WorkspaceClient({
      root: root.fsPath,
      product: extensionUri.fsPath,
      environment: () => {
        const folder = vscode.workspace.getConfiguration('sequitur').get<string>('cudaFolder');
        return { SEQUITUR_CUDA: folder || process.env.SEQUITUR_CUDA };
      },
      log: (text) => log.info(text.trimEnd()),
    }));
    const indexing = { location: vscode.ProgressLocation.Window, title: 'Indexing the library' };
    this.session = new Session(
      {
        client,
        index: async () =>
          vscode.window.withProgress(indexing, () => client.run('index', undefined)),
        saveFocus: (focus) => void workspaceState.update('focus', focus),
        onChange: (view) => {
          this.panel.update(view);
          onChange(view);
        },
      },
      workspaceState.get<Focus>('focus'),
    );
    this.panel = new Panel(extensionUri, this.session, client);

    this.watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(root, WATCHED),
    );
    const refreshSoon = () => {
      clearTimeout(this.timer);
      // Half of a job's results would make the lists jump, and its end brings a refresh anyway.
      if (this.jobs === 0) this.timer = setTimeout(() => void this.session.refresh(), SETTLE_MS);
    };
    this.watcher.onDidCreate(refreshSoon);
    this.watcher.onDidChange(refreshSoon);
    this.watcher.onDidDelete(refreshSoon);
  }

  /** Runs a long operation with progress and cancel, and then shows what it changed. */
  async run<O extends Operation>(title: string, operation: O, input: Input<O>): Promise<Output<O>> {
    this.jobs++;
    try {
      return await withProgress(title, (task) => this.client.run(operation, input, task));
    } finally {
      this.jobs--;
      void this.session.refresh();
    }
  }

  dispose(): void {
    clearTimeout(this.timer);
    for (const part of [this.watcher, this.panel, this.problems, this.client]) part.dispose();
  }
}
