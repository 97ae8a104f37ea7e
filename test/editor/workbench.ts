/** What a user does in the editor's window, for the journeys and the benchmark. */
import { mkdirSync } from 'node:fs';
import { basename } from 'node:path';
import pRetry from 'p-retry';
import type { Page } from 'playwright-core';

type Text = string | RegExp;
interface Editor {
  page: Page;
  address: string;
  /** Added to the window's address. */
  query?: Record<string, string>;
}

const SCREENSHOTS = 'out/screenshots';
const BRIEFLY = { timeout: 4000 };
const tryAgain = (act: () => Promise<void>, retries = 5) => pRetry(act, { retries, minTimeout: 0 });

export function workbench({ page, address, query = {} }: Editor) {
  page.setDefaultTimeout(Number(process.env.SEQUITUR_PATIENCE_MS ?? 90_000));
  const input = page.locator('.quick-input-widget input.input');
  const choice = (text: Text) =>
    page.locator('.quick-input-list .monaco-list-row', { hasText: text }).first();
  const icon = page.locator('.activitybar [role="tab"]', { has: page.getByLabel('Sequitur') });
  const sidebar = page.locator('.part.sidebar');
  // A webview's page is an iframe within an iframe.
  const panel = page.frameLocator('iframe.webview.ready:visible').frameLocator('#active-frame');
  const main = panel.locator('main');
  const prompt = (title: Text) => page.locator('.quick-input-title', { hasText: title }).waitFor();

  /** A view that is still opening takes the focus, which closes the palette. A user tries again. */
  function command(title: string) {
    return tryAgain(async () => {
      // A webview that has the focus would keep the key to itself.
      await page.locator('.statusbar').click({ position: { x: 420, y: 10 } });
      await page.keyboard.press('F1');
      await input.fill(`>${title}`, BRIEFLY);
      await choice(title).click({ ...BRIEFLY, noWaitAfter: true });
    });
  }

  /** A click that comes just as the editor restores the sidebar closes it. */
  async function showSidebar() {
    await icon.waitFor();
    await tryAgain(async () => {
      if ((await icon.getAttribute('aria-selected')) !== 'true') await icon.click();
      await sidebar.getByRole('heading', { name: 'Sequitur' }).waitFor(BRIEFLY);
    });
  }

  async function load(place: Record<string, string>) {
    await page.goto(`${address}/?${new URLSearchParams({ ...place, ...query })}`);
    await icon.waitFor();
  }

  /** On one load in three, code-server loses a workspace's folders, with or without extensions. */
  function loadWorkspace(workspace: string) {
    return tryAgain(async () => {
      await load({ workspace });
      await sidebar.locator('.explorer-folders-view .explorer-item').first().waitFor(BRIEFLY);
    }, 15);
  }

  async function screenshot(name: string) {
    mkdirSync(SCREENSHOTS, { recursive: true });
    await page.waitForTimeout(400);
    await page.screenshot({ path: `${SCREENSHOTS}/${name}.png` });
  }

  return {
    ...{ page, sidebar, panel, main, prompt, command, showSidebar, screenshot },
    tab: (name: Text) => panel.getByRole('navigation').getByRole('link', { name }).click(),
    part: (name: Text) => main.getByRole('region', { name, exact: true }),
    card: (name: Text) =>
      main.locator('.cards > li', { has: panel.getByRole('heading', { name }) }),
    button: (name: Text, inSidebar = false) =>
      (inSidebar ? sidebar : main).getByRole('button', { name, exact: true }),
    row: (name: Text) => sidebar.getByRole('treeitem', { name }).first(),
    line: (text: Text) => page.locator('.view-line', { hasText: text }),
    toast: (text: Text) => page.locator('.notification-toast', { hasText: text }),
    async open(path: string) {
      await (path.endsWith('.code-workspace') ? loadWorkspace(path) : load({ folder: path }));
      await showSidebar();
      await sidebar.getByRole('treeitem', { name: /^(?:Drop exports here|Topics)/ }).waitFor();
    },
    async reload() {
      await Promise.all([page.waitForEvent('load'), command('Developer: Reload Window')]);
    },
    async openFile(path: string) {
      await command('Go to File');
      await input.fill(path);
      await choice(basename(path)).click();
    },
    async menu(name: Text) {
      // A menu ignores the click that comes at once.
      await page.getByRole('menuitem', { name }).click({ delay: 300 });
    },
    async search(text: string) {
      await main.getByRole('textbox').first().fill(text);
      await main.getByRole('textbox').first().press('Enter');
    },
    /** An author can be narrowed down by typing. */
    async choose(text: Text, typed = '') {
      if (typed) {
        await page.getByPlaceholder('Type a name').waitFor();
        await choice('').waitFor();
        await input.fill(typed);
        // A click on the old list, just as the search's answer replaces it, would be lost.
        await choice('').locator('..').locator('[data-index="1"]').waitFor({ state: 'detached' });
      }
      await choice(text).click();
    },
    async type(title: Text, text: string) {
      await prompt(title);
      await input.fill(text);
      await input.press('Enter');
    },
    async chooseFile(title: Text, path: string) {
      await prompt(title);
      await choice('..').waitFor();
      await input.fill(path);
      await choice(basename(path)).waitFor();
      await input.press('Enter');
    },
    /** Accepts the name that the dialog offers. */
    async saveAs(title: Text) {
      await prompt(title);
      await choice('..').waitFor();
      await page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    },
  };
}
