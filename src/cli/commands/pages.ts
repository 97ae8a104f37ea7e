import { Option, type Command } from '@commander-js/extra-typings';
import { count, listOf } from '../../base/wording';
import type { Output } from '../../workspace/operations';
import { wholeNumber, type Context } from '../context';
import { table } from '../terminal';
import { AUTHOR } from './authors';
import { DATASET } from './datasets';

const ARTICLE = 'a PMID, DOI, arXiv number, bibcode or citation key';

export function addPageCommands(context: Context): void {
  const { program, perform, show } = context;
  const pages = program.command('show').description('show an item, an author or an article');
  pages
    .command('item')
    .description('what an item is, who works on it, and its newest articles')
    .argument('<item>', 'a name, an alias or an id')
    .option('--vocabulary <name>', 'by default the first that knows it')
    .option('--top <n>', 'how many articles', wholeNumber(1), 10)
    .action(async (item, options) =>
      show(await perform('itemPage', { item, ...options }), itemLines),
    );
  pages
    .command('author')
    .description("an author's sequence; * marks an item that they took up there")
    .argument('<author>', AUTHOR)
    .action(async (author) => show(await perform('authorPage', { author }), authorLines));
  pages
    .command('article')
    .description('an article, with its mentions in brackets')
    .argument('<article>', ARTICLE)
    .action(async (id) => show(await perform('articlePage', { id }), articleLines));

  program
    .command('news')
    .description('list what the latest import says about your items')
    .option('--since <yyyy-mm-dd>', 'all that was imported from this day on')
    .option('--author <name>', "about this author's items")
    .action(async (options) => show(await perform('news', options), newsLines));

  program
    .command('cite')
    .description("print an article's citation key, and append it to a .bib file that lacks it")
    .argument('<article>', ARTICLE)
    .argument('<bibliography>', 'the .bib file')
    .action(async (id, path) =>
      show(await perform('cite', { id, bibliographies: [{ path }] }), ({ key }) => [key]),
    );

  addSaveCommands(program.command('save').description('write a list for other programs'), context);
}

function addSaveCommands(save: Command, { perform, show }: Context): void {
  save
    .command('next')
    .description('what to study next, by default for you')
    .argument('<dataset>', DATASET)
    .argument('<file>', 'ending in .csv, .smi or .vot; or in .bib or .ris for the evidence')
    .addOption(new Option('--author <name>', 'for this author').conflicts('items'))
    .option('--items <a,b>', 'after these items, oldest first')
    .option('--top <n>', 'how many', wholeNumber(1), 10)
    .option('--overwrite', 'replace the file if it exists')
    .action(async (dataset, path, { author, items, top, overwrite }) => {
      const audience = author !== undefined ? { author } : items !== undefined ? { items } : 'me';
      const [next] = await perform('recommend', { dataset, audience, top });
      await show(await perform('saveItems', { path, overwrite, items: next!.items }), savedLines);
    });
  save
    .command('similar')
    .description('the articles most like one, or like a text')
    .argument('<query>', `${ARTICLE}, or any text`)
    .argument('<file>', 'ending in .csv, .bib or .ris')
    .option('--top <n>', 'how many', wholeNumber(1), 10)
    .option('--overwrite', 'replace the file if it exists')
    .action(async (text, path, { top, overwrite }) => {
      const [found] = await perform('similar', { queries: [{ text }], top });
      const request = { path, overwrite, articles: found!.articles };
      await show(await perform('saveArticles', request), savedLines);
    });
}

const counted = (list: { name: string; articles: number }[]) =>
  list.map(({ name, articles }) => `${name} (${articles})`).join('; ');

const facts = (rows: [label: string, value: string | undefined][]) =>
  table(rows.filter(([, value]) => value));

function quotationLines({ id, year, title, sentence }: Output<'itemPage'>['quotations'][number]) {
  const heading = `  ${[id, year, title].filter(Boolean).join('  ')}`;
  return sentence && !title.includes(sentence.text) ? [heading, `    ${sentence.text}`] : [heading];
}

function itemLines(page: Output<'itemPage'>): string[] {
  return [
    `${page.name} (${page.id}): ${count(page.articles, 'article')}`,
    ...facts([
      ['What', page.facts.join(', ') || page.definition],
      ['SMILES', page.smiles],
      ['Aliases', page.aliases.join('; ')],
      ['Authors', counted(page.authors)],
      ['Named with', counted(page.companions)],
      ['Similar', page.neighbours.map(({ name }) => name).join('; ')],
      ['Link', page.link?.url],
    ]),
    ...page.quotations.flatMap(quotationLines),
  ];
}

function authorLines(page: Output<'authorPage'>): string[] {
  const steps = page.timeline.flatMap((year) => year.steps).reverse();
  const itemsOf = ({ items }: (typeof steps)[number]) =>
    items.map(({ name, first }) => (first ? `*${name}` : name)).join('; ');
  return [
    `${page.name} (${page.id}): ${count(page.articles, 'article')}`,
    ...facts([
      ['Co-authors', counted(page.coauthors)],
      ['Namesakes', page.namesakes.map(({ name, id }) => `${name} (${id})`).join('; ')],
    ]),
    ...table(steps.map((step) => ['', step.year, step.id, itemsOf(step)])),
  ];
}

function articleLines({ marked, authors, year, venue, items }: Output<'articlePage'>): string[] {
  const [title, abstract] = [marked.title, marked.abstract].map((stretches) =>
    stretches.map(({ text, item }) => (item?.counted ? `[${text}]` : text)).join(''),
  );
  return facts([
    ['Title', title],
    ['Authors', authors.map(({ name }) => name).join('; ')],
    ['In', [venue, year].filter(Boolean).join(', ')],
    ['Items', items.map(({ name }) => name).join('; ')],
    ['Abstract', abstract],
  ]);
}

function newsLines({ articles, relevant, followed, items }: Output<'news'>): string[] {
  if (articles === 0) return ['Nothing is new: news comes with the second import and later ones.'];
  if (followed === 0) return [`${count(articles, 'new article')}. Say which author you are.`];
  return [
    `${count(articles, 'new article')}, ${relevant} about your items.`,
    ...items.flatMap((item) => [counted([item]), ...item.quotations.flatMap(quotationLines)]),
  ];
}

function savedLines({ path, entries, leftOut }: Output<'saveItems'>): string[] {
  const omitted = leftOut.length > 0 ? [`  No structure is known for ${listOf(leftOut)}.`] : [];
  return [`Wrote ${count(entries, 'entry', 'entries')} to ${path}.`, ...omitted];
}
