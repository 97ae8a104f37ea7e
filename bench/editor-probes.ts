/** What bench/editor.ts runs inside the editor: in its extension host, and in Sequitur's pages. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FRAMES = 300;

/** Notes each time that the host's timers are held up, by any extension or by the editor itself. */
const PROBE = `exports.activate = () => {
  let [time, cpu] = [performance.now(), process.cpuUsage()];
  setInterval(() => {
    const [wall, { user, system }] = [performance.now() - time, process.cpuUsage(cpu)];
    const stall = [Date.now() - wall, wall, Math.min(wall, (user + system) / 1000)];
    if (wall > 8) require('fs').appendFileSync(__dirname + '/stalls', stall.join() + '\\n');
    [time, cpu] = [performance.now(), process.cpuUsage()];
  }, 4);
  const marks = () => JSON.stringify(globalThis.MonacoPerformanceMarks?.getMarks() ?? []);
  setInterval(() => require('fs').writeFile(__dirname + '/marks', marks(), () => {}), 3000);
};`;

/** Writes that extension into a folder. Returns a function that gives the worst since a time. */
export function writeProbe(folder: string) {
  const manifest = {
    ...{ name: 'probe', publisher: 'bench', version: '1.0.0', engines: { vscode: '^1.100.0' } },
    ...{ main: 'probe.js', activationEvents: ['*'] },
  };
  const files = { 'package.json': JSON.stringify(manifest), 'probe.js': PROBE, stalls: '' };
  mkdirSync(folder);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return (since: number) => {
    const stalls = readFileSync(join(folder, 'stalls'), 'utf8')
      .split('\n')
      .map((line) => line.split(',').map(Number))
      .filter(([start]) => start! >= since);
    const worst = (column: number) => Math.round(Math.max(0, ...stalls.map((s) => s[column]!)));
    return { 'host held up, ms': worst(1), 'computing, ms': worst(2) };
  };
}

/** Extensions that start together wait for each other's code, and the editor counts that against each. */
export function loadingTimes(folder: string): string {
  const marks = JSON.parse(readFileSync(join(folder, 'marks'), 'utf8') || '[]') as {
    name: string;
    startTime: number;
  }[];
  const times = marks.flatMap(({ name, startTime }, n) => {
    const [, extension] = name.split('didLoadExtensionCode/');
    return extension ? `${extension} ${Math.round(startTime - marks[n - 1]!.startTime)}` : [];
  });
  return times.join(', ');
}

/** Milliseconds from a click until something is drawn. */
export const drawing = (click: string, drawn: string) => `(async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const start = performance.now();
  document.querySelector('${click}').click();
  do await frame(); while (!document.querySelector('${drawn}'));
  await frame();
  return Math.round(performance.now() - start);
})()`;

export const scrolling = (pixels: string) => `(async () => {
  const rows = document.querySelector('.rows');
  const gaps = [];
  let blank = 0;
  rows.scrollTop = 0;
  for (let n = 0, last = await new Promise(requestAnimationFrame); n < ${FRAMES}; n++) {
    rows.scrollTop += ${pixels};
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
    if (!rows.querySelector('[role=cell]').textContent) blank++;
  }
  gaps.sort((a, b) => a - b);
  const [median, high] = [0.5, 0.95].map((share) => Math.round(gaps[Math.floor(share * ${FRAMES})]));
  return { 'median frame ms': median, '95th percentile': high, 'frames without rows': blank };
})()`;
