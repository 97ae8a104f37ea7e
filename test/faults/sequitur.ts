/** Runs the built command line in a folder. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

const CLI = resolve('dist/cli.js');
/** No command on the example takes a tenth of this, so one that does has hung. */
const TIMEOUT_MS = 120_000;

/** `command` is split at spaces. `wrapper` is a program that goes on to run Node.js. */
export function start(root: string, command: string, { wrapper = [], env = {}, ...options } = {}) {
  const [program, ...args] = [...wrapper, process.execPath, CLI, ...command.split(' '), '--json'];
  const child = spawn(program, args, {
    cwd: root,
    env: { ...process.env, SEQUITUR_OFFLINE: '1', ...env },
    timeout: TIMEOUT_MS,
    ...options,
  });
  const began = performance.now();
  let [stdout, stderr] = ['', ''];
  child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
  const outcome = once(child, 'close').then(([code, signal]) => ({
    ...{ code, signal, stdout, ms: performance.now() - began },
    // Under load, lines of progress come first.
    message: stderr.slice(Math.max(0, stderr.search(/^sequitur: /m))).trim(),
  }));
  return { child, outcome };
}

export function run(root: string, command: string, options?) {
  return start(root, command, options).outcome;
}

export async function answerOf(root: string, command: string, options?) {
  const { code, stdout, message } = await run(root, command, options);
  if (code !== 0) throw new Error(`"${command}" failed: ${message}`);
  return JSON.parse(stdout);
}
