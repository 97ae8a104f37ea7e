import * as vscode from 'vscode';
import { count } from '../base/wording';
import type { NextItems, Section, View } from './panel/protocol';

interface Row extends Pick<vscode.TreeItem, keyof vscode.TreeItem> {
  children?: Row[];
}

/** The recommendations as a tree. While it has no rows, a welcome view gives the next step. */
export class Sidebar implements vscode.TreeDataProvider<Row>, vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.changes.event;
  private readonly tree = vscode.window.createTreeView('sequitur.next', { treeDataProvider: this });
  private rows: Row[] = [];
  private shown = '';

  update(view: View): void {
    // Training reports many times a second, and the tree shows only that it is going on.
    const signature = JSON.stringify({ ...view, training: view.training?.dataset });
    if (signature === this.shown) return;
    this.shown = signature;
    void vscode.commands.executeCommand('setContext', 'sequitur.stage', view.stage);
    void vscode.commands.executeCommand('setContext', 'sequitur.training', Boolean(view.training));
    this.rows = view.stage === 'ready' ? rowsOf(view) : [];
    this.tree.description = view.articles > 0 ? count(view.articles, 'article') : undefined;
    this.changes.fire(undefined);
  }

  getTreeItem(row: Row): Row {
    return row;
  }

  getChildren(parent?: Row): Row[] {
    return parent ? (parent.children ?? []) : this.rows;
  }

  dispose(): void {
    this.tree.dispose();
    this.changes.dispose();
  }
}

function rowsOf(view: View): Row[] {
  const who = view.author
    ? action(`For ${view.author}`, 'account', 'recommendForAuthor')
    : action('Which author are you?', 'account', 'chooseMe');
  const sections = view.sections.toSorted((a, b) => Number(hasHistory(b)) - Number(hasHistory(a)));
  return [who, ...sections.map((section) => sectionRow(section, view)), similarRow(view)];
}

function hasHistory({ next }: Section): boolean {
  return Boolean(next.value?.history?.length);
}

/** A reason in the few words that fit beside a name. */
function gist({ kind, from, count: n }: NextItems['items'][number]['reasons'][number]): string {
  if (!from) return count(n, 'author');
  return `${kind === 'followed' ? 'after' : 'with'} ${from.name}`;
}

function sectionRow(section: Section, { training }: View): Row {
  const { dataset, typed, next } = section;
  const { name, run } = dataset;
  const steps: Row[] = [];
  if (training?.dataset === name)
    steps.push(action('Training…', 'loading~spin', 'openPanel', 'training'));
  else if (dataset.outdated) steps.push(action('Out of date: build again', 'sync', 'build'));
  else if (!run) steps.push(action('Train to make these personal', 'play', 'train', name));
  else if (run.outdated) steps.push(action('New data: train again', 'play', 'train', name));
  if (next.fault) steps.push(action(next.fault, 'warning', 'openPanel', `next-${name}`));

  const items = (next.value?.items ?? []).map(({ item, name: label, reasons }): Row => {
    const lines = reasons.map(({ text }) => text);
    return {
      ...action(label, undefined, 'openPanel', `next-${name}`, item),
      description: gist(reasons[0]!),
      tooltip: [label, ...lines].join('\n'),
    };
  });
  const personal = next.value?.model !== 'popular' && hasHistory(section);
  const basis = personal
    ? typed && `after ${next.value!.name}`
    : next.value && 'most studied lately';
  const icon = { compounds: 'beaker', clusters: 'star-empty' }[dataset.vocabulary ?? ''] ?? 'tag';
  return group(`Next ${name}`, icon, basis, [...steps, ...items]);
}

function similarRow({ similar }: View): Row {
  const articles = (similar?.value?.articles ?? []).map(
    ({ id, title, byline, year, reasons }): Row => {
      const credit = [byline, year].filter(Boolean).join(' ');
      return {
        ...action(title || id, undefined, 'openPanel', 'similar', id),
        description: credit,
        tooltip: [title, credit, ...reasons].join('\n'),
      };
    },
  );
  const search = action(similar?.fault ?? 'Find similar articles…', 'search', 'findSimilar');
  const subject = similar?.value && `like ${similar.value.subject}`;
  return group('Similar articles', 'book', subject, articles.length > 0 ? articles : [search]);
}

function group(label: string, icon: string, description: string | undefined, children: Row[]): Row {
  const collapsibleState = vscode.TreeItemCollapsibleState.Expanded;
  return {
    id: label,
    label,
    description,
    iconPath: new vscode.ThemeIcon(icon),
    collapsibleState,
    children,
  };
}

function action(label: string, icon: string | undefined, command: string, ...args: string[]): Row {
  return {
    label,
    iconPath: icon && new vscode.ThemeIcon(icon),
    command: { title: label, command: `sequitur.${command}`, arguments: args },
  };
}
