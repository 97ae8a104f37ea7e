/** What is timed, in the order in which a user meets it. */
import { join } from 'node:path';
import type { Inputs } from './inputs';
import type { Meter } from './meter';

export async function timeLibrary(meter: Meter, { exports, update }: Inputs): Promise<void> {
  await meter.command('`import`', 'import', ...exports);
  await meter.command('`import` of up to 500 more', 'import', update);
  await meter.command('`build`, with finding the items', 'build', 'compounds');
  await meter.command('`build` again', 'build', 'compounds');
  const [author, other] = (await meter.worker.run('authors', { top: 2 })).map(({ id }) => id);
  const article = author!.split('#')[0]!;
  const out = (name: string) => [join(meter.root, name), '--overwrite'];
  const own = ['compounds', '--author', author!];

  await meter.command('`recommend`, with counting the words', 'recommend', ...own);
  await meter.command('`recommend` again', 'recommend', ...own);
  await meter.command('`similar`, with indexing', 'similar', article);
  await meter.command('`similar` again', 'similar', article);
  await meter.command('`topics`', 'topics');
  await meter.command('`find`', 'find', 'wang');
  await meter.command('`status`', 'status');
  await meter.command('`authors`', 'authors', 'wang');
  await meter.command('`show article`', 'show', 'article', article);
  await meter.command('`news`', 'news', '--author', author!);
  await meter.command('`articles --json`', 'articles', '--json');
  await meter.command('`mentions --json`', 'mentions', '--vocabulary', 'compounds', '--json');
  await meter.command('`merges`', 'merges');
  await meter.command('`statistics`', 'statistics', 'compounds');
  await meter.command(
    '`export --enrich 1`',
    'export',
    'compounds',
    ...out('enriched.csv'),
    '--enrich',
    '1',
  );
  await meter.command(
    '`save next`',
    'save',
    'next',
    'compounds',
    ...out('next.bib'),
    '--author',
    author!,
  );
  await meter.command(
    '`train --epochs 1`',
    'train',
    'compounds',
    '--epochs',
    '1',
    '--engine',
    'cpu',
  );
  await meter.command('`evaluate --model als`', 'evaluate', 'compounds', '--model', 'als');
  await meter.command('`tune --evaluations 3`', 'tune', '--evaluations', '3');
  await timeWorker(meter, author!, article);
  await meter.command('`authors merge`', 'authors', 'merge', author!, other!);
}

async function timeWorker(meter: Meter, author: string, article: string): Promise<void> {
  const { worker } = meter;
  const dataset = 'compounds';
  const next = () => worker.ask('recommend', { dataset, audience: { author } });
  const item = async () => (await next())[0]!.items[0]!.item;
  await meter.once('Worker: the first overview', () => worker.ask('overview', undefined));
  await meter.once('Worker: the first next items', next);
  await meter.once('Worker: warming up', () => worker.ask('warmUp', undefined));
  await meter.query('Worker: next items', next);
  await meter.query('Worker: similar articles', () =>
    worker.ask('similar', { queries: [{ id: article }] }),
  );
  await meter.query('Worker: article search', () => worker.ask('searchArticles', { text: 'wang' }));
  await meter.query('Worker: author search', () => worker.ask('authors', { text: 'wan' }));
  await meter.query("Worker: an author's page", () => worker.ask('authorPage', { author }));
  await meter.query("Worker: an article's page", () => worker.ask('articlePage', { id: article }));
  let popular: string | undefined;
  await meter.query("Worker: an item's page", async () =>
    worker.ask('itemPage', { item: (popular ??= await item()) }),
  );
  await meter.query("Worker: the library's page", () => worker.ask('libraryPage', undefined));
  await meter.query('Worker: 100 rows of a dataset', () =>
    worker.ask('sequenceRows', { dataset, from: 50, count: 100 }),
  );
  worker.dispose();
}

export async function timeDataset(
  meter: Meter,
  { vocabulary, interactions }: Inputs,
): Promise<void> {
  const own = [interactions, '--author', 'u1'];
  await meter.command('CSV: `vocabulary add`', 'vocabulary', 'add', vocabulary, '--name', 'terms');
  await meter.command('CSV: `statistics`', 'statistics', interactions);
  await meter.command('CSV: `recommend`', 'recommend', ...own);
  await meter.command(
    'CSV: `train --epochs 1`',
    'train',
    interactions,
    '--epochs',
    '1',
    '--engine',
    'cpu',
  );
  await meter.command('CSV: `recommend`, trained', 'recommend', ...own);
}
