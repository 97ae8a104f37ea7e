import * as vscode from 'vscode';

interface FileProblems {
  path: string;
  problems: { line: number; message: string }[];
}

/** The editor shows no more of a file's. */
const MOST_SHOWN = 1000;

/** What could not be read, in the Problems view, each with a link to its line. */
export class Problems implements vscode.Disposable {
  private readonly collection = vscode.languages.createDiagnosticCollection('sequitur');

  /** Replaces what was shown for these files, and returns how many problems they have. */
  show(files: FileProblems[]): number {
    for (const { path, problems } of files) {
      const diagnostics = problems.slice(0, MOST_SHOWN).map(({ line, message }) => {
        const range = new vscode.Range(line - 1, 0, line - 1, Number.MAX_SAFE_INTEGER);
        const diagnostic = new vscode.Diagnostic(range, message, vscode.DiagnosticSeverity.Warning);
        return Object.assign(diagnostic, { source: 'Sequitur' });
      });
      this.collection.set(vscode.Uri.file(path), diagnostics);
    }
    return files.reduce((sum, { problems }) => sum + problems.length, 0);
  }

  dispose(): void {
    this.collection.dispose();
  }
}

/** The button that leads there, if there is anything to see. */
export function problemsButton(problems: number): Record<string, string> {
  return problems > 0 ? { 'Show Problems': 'workbench.actions.view.problems' } : {};
}
