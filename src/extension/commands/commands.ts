import type { Project } from '../project';
import { chooseMe, mergeAuthors, splitAuthor } from './authors';
import { build, exportDataset } from './datasets';
import { doctor, installCuda } from './engines';
import { evaluate, experiment } from './evaluation';
import { importFiles, importSample, removeImport, reviewMerges } from './library';
import { textIn } from './prompts';
import { findSimilar, recommendForAuthor, recommendFromItems } from './recommend';
import { train } from './train';
import { addAlias, addVocabulary, neverMatch, removeVocabulary } from './vocabularies';

/** A command asks for whatever its arguments leave open. Menus pass arguments of their own. */
type Command = (project: Project, ...args: unknown[]) => Promise<void> | void;

/** Each is registered as `sequitur.NAME`, and has its title in package.json. */
export const commands: Record<string, Command> = {
  import: importFiles,
  importSample,
  removeImport,
  reviewMerges,
  chooseMe,
  mergeAuthors,
  splitAuthor,
  addVocabulary,
  removeVocabulary,
  neverMatch,
  addAlias,
  build,
  exportDataset,
  train,
  cancelTraining: ({ training }) => training?.abort(),
  evaluate,
  experiment,
  doctor,
  installCuda,
  recommendForAuthor,
  recommendFromItems,
  findSimilar,
  openPanel: ({ panel }, tab, item) => panel.open(textIn(tab), textIn(item)),
  showLog: ({ log }) => log.show(),
  refresh: ({ session }) => session.refresh(),
};
