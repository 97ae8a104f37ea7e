/** Two windows on the sample: decisions in both, and then the papers' experiments. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { workbench } from '../workbench';

const NEWS =
  'TY  - JOUR\nTI  - Fictional news on quercetin\nAU  - Latecomer, Lee\nPY  - 2024\nER  -\n';

const onSlurm = {
  async 'a comparison runs on Slurm'({ main, button, choose, reload }, folder) {
    folder.write('.vscode/settings.json', JSON.stringify({ 'sequitur.runOn': 'slurm' }));
    // The editor notices a new settings file only after a while.
    await reload();
    await button('Next items').click();
    const box = main.getByRole('article', { name: 'compounds' });
    await box.getByRole('button', { name: 'Compare models' }).click();
    await choose('Leave one out');
    await box.getByText(/^The last item of \d+ authors/).waitFor();
    assert.match(execFileSync('squeue', ['--states=all', '--format=%j']).toString(), /sequitur/);
  },
};

export const researcher = {
  async 'what one window decides or imports, a second shows'(one, folder, editor) {
    await one.open(folder.path(''));
    await one.sidebar.getByText('try the sample').click();
    await one.row(/^apigenin/).waitFor();
    const other = workbench({ ...editor, page: await editor.page.context().newPage() });
    await other.open(folder.path(''));
    await other.command('Sequitur: Recommend for an Author');
    await other.choose('Exampleton, Ada', 'ada exam');

    const know = (user, name) => user.card(name).getByRole('button', { name: 'I know it' }).click();
    await other.card('luteolin').waitFor();
    await Promise.all([know(one, 'apigenin'), know(other, 'luteolin')]);
    for (const user of [one, other]) await user.main.getByText('2 items that you have').waitFor();

    await other.command('Sequitur: Import Articles');
    await other.chooseFile('Import literature exports', folder.write('news.ris', NEWS));
    await other.row('432 articles').waitFor();
    await one.row('432 articles').waitFor();
    await other.page.close();
    await one.main.getByText('2 items that you have').waitFor();
  },

  async 'an author is split in two'({ main, button, choose, prompt, page, toast }, folder) {
    await main.getByRole('link', { name: 'Exampleton, Ada' }).click();
    const before = parseInt(await main.locator('header p').innerText());
    await button('Split…').click();
    await prompt('Which articles are by another Exampleton, Ada?');
    await choose('Fictional study');
    await page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await toast('is now two people').waitFor();
    await button('Same person').first().waitFor();
    assert.ok(parseInt(await main.locator('header p').innerText()) < before);
    assert.equal(JSON.parse(await folder.read('sequitur.json')).library.people.length, 2);
  },

  async 'the SeEn experiment ends in a comparison and a report'(user) {
    await user.command('Sequitur: Run the SeEn Experiment');
    await user.choose('clusters');
    await user.choose('Next year');
    await user.main
      .getByRole('img', { name: /^nDCG@10.*marked \+1 0\.\d+/ })
      .first()
      .waitFor();
    await user.toast('are in experiments/clusters-next-year').waitFor();
    await user.screenshot('experiment');
  },

  async 'so does the AutoML experiment'({ command, choose, main, toast, screenshot }, folder) {
    await command('Sequitur: Run the AutoML Experiment');
    await choose('A short run');
    await main
      .getByRole('img', { name: /^Test accuracy/ })
      .nth(1)
      .waitFor();
    await toast('are in experiments/automl').waitFor();
    await screenshot('automl');
    assert.match(await folder.read('experiments/automl/README.md'), /random/i);
  },

  // Under test/slurm/with-slurm.sh.
  ...(process.env.SEQUITUR_TEST_SLURM && onSlurm),
};
