import * as vscode from 'vscode';
import { tell } from '../notices';
import type { Project } from '../project';
import { answered, chooseAuthor, textIn } from './prompts';

export async function chooseMe(project: Project, passed?: unknown): Promise<void> {
  const author = textIn(passed) ?? (await chooseAuthor(project, 'Which author are you?')).id;
  await project.client.ask('chooseMe', { author });
  await project.session.look({ author: undefined, typed: {}, similarTo: undefined });
}

export async function mergeAuthors(project: Project): Promise<void> {
  const first = await chooseAuthor(project, 'Merge an author…');
  const family = first.name.split(',')[0];
  const second = await chooseAuthor(project, `Who is the same person as ${first.name}?`, family);
  const authors = [first.id, second.id];
  await project.run('Merging authors', 'correct', { kind: 'mergeAuthors', authors });
  tell(`${first.name} and ${second.name} are now one person.`);
}

export async function splitAuthor(project: Project): Promise<void> {
  const { id: author, name } = await chooseAuthor(project, 'Split an author');
  const { articles: all } = await project.client.ask('author', { author });
  const choices = all.map(({ id, title, byline, year, venue }) => ({
    id,
    label: title || id,
    detail: [byline, year, venue].filter(Boolean).join(' · '),
  }));
  const options = { title: `Which articles are by another ${name}?`, canPickMany: true } as const;
  const articles = (await answered(vscode.window.showQuickPick(choices, options))).map((a) => a.id);
  await project.run('Splitting the author', 'correct', { kind: 'splitAuthor', author, articles });
  tell(`${name} is now two people.`);
}
