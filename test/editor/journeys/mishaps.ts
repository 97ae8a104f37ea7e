/** What goes wrong: markup in a title, a cancel, a killed worker, a reload, a narrow window. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const TRAP =
  '=1+1 trap [x](command:workbench.action.quit) &lt;img src=x onerror=alert(1)&gt; **curcumin** $(zap)';
const SHOWN = '[x](command:workbench.action.quit) <img src=x onerror=alert(1)> **curcumin**';

/** Those that this test's editor has started for its own folder. */
function workersOf(folder) {
  const lines = execFileSync('ps', ['-eww', '-o', 'pid=,args='], { encoding: 'utf8' }).split('\n');
  return lines
    .filter((line) => line.includes(`worker.js ${folder.path('')} `))
    .map((line) => parseInt(line));
}

export const mishaps = {
  async 'the sample gives a list in one click'({ open, sidebar, main }, folder) {
    await open(folder.path(''));
    await sidebar.getByText('try the sample').click();
    await main.getByText(/^For Exampleton, .*, after/).waitFor();
  },

  async 'a table with unknown columns is asked about'(user, folder) {
    const file = folder.write('notes.csv', `What;Who\n"${TRAP}";Nobody, N.\n`);
    await user.command('Sequitur: Import Articles');
    await user.chooseFile('Import literature exports', file);
    await user.prompt('which column holds the title');
    await user.choose('What');
    await user.prompt('which column holds the authors');
    await user.choose('Who');
    await user.main.getByText('1 article added since').waitFor();
  },

  async 'a title full of markup stays text everywhere'(user, folder) {
    const { main, page } = user;
    await user.tab('Similar articles');
    await user.search('a trap');
    await user.button('Save list').waitFor();
    await user.sidebar.getByText(/^=1\+1/).hover();
    const tooltip = page.locator('.monaco-hover', { hasText: SHOWN });
    await tooltip.waitFor();
    assert.equal(await tooltip.locator('img, a, .codicon').count(), 0);
    await user.button('Save list').click();
    await user.choose('CSV');
    await user.saveAs('Save the list');
    assert.match(await folder.read('similar-articles.csv'), /,"'=1\+1 trap/);
    await main.getByRole('link', { name: SHOWN }).click();
    await main.getByRole('heading', { name: /<img src=x onerror=alert\(1\)>/ }).waitFor();
    assert.equal(await main.locator('img').count(), 0);
  },

  async 'a killed worker is replaced'({ main, part }, folder) {
    const workers = workersOf(folder);
    assert.ok(workers.length > 0);
    for (const pid of workers) process.kill(pid, 'SIGKILL');
    await main.getByRole('link', { name: 'Nobody, N.' }).click();
    await part('Sequence').waitFor();
  },

  async 'a reload keeps the page, the way back and the query'({ reload, main, panel, tab }) {
    await reload();
    await main.getByRole('heading', { name: 'Nobody, N.' }).waitFor();
    await panel.getByRole('button', { name: 'Back' }).click();
    await main.getByRole('heading', { name: /trap/ }).waitFor();
    await tab('Similar articles');
    await main.getByText('Like “a trap”').waitFor();
  },

  async 'training shows its curve and a status item, and can be cancelled'(user, folder) {
    await user.tab('Models');
    const box = user.main.getByRole('article', { name: 'compounds' });

    await box.getByRole('button', { name: 'Train' }).click();
    await box.getByRole('img', { name: /^Loss/ }).waitFor();
    const status = user.page.locator('.statusbar-item', { hasText: 'Training on compounds' });
    await status.waitFor();
    await user.screenshot('training');
    await box.getByRole('button', { name: 'Cancel' }).click();
    await status.waitFor({ state: 'hidden' });
    assert.ok(!existsSync(folder.path('.sequitur/models/compounds/bert4rec.safetensors')));
    assert.equal(await user.page.locator('.notification-toast .codicon-error').count(), 0);
  },

  async 'a search for a classifier shows how it converges'({ button, main, screenshot }) {
    await button('Similar articles').click();
    await button('Tune').click();
    await main.getByRole('img', { name: /^Validation error/ }).waitFor();
    await main.getByRole('img', { name: /^Test accuracy/ }).waitFor();
    await screenshot('tuning');
  },

  async 'no page is wider than a narrow panel'({ page, tab, main, screenshot }) {
    await page.setViewportSize({ width: 660, height: 860 });
    for (const name of [
      'Next clusters',
      'Library',
      'Models',
      'Similar articles',
      'Next compounds',
    ]) {
      await tab(name);
      await main.locator('li, article').first().waitFor();
      const excess = await main.evaluate(
        () => document.body.scrollWidth - document.body.clientWidth,
      );
      assert.equal(excess, 0, name);
    }
    await main.locator('.structure img').first().waitFor();
    await screenshot('narrow');
    await page.setViewportSize({ width: 1360, height: 860 });
  },
};
