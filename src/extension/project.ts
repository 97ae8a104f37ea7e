import * as vscode from 'vscode';
import { messageOf, UserError } from '../base/errors';
import { isCancellation } from '../base/task';
import type { Input, Operation, Output } from '../workspace/operations';
import { WorkspaceClient } from '../workspace/process/client';
import type { Focus } from './focus';
import { tell, withProgress } from './notices';
import type { Panel } from './panel/panel';
import type { Problems } from './problems';
import { Runs } from './runs';
import { Session } from './session';
import { isOn, trainingSettings, workerEnvironment } from './settings';
import type { View } from './view';

/** What changes when the command line, or another window, works on the folder. */
const WATCHED =
  '{sequitur.json,datasets/*.seq.csv,.sequitur/library.sqlite,.sequitur/models/*/*.safetensors}';
const SETTLE_MS = 300;

/** What the folders of a window share. */
export interface Window {
  context: vscode.ExtensionContext;
  log: vscode.LogOutputChannel;
  panel: Panel;
  problems: Problems;
}

/** An open folder, and all that the extension keeps for it. */
export class Project implements vscode.Disposable {
  readonly root: vscode.Uri;
  readonly client: WorkspaceClient;
  readonly session: Session;
  readonly runs = new Runs((run) => this.session.show({ run }));
  readonly log: Window['log'];
  readonly panel: Panel;
  readonly problems: Problems;
  readonly secrets: vscode.SecretStorage;
  private readonly product: vscode.Uri;
  private watcher?: vscode.FileSystemWatcher;
  private jobs = 0;
  private timer?: NodeJS.Timeout;

  constructor(folder: vscode.WorkspaceFolder, window: Window, onChange: (view: View) => void) {
    const { extensionUri, workspaceState, secrets } = window.context;
    ({ log: this.log, panel: this.panel, problems: this.problems } = window);
    [this.root, this.product, this.secrets] = [folder.uri, extensionUri, secrets];
    const client = (this.client = this.newClient());
    const uri = folder.uri.toString();
    const location = vscode.ProgressLocation.Window;
    this.session = new Session(
      {
        folder: { name: folder.name, uri },
        client,
        inBackground: (title, operation, input) =>
          vscode.window.withProgress({ location, title }, () => client.run(operation, input)),
        busy: () => (this.jobs > 0 ? this.session.view.busy : undefined),
        saveFocus: (focus) => void workspaceState.update(`focus ${uri}`, focus),
        onStart: () => this.watch(),
        onChange,
      },
      workspaceState.get<Focus>(`focus ${uri}`),
    );
  }

  /** One with a worker of its own, for the caller to dispose of. */
  newClient(): WorkspaceClient {
    return new WorkspaceClient({
      root: this.root.fsPath,
      product: this.product.fsPath,
      environment: workerEnvironment,
      log: (text) => this.log.info(text.trimEnd()),
    });
  }

  /** Runs a long operation with progress and cancel, and then shows what it changed. */
  async run<O extends Operation>(title: string, operation: O, input: Input<O>): Promise<Output<O>> {
    return await this.asOneJob(async () => {
      this.session.show({ busy: title });
      const start = Date.now();
      const output = await withProgress(title, (task) => this.client.run(operation, input, task));
      this.log.info(`${title}: done in ${((Date.now() - start) / 1000).toFixed(1)} s`);
      return output;
    });
  }

  /** Runs an operation that changes the library or a vocabulary, and catches up with it. */
  async change<O extends Operation>(
    title: string,
    operation: O,
    input: Input<O>,
  ): Promise<Output<O>> {
    return await this.asOneJob(async () => {
      const output = await this.run(title, operation, input);
      await this.catchUp();
      return output;
    });
  }

  async build(title: string, request: Input<'build'> = {}): Promise<Output<'build'>> {
    const built = await this.run(title, 'build', request);
    for (const { name, edited } of built) {
      if (!edited) continue;
      const kept = vscode.workspace.asRelativePath(edited);
      tell(`The dataset "${name}" was built again. Your edited version is now ${kept}.`, {
        Open: ['vscode.open', vscode.Uri.file(edited)],
      });
    }
    return built;
  }

  /** Half of a job's results would make the lists jump, so they are shown when all of it ends. */
  async asOneJob<T>(job: () => Promise<T>): Promise<T> {
    this.jobs++;
    try {
      return await job();
    } finally {
      if (--this.jobs === 0) void this.session.refresh();
    }
  }

  /** Builds the datasets again after a change, and then trains on them in the background. */
  async catchUp(): Promise<void> {
    await this.runs.makeWay();
    try {
      const built = await this.build('Finding compounds and clusters');
      if (isOn('training.afterImport', this.root)) void this.trainUnasked(built);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      // A library of another field has no rows, and the sidebar says what to do about that.
      this.log.warn(error.message);
    }
  }

  async train(dataset: string, unasked = false): Promise<void> {
    const request = { dataset, ...trainingSettings(this.root) };
    const title = `Training on ${dataset.split(/[\\/]/).at(-1)!}`;
    await this.runs.start({ kind: 'train', title, dataset, unasked }, async (task) => {
      const { model, device } = await this.client.train(request, task);
      this.log.info(`${title}: ${model} is done, on ${device}`);
      await this.session.refresh();
    });
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.watcher?.dispose();
    this.client.dispose();
  }

  private async trainUnasked(datasets: { name: string }[]): Promise<void> {
    try {
      // The first lists come before training takes the processor.
      await this.session.refresh();
      for (const { name } of datasets) if (!this.runs.busy) await this.train(name, true);
    } catch (error) {
      if (!isCancellation(error)) this.log.warn(`Training stopped: ${messageOf(error)}`);
    }
  }

  private watch(): void {
    this.watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(this.root, WATCHED),
    );
    const { onDidCreate, onDidChange, onDidDelete } = this.watcher;
    for (const on of [onDidCreate, onDidChange, onDidDelete]) on(() => this.refreshSoon());
  }

  private refreshSoon(): void {
    clearTimeout(this.timer);
    if (this.jobs > 0) return;
    this.timer = setTimeout(() => void this.session.refresh(), SETTLE_MS);
  }
}
