import * as vscode from 'vscode';

import { reportFailure, tell } from '../notices';

import type { Project } from '../project';
import { holdsLibrary, localFolders, type Projects } from '../projects';
import { chooseMe, mergeAuthors, splitAuthor } from './authors';
import { build, exportDataset, newDataset, openAsText, openDataset } from './datasets';
import { doctor, installCuda } from './engines';
import { feedbackCommands } from './feedback';
import { importFiles, importSample } from './import';
import { removeImport, reviewMerges } from './library';
import { evaluate, experiment, train } from './models';
import { choose, textIn } from './prompts';
import { findSimilar, findSimilarToSeveral, recommendForAuthor } from './recommend';
import { recommendForFile, recommendForGroup, recommendFromItems } from './recommend';
import { sourceCommands } from './sources';
import { saveArticles, saveItems } from './takeaway';
import { automlExperiment, forgetClassifier, tune } from './tuning';
import { addAlias, addVocabulary, neverMatch, removeVocabulary } from './vocabularies';
import { cite, similarToSelection } from './writing';

/** A command asks for whatever its arguments leave open. Menus pass arguments of their own. */
type Command = (project: Project, ...args: unknown[]) => Promise<void> | void;

/** These use the network or start other programs, so Restricted Mode has none of them. */
const needingTrust: Record<string, Command> = { installCuda, ...sourceCommands };

/** Each is registered as `sequitur.NAME`, and has its title in package.json. */
const commands: Record<string, Command> = {
  import: importFiles,
  ...{ importSample, removeImport, reviewMerges },
  ...{ chooseMe, mergeAuthors, splitAuthor },
  ...{ addVocabulary, removeVocabulary, neverMatch, addAlias },
  ...{ build, newDataset, openDataset, openAsText, exportDataset },
  ...{ train, evaluate, experiment, doctor },
  ...{ tune, automlExperiment, forgetClassifier },
  ...{ recommendForAuthor, recommendForGroup, recommendForFile, recommendFromItems },
  ...{ findSimilar, findSimilarToSeveral, saveItems, saveArticles },
  ...{ similarToSelection, cite },
  ...needingTrust,
  ...feedbackCommands,
  cancelRun: ({ runs }) => runs.cancel(),
  openPanel,
  openList: ({ panel }, dataset) =>
    panel.open(textIn(dataset) ? { kind: 'next', dataset: textIn(dataset) } : { kind: 'similar' }),
  searchLibrary: ({ panel }) => panel.open({ kind: 'library' }),
  showTopics: ({ panel }) => panel.open({ kind: 'topics' }),
  showNews: ({ panel }) => panel.open({ kind: 'news' }),
  refresh: ({ session }) => session.refresh(),
};

export function registerCommands(projects: Projects, log: vscode.LogOutputChannel) {
  const register = (name: string, act: (...args: unknown[]) => unknown) =>
    vscode.commands.registerCommand(`sequitur.${name}`, async (...args: unknown[]) => {
      try {
        await act(...args);
      } catch (error) {
        reportFailure(error, log);
      }
    });
  return [
    register('showLog', () => log.show()),
    register('switchFolder', () => switchFolder(projects)),
    ...Object.keys(commands).map((name) => register(name, (...args) => run(projects, name, args))),
  ];
}

function run(projects: Projects, name: string, args: unknown[]) {
  if (name in needingTrust && !vscode.workspace.isTrusted) {
    return tell(
      'This is off in Restricted Mode.',
      { 'Manage Trust': 'workbench.trust.manage' },
      true,
    );
  }
  const [first] = args;
  if (first instanceof vscode.Uri) projects.turnTo(first);
  if (!projects.current) {
    const buttons = { 'Open Folder': 'workbench.action.files.openFolder' };
    return tell('Sequitur keeps its library in a folder. An empty one will do.', buttons);
  }
  // A row of the sidebar is passed whole.
  const subject = (first as { subject?: string[] } | undefined)?.subject;
  return commands[name]!(projects.current, ...(subject ?? args));
}

async function openPanel({ panel }: Project, page: unknown): Promise<void> {
  const { pageSchema } = await import('../panel/protocol');
  panel.open(pageSchema.safeParse(page).data);
}

async function switchFolder(projects: Projects): Promise<void> {
  const choices = localFolders().map((folder) => ({
    label: folder.name,
    description: holdsLibrary(folder) ? 'has a library' : undefined,
    value: folder,
  }));
  projects.choose(await choose('Which folder should Sequitur show?', choices));
}
