/** Holds the manual to the product: its links, its example commands, and its lists of all options. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Command } from '@commander-js/extra-typings';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import manifest from '../../package.json';
import { settingsSchema } from '../../src/workspace/settings';

const read = (path) => readFileSync(path, 'utf8');
const captures = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);
const proseOf = (path) => read(path).replace(/^```[^]*?^```/gm, '');

const DOCS = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const PAGES = ['README.md', 'CHANGELOG.md', ...DOCS];
const GROUPS = Object.values(import.meta.glob('../../src/cli/commands/*.ts', { eager: true }));

class Understood extends Error {}

/** The real commands, which stop at the point where they would do something. */
function commandLine() {
  const program = new Command('sequitur').option('-C, --folder <folder>').option('--json');
  program.exitOverride().configureOutput({ writeErr: () => undefined });
  const stop = () => Promise.reject(new Understood());
  for (const [name, add] of GROUPS.flatMap(Object.entries)) {
    if (/^add\w+Commands$/.test(name)) add({ program, perform: stop, train: stop, show: stop });
  }
  return program;
}

describe.each(PAGES)('%s', (page) => {
  it('links only to files and headings that exist', () => {
    const anchorsOf = (path) =>
      captures(proseOf(path), /^#+ (.+)/gm).map((heading) =>
        heading
          .toLowerCase()
          .replace(/[^\p{L}\d _-]/gu, '')
          .replaceAll(' ', '-'),
      );
    const broken = captures(proseOf(page), /\]\((?!https?:)([^)]+)\)/g).filter((link) => {
      const [file, anchor] = link.split('#');
      const path = file ? join(dirname(page), file) : page;
      return !existsSync(path) || (anchor !== undefined && !anchorsOf(path).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  it('shows only commands that are understood', async () => {
    const refused = [];
    for (const line of captures(read(page), /^sequitur (?!\[)(.+?)(?: +#.*)?$/gm)) {
      const words = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
      await commandLine()
        .parseAsync(words, { from: 'user' })
        .catch((error) => error instanceof Understood || refused.push(`${line}: ${error.message}`));
    }
    expect(refused).toEqual([]);
  });
});

it('lists every page in the README', () => {
  expect(captures(read('README.md'), /\| \[[^\]]+\]\((docs\/.+?)\)/g).sort()).toEqual(DOCS.sort());
});

it('names only source files that exist among the methods', () => {
  const paths = captures(read('docs/methods.md'), /`(?!src\/)(\w+\/[\w./-]*)`/g);
  expect(paths.length).toBeGreaterThan(10);
  expect(paths.filter((path) => !existsSync(join('src', path)))).toEqual([]);
});

it('has a row for each command, with just its options', () => {
  const leavesOf = (command, words) =>
    command.commands.length > 0
      ? command.commands.flatMap((each) => leavesOf(each, [...words, each.name()]))
      : [[words.join(' '), command.options.map(({ long }) => long).sort()]];
  const [tables] = read('docs/commands.md').split('## Scripts');
  const rows = Array.from(tables.matchAll(/^\| `([a-z -]*[a-z]).*?` *\|(.*?)\|/gm), (row) => [
    row[1],
    captures(row[2], /`(--[a-z-]+)`/g).sort(),
  ]);
  expect(Object.fromEntries(rows)).toEqual(Object.fromEntries(leavesOf(commandLine(), [])));
});

it("names every key of sequitur.json, and each of the editor's settings", () => {
  const { properties } = z.toJSONSchema(settingsSchema, { io: 'input', unrepresentable: 'any' });
  const keys = Object.entries(properties).flatMap(([key, schema]) => [
    key,
    ...Object.keys((schema.additionalProperties?.properties ?? schema.properties) || {}),
  ]);
  const settings = [manifest.contributes.configuration]
    .flat()
    .flatMap((group) => Object.keys(group.properties))
    .map((name) => name.replace('sequitur.', ''));
  const unnamed = (names, pages) => {
    const code = captures(pages.map((page) => read(`docs/${page}.md`)).join(), /`([^`\n]+)`/g);
    return names.filter((name) => !code.some((span) => `.${span}.`.includes(`.${name}.`)));
  };
  expect(unnamed(keys, ['settings', 'datasets', 'slurm'])).toEqual([]);
  expect(unnamed(settings, ['editor', 'sources'])).toEqual([]);
});
