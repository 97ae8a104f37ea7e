/** Questions to the user. Dismissing one cancels the command that asked it. */
import * as vscode from 'vscode';
import { UserError } from '../../base/errors';
import { count } from '../../base/wording';
import type { Output } from '../../workspace/operations';
import type { Project } from '../project';

type Person = Output<'authors'>[number];
type Choice<T> = vscode.QuickPickItem & { value: T };

const LISTED_AUTHORS = 50;

export async function answered<T>(question: Thenable<T | undefined>): Promise<T> {
  const answer = await question;
  if (answer === undefined) throw AbortSignal.abort().reason;
  return answer;
}

export function textIn(argument: unknown): string | undefined {
  return typeof argument === 'string' ? argument : undefined;
}

export function askText(title: string, prompt: string, placeHolder?: string, value?: string) {
  return answered(vscode.window.showInputBox({ title, prompt, placeHolder, value }));
}

export async function choose<T>(title: string, choices: Choice<T>[]): Promise<T> {
  const options = { title, matchOnDescription: true, matchOnDetail: true };
  return (await answered(vscode.window.showQuickPick(choices, options))).value;
}

/** The files that a menu passed, or else those that the user picks. */
export async function chooseFiles({ root }: Project, title: string, args: unknown[]) {
  const passed = args.flat().filter((argument) => argument instanceof vscode.Uri);
  const options = { title, defaultUri: root, canSelectMany: true, openLabel: 'Choose' };
  const uris = passed.length > 0 ? passed : await answered(vscode.window.showOpenDialog(options));
  return [...new Set(uris.map((uri) => uri.fsPath))];
}

export async function chooseDataset({ client }: Project, title: string, passed?: unknown) {
  const { datasets } = await client.ask('overview', undefined);
  if (datasets.length === 0) throw new UserError('There is no dataset yet. Build one first.');
  const choices = datasets.map(({ name, users, items }) => ({
    label: name,
    description: `${count(users, 'author')}, ${count(items, 'item')}`,
    value: name,
  }));
  return textIn(passed) ?? (choices.length === 1 ? choices[0]!.value : choose(title, choices));
}

/** Searches as the user types, since a library has too many authors to list. */
export async function chooseAuthor({ client }: Project, title: string, text = ''): Promise<Person> {
  const picker = vscode.window.createQuickPick<Choice<Person>>();
  // Sorted by label, a namesake with one article would stand above the person with fifty.
  Object.assign(picker, { title, value: text, placeholder: 'Type a name', sortByLabel: false });
  const picked = new Promise<Person | undefined>((resolve, reject) => {
    const search = async (typed: string) => {
      picker.busy = true;
      const people = await client.ask('authors', { text: typed, top: LISTED_AUTHORS });
      if (typed !== picker.value) return;
      picker.items = people.map(authorChoice);
      picker.busy = false;
    };
    picker.onDidChangeValue((typed) => search(typed).catch(reject));
    picker.onDidAccept(() => picker.selectedItems[0] && resolve(picker.selectedItems[0].value));
    picker.onDidHide(() => resolve(undefined));
    picker.show();
    search(text).catch(reject);
  });
  return answered(picked.finally(() => picker.dispose()));
}

function authorChoice(person: Person): Choice<Person> {
  const { name, articles, firstYear, lastYear, orcid, latestTitle, doubt } = person;
  const years = firstYear === lastYear ? firstYear : `${firstYear!}–${lastYear!}`;
  return {
    label: name,
    description: [count(articles, 'article'), years, orcid].filter(Boolean).join(' · '),
    detail: doubt ? `$(warning) Probably several people: ${doubt}` : latestTitle,
    alwaysShow: true,
    value: person,
  };
}
