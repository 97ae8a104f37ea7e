import { count } from '../../base/wording';
import { problemLines, type Context } from '../context';
import { table } from '../terminal';

export function addVocabularyCommands({ program, perform, show, showPaged }: Context): void {
  const vocabulary = program.command('vocabulary').description('manage the lists of items to find');
  vocabulary
    .command('list', { isDefault: true })
    .description('list the vocabularies and their files')
    .action(async () =>
      show(await perform('vocabularies', undefined), (all) =>
        table(
          all.map(({ name, items, starter, files }) => [
            name,
            count(items, 'item'),
            [...(starter ? ['the starter'] : []), ...files].join(', '),
          ]),
        ),
      ),
    );

  vocabulary
    .command('add')
    .description('load an ontology, a catalogue or a list')
    .argument('<files...>', 'the files of one vocabulary, with any alias and link tables')
    .option('--name <name>', 'what to call it; "compounds" or "clusters" replaces a starter')
    .option('--extend', 'add the files to the vocabulary of that name')
    .action(async (paths, options) =>
      show(await perform('addVocabulary', { paths, ...options }), ({ name, items, files }) => [
        ...files.flatMap((f) => [`${f.name} (${f.format})`, ...problemLines(f.name, f.problems)]),
        `The vocabulary "${name}" now holds ${count(items, 'item')}.`,
      ]),
    );

  vocabulary
    .command('remove')
    .description('forget the files of a vocabulary')
    .argument('<name>')
    .action(async (name) =>
      show(await perform('removeVocabulary', { name }), ({ starter }) => [
        starter ? `"${name}" is the starter again.` : `Removed "${name}".`,
      ]),
    );

  const noted = () => ['Noted in sequitur.json. Build again to apply it.'];
  vocabulary
    .command('never')
    .description('never match a text, an item, or that text as that item')
    .argument('<vocabulary>')
    .option('--text <text>', 'as it stands in articles')
    .option('--item <item>', 'a name or an id')
    .action(async (name, rule) =>
      show(await perform('teach', { vocabulary: name, kind: 'never', ...rule }), noted),
    );

  vocabulary
    .command('alias')
    .description('read a text as an item')
    .argument('<vocabulary>')
    .argument('<text>')
    .argument('<item>')
    .action(async (name, text, item) =>
      show(await perform('teach', { vocabulary: name, kind: 'alias', text, item }), noted),
    );

  program
    .command('mentions')
    .description('list the items that articles name')
    .argument('[ids...]', 'only these articles')
    .option('--vocabulary <name>', 'only its items')
    .action(async (ids, options) =>
      showPaged(
        (page) => perform('mentions', { ids, page, ...options }),
        (articles) =>
          articles.flatMap(({ ids: [id], mentions }) =>
            mentions.length === 0
              ? []
              : [id!, ...table(mentions.map((m) => ['', m.item, m.name, m.field, `"${m.text}"`]))],
          ),
      ),
    );
}
