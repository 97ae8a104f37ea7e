import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import type { WorkspaceClient } from '../../workspace/process/client';
import { settled, type Session } from '../session';
import { fromPanel, type FromPanel, type ToPanel, type View } from './protocol';

/** The webview panel: opens it, keeps it up to date, and carries out what it asks. */
export class Panel implements vscode.Disposable {
  private panel?: vscode.WebviewPanel;
  /** A hidden or new page cannot be told anything until it says that it is ready. */
  private ready = false;
  private target?: ToPanel;

  constructor(
    private readonly product: vscode.Uri,
    private readonly session: Session,
    private readonly client: WorkspaceClient,
  ) {}

  open(tab?: string, item?: string): void {
    this.target = tab ? { kind: 'reveal', tab, item } : undefined;
    if (this.panel) this.panel.reveal();
    else this.panel = this.create();
    this.revealTarget();
  }

  update(view: View): void {
    this.post({ kind: 'view', view });
  }

  dispose(): void {
    this.panel?.dispose();
  }

  private create(): vscode.WebviewPanel {
    const dist = vscode.Uri.joinPath(this.product, 'dist');
    const panel = vscode.window.createWebviewPanel(
      'sequitur',
      'Sequitur',
      vscode.ViewColumn.Active,
      {
        enableScripts: true,
        localResourceRoots: [dist],
      },
    );
    panel.iconPath = vscode.Uri.joinPath(this.product, 'media/icons/panel.svg');
    panel.webview.html = pageOf(panel.webview, dist);
    panel.webview.onDidReceiveMessage((message: unknown) => this.receive(fromPanel.parse(message)));
    panel.onDidChangeViewState(() => (this.ready &&= panel.visible));
    panel.onDidDispose(() => {
      this.panel = undefined;
      this.ready = false;
    });
    return panel;
  }

  private async receive(message: FromPanel): Promise<void> {
    switch (message.kind) {
      case 'ready':
        this.ready = true;
        this.update(this.session.view);
        return this.revealTarget();
      case 'command':
        return vscode.commands.executeCommand(`sequitur.${message.command}`, message.dataset);
      case 'items':
        return this.session.type(message.dataset, message.text);
      case 'similar':
        return this.session.look({ similarTo: message.text.trim() || undefined });
      case 'quote': {
        const { dataset, item } = message;
        const quotations = await settled(this.client.ask('quote', message));
        return this.post({ kind: 'quotations', dataset, item, quotations });
      }
    }
  }

  private revealTarget(): void {
    if (!this.ready || !this.target) return;
    this.post(this.target);
    this.target = undefined;
  }

  private post(message: ToPanel): void {
    if (this.ready) void this.panel?.webview.postMessage(message);
  }
}

function pageOf(webview: vscode.Webview, dist: vscode.Uri): string {
  const link = (file: string) => webview.asWebviewUri(vscode.Uri.joinPath(dist, file)).toString();
  // The toolkit looks for the nonce in a meta element.
  const nonce = randomUUID();
  const policy = `default-src 'none'; style-src ${webview.cspSource} 'nonce-${nonce}'; script-src 'nonce-${nonce}'`;
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${policy}" />
    <meta property="csp-nonce" content="${nonce}" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <link rel="stylesheet" href="${link('panel.css')}" />
  </head>
  <body>
    <script type="module" nonce="${nonce}" src="${link('panel.js')}"></script>
  </body>
</html>`;
}
