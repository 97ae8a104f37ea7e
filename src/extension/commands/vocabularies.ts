import { UserError } from '../../base/errors';
import { count } from '../../base/wording';
import { tell } from '../notices';
import { problemsButton } from '../problems';
import type { Project } from '../project';
import { askText, choose, chooseFiles } from './prompts';

const BUILD = { 'Build Datasets': 'sequitur.build' };

export async function addVocabulary(project: Project, ...args: unknown[]): Promise<void> {
  const paths = await chooseFiles(project, 'Add an ontology, a catalogue or a list', args);
  const target = await choose<{ name?: string; extend?: boolean }>('What are these files?', [
    {
      label: 'A whole vocabulary',
      detail: 'ChEBI or a cluster catalogue takes the place of the starter.',
      value: {},
    },
    ...(await project.client.ask('vocabularyNames', undefined)).map((name) => ({
      label: `An addition to ${name}`,
      detail: 'More items, aliases, member stars, or links to articles.',
      value: { name, extend: true },
    })),
  ]);
  const request = { paths, ...target };
  const { name, items, files } = await project.run(
    'Adding the vocabulary',
    'addVocabulary',
    request,
  );
  const problems = project.problems.show(files.map((file) => ({ ...file, path: file.name })));
  tell(`The vocabulary "${name}" now holds ${count(items, 'item')}.`, {
    ...BUILD,
    ...problemsButton(problems),
  });
}

export async function removeVocabulary(project: Project): Promise<void> {
  const all = await project.run('Reading vocabularies', 'vocabularies', undefined);
  const choices = all
    .filter(({ files }) => files.length > 0)
    .map(({ name, files }) => ({ label: name, description: files.join(', '), value: name }));
  if (choices.length === 0) throw new UserError('You have added no vocabulary.');
  const name = await choose('Remove a vocabulary', choices);
  const { starter } = await project.client.ask('removeVocabulary', { name });
  tell(starter ? `"${name}" is the starter again.` : `Removed "${name}".`, BUILD);
}

export async function neverMatch(project: Project): Promise<void> {
  const title = 'Never match';
  const vocabulary = await chooseVocabulary(project, title);
  const what = await choose<'text' | 'item'>(title, [
    { label: 'A text', detail: 'It is not a mention, whatever it may stand for.', value: 'text' },
    { label: 'An item', detail: 'It is not found, under any of its names.', value: 'item' },
  ]);
  const typed = await askText(title, `The ${what} to ignore`);
  await project.client.ask('teach', { vocabulary, kind: 'never', [what]: typed });
  tell(`"${typed}" will not be matched from the next build on.`, BUILD);
}

export async function addAlias(project: Project): Promise<void> {
  const title = 'Add an alias';
  const vocabulary = await chooseVocabulary(project, title);
  const text = await askText(title, 'The name as articles write it');
  const item = await askText(title, `The item that "${text}" stands for, by name or id`);
  await project.client.ask('teach', { vocabulary, kind: 'alias', text, item });
  tell(`"${text}" will be read as ${item} from the next build on.`, BUILD);
}

async function chooseVocabulary({ client }: Project, title: string): Promise<string> {
  const names = await client.ask('vocabularyNames', undefined);
  return choose(
    title,
    names.map((name) => ({ label: name, value: name })),
  );
}
