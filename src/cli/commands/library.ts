import { InvalidArgumentError } from '@commander-js/extra-typings';
import { UserError } from '../../base/errors';
import { count, listOf, shorten } from '../../base/wording';
import { COLUMN_FIELDS } from '../../workspace/choices';
import { describeGaps } from '../../workspace/gaps';
import type { FileReport, ImportReport, ImportRequest } from '../../workspace/import';
import { assignments, problemLines, type Context } from '../context';
import { table } from '../terminal';

export function addLibraryCommands({ program, perform, show, showPaged }: Context): void {
  program
    .command('import')
    .description('add literature exports to the library')
    .argument('<files...>', 'files or folders, in any supported format, gzipped or not')
    .option(
      '--columns <header=field,...>',
      "what a table's columns hold; remembered",
      columnMapping,
    )
    .action(async (paths, { columns }) =>
      show(await importFiles(perform, { paths, columns }), importLines),
    );

  program
    .command('sample')
    .description('fill an empty folder with fictional articles to try things on')
    .action(async () => show(await perform('importSample', undefined), importLines));

  program
    .command('status')
    .description('show what the folder holds, and what is out of date')
    .action(async () =>
      show(await perform('overview', undefined), ({ articles, me, datasets }) => [
        `${count(articles, 'article')}.${me ? ` You are ${me.name} (${me.id}).` : ''}`,
        ...table(
          datasets.map(({ name, rows, outdated, runs: [run], fault }) => [
            name,
            count(rows, 'row') + (outdated ? ', build again' : ''),
            fault ?? (run ? run.model + (run.outdated ? ', train again' : '') : 'not trained'),
          ]),
        ),
      ]),
    );

  program
    .command('articles')
    .description('list the articles, in order of first import')
    .action(async () =>
      showPaged(
        (page) => perform('articles', page),
        (articles) =>
          table(
            articles.map((a) => [a.id, a.year, shorten(a.authors[0]?.family ?? '', 20), a.title]),
          ),
      ),
    );

  const imports = program.command('imports').description('list or remove imports');
  imports
    .command('list', { isDefault: true })
    .description('list the imported files')
    .action(async () =>
      show(await perform('imports', undefined), (all) =>
        table(
          all.map((i) => [i.id, i.time.slice(0, 10), count(i.records, 'record'), i.format, i.path]),
        ),
      ),
    );
  imports
    .command('remove')
    .description('take out the records that only this import brought')
    .argument('<import>', 'its number or its file')
    .action(async (which) =>
      show(await perform('removeImport', { which }), ({ removed, articles }) => [
        ...removed.map(({ path }) => `Removed the import of ${path}.`),
        `The library holds ${count(articles, 'article')}.`,
      ]),
    );

  const merges = program.command('merges').description('list or undo merges of duplicates');
  merges
    .command('list', { isDefault: true })
    .description('list the records that were merged, and why')
    .action(async () =>
      show(await perform('merges', undefined), (all) =>
        all.flatMap(({ article, records }) => [
          article.title || article.id,
          ...table(records.map((r) => ['', r.id, `${r.path}:${r.line}`, r.reason])),
        ]),
      ),
    );
  merges
    .command('undo')
    .description('make a merged record an article of its own, for good')
    .argument('<record>', 'its id, from the list of merges')
    .action(async (record) =>
      show(await perform('correct', { kind: 'undoMerge', record }), ({ articles }) => [
        `Separated. The library holds ${count(articles, 'article')}.`,
      ]),
    );
}

/** It is an error if not one of the files can be read. */
export async function importFiles(perform: Context['perform'], request: ImportRequest) {
  const report = await perform('import', request);
  const [first] = report.files;
  if (first && report.files.every(({ format }) => !format)) throw new UserError(refusalOf(first));
  return report;
}

function columnMapping(text: string, earlier: ImportRequest['columns']): ImportRequest['columns'] {
  const entries = Object.entries(assignments(text, earlier)).map(([header, typed]) => {
    const field = COLUMN_FIELDS.find((name) => name === typed.toLowerCase());
    if (!field) throw new InvalidArgumentError(`A column holds ${listOf(COLUMN_FIELDS, 'or')}.`);
    return [header, field] as const;
  });
  return Object.fromEntries(entries);
}

function refusalOf({ problems, unknownColumns }: FileReport): string {
  const cure = unknownColumns ? ' Add --columns "HEADER=title,HEADER=authors".' : '';
  return problems.map(({ message }) => message).join(' ') + cure;
}

function importLines({ files, articles }: ImportReport): string[] {
  return [...files.flatMap(fileLines), `The library holds ${count(articles, 'article')}.`];
}

export function fileLines(file: FileReport): string[] {
  const { path, format, records, added, merged, unusedColumns = [] } = file;
  if (!format) return [`Skipped: ${refusalOf(file)}`];
  const read = added + merged;
  const lost = records > read ? `, ${records - read} not read` : '';
  const gaps = describeGaps(file.gaps);
  return [
    `${path} (${format}): ${count(records, 'record')}, ${added} added, ${merged} merged${lost}`,
    ...(gaps ? [`  ${gaps}`] : []),
    ...(unusedColumns.length > 0
      ? [`  Unused columns: ${shorten(unusedColumns.join(', '), 200)}`]
      : []),
    ...problemLines(path, file.problems),
  ];
}
