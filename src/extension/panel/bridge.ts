import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import type { WorkspaceClient } from '../../workspace/process/client';
import { reportFailure } from '../notices';
import type { Session } from '../session';
import { settled } from '../view';
import type { ToWebview } from './protocol';

/** Where a webview's answers come from. */
export interface Source {
  root: vscode.Uri;
  client: WorkspaceClient;
  session?: Session;
}

interface BridgeHost {
  product: vscode.Uri;
  log: vscode.LogOutputChannel;
  source: () => Source | undefined;
  /** The page has been loaded, which happens again each time that it comes back into sight. */
  onReady: () => void;
  beforeCommand?: () => void;
}

/** Loads the page into a webview, and carries out what it asks. */
export class Bridge {
  /** A hidden or new page cannot be told anything until it says that it is ready. */
  ready = false;

  constructor(
    private readonly panel: vscode.WebviewPanel,
    private readonly host: BridgeHost,
  ) {
    const dist = vscode.Uri.joinPath(host.product, 'dist');
    panel.webview.options = { enableScripts: true, localResourceRoots: [dist] };
    panel.webview.html = pageOf(panel.webview, dist);
    panel.webview.onDidReceiveMessage((message: unknown) =>
      this.receive(message).catch((error: unknown) => {
        reportFailure(error, host.log);
      }),
    );
    panel.onDidChangeViewState(() => (this.ready &&= panel.visible));
    panel.onDidDispose(() => (this.ready = false));
  }

  post(message: ToWebview): void {
    if (this.ready) void this.panel.webview.postMessage(message);
  }

  private async receive(unchecked: unknown): Promise<void> {
    // Building the schemas takes longer than all the rest of an activation.
    const { fromWebview, QUERIES } = await import('./protocol');
    const message = fromWebview.parse(unchecked);
    const source = this.host.source();
    if (!source) return;
    switch (message.kind) {
      case 'ready':
        this.ready = true;
        return this.host.onReady();
      case 'ask': {
        const { id, query } = message;
        const input = QUERIES[query].parse(message.input);
        const slow = query === 'topics' && source.session?.topics(QUERIES.topics.parse(input));
        const answer = await (slow || settled(source.client.ask(query, input)));
        return this.post({ kind: 'answer', id, answer });
      }
      case 'command':
        this.host.beforeCommand?.();
        return vscode.commands.executeCommand(`sequitur.${message.command}`, ...message.args);
      case 'list':
        return source.session?.setList(message.dataset, message.options);
      case 'copy':
        return vscode.env.clipboard.writeText(message.text);
      case 'savePlot':
        return savePlot(source.root, message);
    }
  }
}

async function savePlot(folder: vscode.Uri, { title, svg }: { title: string; svg: string }) {
  const name = (title.toLowerCase().match(/[\p{L}\d]+/gu) ?? ['plot']).slice(0, 8).join('-');
  const uri = await vscode.window.showSaveDialog({
    title: 'Save the plot',
    defaultUri: vscode.Uri.joinPath(folder, `${name}.svg`),
    filters: { SVG: ['svg'] },
  });
  if (uri) await vscode.workspace.fs.writeFile(uri, Buffer.from(svg));
}

function pageOf(webview: vscode.Webview, dist: vscode.Uri): string {
  const link = (file: string) => webview.asWebviewUri(vscode.Uri.joinPath(dist, file)).toString();
  // The toolkit looks for the nonce in a meta element. The only images are drawn structures.
  const nonce = randomUUID();
  const policy = `default-src 'none'; img-src data:; style-src ${webview.cspSource} 'nonce-${nonce}'; script-src 'nonce-${nonce}'`;
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${policy}" />
    <meta property="csp-nonce" content="${nonce}" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Sequitur</title>
    <link rel="stylesheet" href="${link('panel.css')}" />
  </head>
  <body>
    <script type="module" nonce="${nonce}" src="${link('panel.js')}"></script>
  </body>
</html>`;
}
