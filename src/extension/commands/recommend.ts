import type { Project } from '../project';
import { askText, chooseAuthor, chooseDataset, textIn } from './prompts';

export async function recommendForAuthor(project: Project, passed?: unknown): Promise<void> {
  const name = textIn(passed);
  const { id } = name
    ? (await project.client.ask('author', { author: name })).author
    : await chooseAuthor(project, 'Recommend for an author');
  project.panel.open();
  await project.session.look({ author: id, typed: {}, similarTo: undefined });
}

export async function recommendFromItems(project: Project, which?: unknown, items?: unknown) {
  const title = 'Recommend from items';
  const dataset = await chooseDataset(project, title, which);
  const text =
    textIn(items) ??
    (await askText(title, 'What you have studied, oldest first, separated by commas'));
  project.panel.open(`next-${dataset}`);
  await project.session.type(dataset, text);
}

export async function findSimilar(project: Project, passed?: unknown): Promise<void> {
  const prompt = 'A PMID, DOI, arXiv number or bibcode of the library, or any text';
  const text = textIn(passed) ?? (await askText('Find similar articles', prompt));
  project.panel.open('similar');
  await project.session.look({ similarTo: text.trim() || undefined });
}
