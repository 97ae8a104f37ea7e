/** Users click through the installed package, each in a folder of their own. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { astronomer } from './journeys/astronomer';
import { chemist } from './journeys/chemist';
import { guest } from './journeys/guest';
import { mishaps } from './journeys/mishaps';
import { researcher } from './journeys/researcher';
import { searcher } from './journeys/searcher';
import { workbench } from './workbench';

const THEME = 'workbench.colorTheme';
const UNTRAINED = { 'sequitur.training.afterImport': false };

/** Each with its settings. Between them they have all four themes. */
export const JOURNEYS = {
  chemist: [chemist, { [THEME]: 'Light Modern' }],
  astronomer: [
    astronomer,
    {
      [THEME]: 'Dark Modern',
      ...UNTRAINED,
      'sequitur.comparison': { models: ['auto', 'als', 'ease', 'walk', 'popular'] },
    },
  ],
  mishaps: [
    mishaps,
    {
      [THEME]: 'Default High Contrast',
      ...UNTRAINED,
      'sequitur.training.model': 'bert4rec',
      'sequitur.training.epochs': 100_000,
      'sequitur.tuning': { evaluations: 4, sample: 300, searches: ['evolution', 'bohb'] },
    },
  ],
  researcher: [
    researcher,
    {
      ...UNTRAINED,
      'sequitur.training.epochs': 1,
      'sequitur.comparison': { models: ['popular'], sizes: [1] },
      'sequitur.tuning': { evaluations: 3, repeats: 1, sample: 100, searches: ['random'] },
    },
  ],
  searcher: [searcher, {}],
  guest: [
    guest,
    {
      [THEME]: 'Default High Contrast Light',
      ...UNTRAINED,
      'security.workspace.trust.enabled': true,
    },
  ],
};

function folderAt(root) {
  const path = (name) => join(root, name);
  mkdirSync(root);
  return {
    path,
    write(name, text) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), text);
      return path(name);
    },
    /** Waits until the file is there. */
    async read(name) {
      for (let tries = 0; ; tries++, await setTimeout(100)) {
        const text = tries < 300 && !existsSync(path(name)) ? '' : readFileSync(path(name), 'utf8');
        if (text || tries >= 300) return text;
      }
    },
  };
}

/** A step builds on those before it, so a journey ends at its first failure. */
export async function takeJourney(editor, name, scratch) {
  const [steps, settings] = JOURNEYS[name];
  const folder = folderAt(join(scratch, `${name}'s project é`));
  const user = workbench(editor);
  const results = [];
  editor.configure({ ...settings, [THEME]: process.env.SEQUITUR_THEME ?? settings[THEME] });

  for (const [title, step] of Object.entries(steps)) {
    const error = await step(user, folder, editor).catch((failure) => failure.stack);
    results.push({ title: `${name}: ${title}`, error });
    if (!error) continue;
    await user.screenshot(`${name}-failure`);
    break;
  }
  return results;
}
