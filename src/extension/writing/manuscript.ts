/** The document that the user is writing, and its bibliographies. */
import { isAbsolute } from 'node:path';
import * as vscode from 'vscode';
import type { Bibliography } from '../../workspace/pages/citations';
import { bibliographiesIn, type Markup } from '../../workspace/pages/manuscript';

export const MANUSCRIPTS = ['latex', 'tex', 'markdown', 'quarto', 'rmd'];
/** How far a citation or a name's context may reach, in lines. */
const NEARBY = 8;
const MAX_FOUND = 50;

export function visibleManuscript(): vscode.TextEditor | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  return [activeTextEditor, ...visibleTextEditors].find(
    (editor) => editor && MANUSCRIPTS.includes(editor.document.languageId),
  );
}

export function markupOf({ languageId }: vscode.TextDocument): Markup {
  return languageId.endsWith('tex') ? 'latex' : 'markdown';
}

/** The lines around a position. `offset` is its place in them, and `positionAt` leads back. */
export function passageAt(document: vscode.TextDocument, position: vscode.Position) {
  const range = new vscode.Range(Math.max(0, position.line - NEARBY), 0, position.line + NEARBY, 0);
  const start = document.offsetAt(range.start);
  return {
    text: document.getText(range),
    offset: document.offsetAt(position) - start,
    positionAt: (offset: number) => document.positionAt(start + offset),
  };
}

/** The `.bib` files that the document names itself. */
export function namedBibliographies(document: vscode.TextDocument): vscode.Uri[] {
  if (document.isUntitled) return [];
  return bibliographiesIn(document.getText(), markupOf(document)).map((name) =>
    isAbsolute(name) ? vscode.Uri.file(name) : vscode.Uri.joinPath(document.uri, '..', name),
  );
}

/** A chapter names none, since its main file does, so those of its folder are the candidates. */
export async function nearbyBibliographies(document: vscode.TextDocument, root: vscode.Uri) {
  const folder = vscode.workspace.getWorkspaceFolder(document.uri) ?? root;
  const pattern = new vscode.RelativePattern(folder, '**/*.bib');
  return vscode.workspace.findFiles(pattern, undefined, MAX_FOUND);
}

export function unsavedDocument({ fsPath }: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find(
    ({ uri, isDirty }) => isDirty && uri.fsPath === fsPath,
  );
}

export function asBibliography(uri: vscode.Uri): Bibliography {
  return { path: uri.fsPath, unsaved: unsavedDocument(uri)?.getText() };
}
