/** The built command line, on a folder that lasts for one test. */
import { execFile, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';

export const CLI = resolve('dist/cli.js');

export function scratch() {
  const root = mkdtempSync(join(tmpdir(), 'sequitur ü '));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const path = (name) => join(root, name);
  const execute = (program, args) =>
    new Promise((done) => {
      execFile(program, args, { cwd: root, maxBuffer: 1 << 28 }, (error, stdout, stderr) =>
        done({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
      );
    });
  const run = (...args) => execute(process.execPath, [CLI, ...args.map(String)]);
  return {
    root,
    path,
    execute,
    run,
    start: (...args) => spawn(process.execPath, [CLI, ...args], { cwd: root, stdio: 'ignore' }),
    read: (name) => readFileSync(path(name)),
    write(name, content) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), content);
      return name;
    },
    async json(...args) {
      const { code, stdout, stderr } = await run(...args, '--json');
      expect(code, stderr).toBe(0);
      return JSON.parse(stdout);
    },
    /** The one line that a command fails with. */
    async failure(...args) {
      const { code, stdout, stderr } = await run(...args, '--json');
      expect([code === 0, stdout, stderr.trim().split('\n').length], stderr).toEqual([
        false,
        '',
        1,
      ]);
      return stderr;
    },
  };
}

/** A RIS entry from tags; a list repeats its tag. */
export function ris(tags) {
  const lines = Object.entries(tags).flatMap(([tag, values]) =>
    [values].flat().map((v) => `${tag}  - ${v}\n`),
  );
  return `TY  - JOUR\n${lines.join('')}ER  - \n\n`;
}

/** Each user walks a stretch of a ring of twelve items. */
export const RING = `user,item\n${Array.from({ length: 300 }, (_, row) => `u${Math.floor(row / 5)},i${(Math.floor(row / 5) + (row % 5)) % 12}\n`).join('')}`;
