/** A real VS Code without a display: code-server on loopback, seen through headless Chromium. */
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { chromium } from 'playwright-core';

const HOST = resolve(process.env.SEQUITUR_EDITOR_HOST ?? '.host');
const NODE = join(HOST, 'bin/node');
const SERVER = join(HOST, 'share/code-server/out/node/entry.js');

const QUIET_SETTINGS = {
  'security.workspace.trust.enabled': false,
  'security.workspace.trust.startupPrompt': 'never',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.enableExperiments': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'telemetry.telemetryLevel': 'off',
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'git.enabled': false,
  'remote.autoForwardPorts': false,
  'editor.minimap.enabled': false,
  'workbench.reduceMotion': 'on',
  'files.simpleDialog.enable': true,
};

export async function startEditor({ vsix = '' } = {}) {
  if (!existsSync(SERVER)) throw new Error(`No editor in ${HOST}. See docs/contributing.md.`);
  const profile = mkdtempSync(join(tmpdir(), "sequitur's éditeur "));
  const extensions = join(profile, 'my extensions');
  mkdirSync(join(profile, 'User'));
  const configure = (settings: object) =>
    writeFileSync(
      join(profile, 'User/settings.json'),
      JSON.stringify({ ...QUIET_SETTINGS, ...settings }),
    );
  configure({});

  const password = randomUUID();
  const env = {
    PATH: process.env.PATH,
    HOME: profile,
    PASSWORD: password,
    EXTENSIONS_GALLERY: '{}',
    SLURM_CONF: process.env.SLURM_CONF,
    SEQUITUR_OFFLINE: '1',
    ...Object.fromEntries(Object.entries(process.env).filter(([k]) => k.startsWith('SEQUITUR_'))),
  };
  const options = [SERVER, `--user-data-dir=${profile}`, `--extensions-dir=${extensions}`];
  if (vsix) execFileSync(NODE, [...options, '--install-extension', vsix], { env });

  const disabled = ['telemetry', 'update-check', 'proxy'];
  const server = spawn(
    NODE,
    [...options, '--bind-addr=127.0.0.1:0', ...disabled.map((what) => `--disable-${what}`)],
    // Its own process group, so that the extension hosts end with it.
    { env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] },
  );
  const endServer = () => process.kill(-server.pid!, 'SIGKILL');
  process.once('exit', endServer);
  const address = await addressOf(server);

  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync('which', ['chromium']).toString().trim(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
  const context = await browser.newContext({
    viewport: { width: 1360, height: 860 },
    locale: 'en-US',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await context.request.post(`${address}/login`, { form: { password }, maxRedirects: 0 });

  async function stop() {
    await browser.close();
    process.off('exit', endServer);
    endServer();
    await once(server, 'exit');
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
  return { address, page: await context.newPage(), profile, extensions, configure, stop };
}

async function addressOf(server: { stdout: Readable }) {
  for await (const line of createInterface(server.stdout)) {
    const address = /listening on (http:\/\/[\d.:]+)/.exec(line)?.[1];
    if (!address) continue;
    server.stdout.resume();
    return address;
  }
  throw new Error('The editor ended before it listened.');
}
