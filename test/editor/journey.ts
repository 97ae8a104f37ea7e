/** A new user clicks through the installed package, from an empty folder to recommendations. */
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateSample } from '../../src/workspace/sample/generate';
import { startEditor } from './host';
import { workbench } from './workbench';

const TRAP = 'Fictional trap [x](command:workbench.action.quit) &lt;img src=x onerror=alert(1)&gt;';

const steps = {
  async 'an empty folder offers to import'({ sidebar, chooseFile, toast }, folder) {
    writeFileSync(join(folder, 'sample.ris'), generateSample());
    await sidebar.getByRole('button', { name: 'Import Articles' }).last().click();
    await chooseFile('Import literature exports', join(folder, 'sample.ris'));
    await toast(/\d+ articles added/).waitFor();
  },

  async 'building fills the sidebar'({ sidebar, row, screenshot }) {
    await sidebar.getByRole('button', { name: 'Build Datasets' }).click();
    await row(/Next compounds/).waitFor();
    await row(/Train to make these personal/).waitFor();
    await screenshot('built');
  },

  async 'training draws its loss curve as it runs'({ command, choose, front, screenshot }) {
    for (const dataset of ['compounds', 'clusters']) {
      await command('Sequitur: Train a Recommender');
      await choose(dataset);
      const run = front.getByRole('article', { name: dataset });
      const running = run.filter({ hasText: 'Cancel' });
      await running.getByRole('img', { name: /Loss/ }).waitFor();
      await run.getByText(/^Trained on/).waitFor();
    }
    await screenshot('training');
  },

  async 'choosing an author makes the lists personal'({
    row,
    choose,
    panel,
    front,
    command,
    screenshot,
  }) {
    await row(/Which author are you/).click();
    await choose('Exampleton, Ada', 'ada exam');
    await row(/For Exampleton, Ada/).waitFor();
    await panel.getByRole('tab', { name: 'Next compounds' }).click();
    await front.getByText(/^After .*curcumin/).waitFor();
    await front.getByText('Evidence').first().click();
    await front.locator('blockquote mark').first().waitFor();
    await command('Notifications: Clear All Notifications');
    await screenshot('compounds');
  },

  async 'typed clusters give their successors'({ panel, front, screenshot }) {
    await panel.getByRole('tab', { name: 'Next clusters' }).click();
    await front.getByRole('textbox').fill('NGC 752, NGC 2682');
    await front.getByRole('button', { name: 'Recommend' }).click();
    await front.getByText('After M67 and NGC 752.').waitFor();
    const names = await front.getByRole('heading').allInnerTexts();
    assert.match(names.slice(0, 3).join(), /NGC 188/);
    await screenshot('clusters');
  },

  async 'a table with unknown columns is asked about'(
    { command, chooseFile, prompt, choose, toast },
    folder,
  ) {
    writeFileSync(join(folder, 'notes.csv'), `What;Who\n"${TRAP}";Nobody, N.\n`);
    await command('Sequitur: Import Articles');
    await chooseFile('Import literature exports', join(folder, 'notes.csv'));
    await prompt('which column holds the title');
    await choose('What');
    await prompt('which column holds the authors');
    await choose('Who');
    await toast('1 article added').waitFor();
  },

  async 'similar articles show their titles as text'({ command, type, front, screenshot }) {
    await command('Sequitur: Find Similar Articles');
    await type('Find similar articles', 'a trap for blue stragglers');
    await front.getByText('<img src=x onerror=alert(1)>').waitFor();
    assert.equal(await front.locator('img').count(), 0);
    await front.getByRole('button', { name: 'More like this' }).nth(1).click();
    await front.getByText(/^Articles like “Fictional study/).waitFor();
    await screenshot('similar');
  },

  async 'the engines and the models can be compared'({ command, choose, prompt, page }) {
    await command('Sequitur: Check the Engines');
    await choose('Ready, on');
    await command('Sequitur: Compare the Models');
    await choose('clusters');
    await prompt('Compare the models');
    await choose('Leave one out');
    await page.locator('.view-line', { hasText: 'sasrec' }).waitFor();
  },

  async 'two authors can be merged'({ command, prompt, choose, toast }) {
    await command('Sequitur: Merge Two Authors');
    await prompt('Merge an author');
    await choose('Madeup, Ada', 'Madeup Ada');
    await prompt('Who is the same person');
    await choose('Notreal, Ada', 'Notreal Ada');
    await toast('are now one person').waitFor();
  },
};

export async function takeJourney(folder, vsix) {
  const { address, page, stop } = await startEditor({ vsix, theme: process.env.SEQUITUR_THEME });
  const user = workbench(page);
  const results = [];
  try {
    await user.open(address, folder);
    for (const [title, step] of Object.entries(steps)) {
      const error = await step(user, folder).catch((failure) => failure.stack);
      results.push({ title, error });
      if (!error) continue;
      await user.screenshot('failure');
      break;
    }
  } finally {
    await stop();
  }
  return results;
}
