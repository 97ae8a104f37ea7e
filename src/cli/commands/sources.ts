import { Argument } from '@commander-js/extra-typings';
import { UserError } from '../../base/errors';
import type { FetchPlan } from '../../workspace/sources/consent';
import type { FetchRequest } from '../../workspace/sources/errand';
import { agrees } from '../consent';
import { repeated, wholeNumber, type Context } from '../context';
import { printable, table } from '../terminal';

const ITEMS = 'compounds or clusters, separated by commas';

export function addSourceCommands(context: Context): void {
  const { program, perform, show } = context;
  const online = (name: string, description: string) =>
    program
      .command(name)
      .description(description)
      .option('--yes', 'send without asking first')
      .option('--dry-run', 'only show what would be sent');

  online('search', 'fetch articles from PubMed, ADS or SIMBAD into the library')
    .addArgument(new Argument('<service>').choices(['pubmed', 'ads', 'simbad'] as const))
    .argument('[query]', "in the service's own query language")
    .option('--author <name>', 'a name or an ORCID; may be repeated', repeated)
    .option('--items <names>', ITEMS)
    .option('--items-from <file>', 'a list, table or catalogue of them')
    .option('--limit <n>', 'the newest n articles, for the query or for each name', wholeNumber(1))
    .option('--save <name>', 'keep the search for "update"')
    .action((service, query, { author: authors, itemsFrom: itemsFile, ...options }) => {
      const { items, limit, save } = options;
      const search = { service, query, authors, items, itemsFile, limit, save };
      return fetch(context, { kind: 'search', ...search }, options);
    });

  online('update', 'fetch what is new for the saved searches')
    .argument('[names...]', 'only these')
    .action((names, options) => fetch(context, { kind: 'update', names }, options));

  const searches = program.command('searches').description('list or forget saved searches');
  searches
    .command('list', { isDefault: true })
    .description('list the saved searches')
    .action(async () =>
      show(await perform('savedSearches', undefined), (all) =>
        table(all.map(({ name, updated, summary }) => [name, updated, summary])),
      ),
    );
  searches
    .command('forget')
    .description('stop updating a search; its articles stay')
    .argument('<name>')
    .action(async (name) =>
      show(await perform('forgetSearch', { name }), () => [`Forgot "${name}".`]),
    );

  online('grow', 'fetch the literature around your items, for better recommendations')
    .option('--items <names>', `${ITEMS}; by default yours, or the library's commonest`)
    .option('--vocabulary <name>', 'whose items to grow around')
    .option('--limit <n>', 'articles for each item and each author', wholeNumber(1))
    .action(({ items, vocabulary, limit, ...options }) =>
      fetch(context, { kind: 'grow', items, vocabulary, limit }, options),
    );

  online('download', 'get the current ChEBI, MeSH or UAT, or a Gaia cluster catalogue')
    .addArgument(
      new Argument('<vocabulary>').choices(['chebi', 'clusters', 'mesh', 'uat'] as const),
    )
    .action((name, options) => fetch(context, { kind: 'download', name }, options));

  online('babelnet', "look the library's keywords up in BabelNet, a day's calls at a time")
    .option('--daily-limit <n>', 'the calls that your key allows (1000)', wholeNumber(1))
    .action(({ dailyLimit, ...options }) =>
      fetch(context, { kind: 'babelnet', dailyLimit }, options),
    );
}

async function fetch(
  { perform, show }: Context,
  request: FetchRequest,
  { yes, dryRun }: { yes?: true; dryRun?: true },
): Promise<void> {
  const plan = await perform('planFetch', { request });
  if (dryRun) return show(plan, planLines);
  // Without its key, `fetch` sends nothing and says where to get one.
  const mustAsk = !yes && plan.missingKeys.length === 0;
  if (mustAsk && !(await agrees(planLines(plan).map(printable).join('\n')))) {
    throw new UserError('Nothing was sent. --dry-run shows what would be, and --yes agrees to it.');
  }
  const report = await perform('fetch', { request, consent: plan.consent });
  await show(report, ({ lines, warnings }) => [...lines, ...warnings.map((text) => `  ${text}`)]);
}

function planLines({ sends }: FetchPlan): string[] {
  return sends.flatMap(({ heading, texts }) => [
    heading + (texts.length > 0 ? ':' : '.'),
    ...texts.map((text) => `  ${text}`),
  ]);
}
