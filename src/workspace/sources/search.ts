import { isDeepStrictEqual } from 'node:util';
import { UserError } from '../../base/errors';
import { count, listOf, quoted, shorten } from '../../base/wording';
import { loadVocabulary } from '../../items/load';
import { SERVICES } from '../../sources/services';
import { readSource } from '../disk';
import type { Folder } from '../folder';
import { changeSettings, readSettings, validated } from '../settings';
import type { Errand, SearchReport, SearchRequest, Sending } from './errand';
import { splitNames, queriesOf } from './queries';
import { clientsFor, runSearch, type PlannedSearch } from './run-search';
import { savedSearch } from './saved';
import { searchNameSchema, searchSchema, type SavedSearch, type Search } from './settings';

/** Without a limit, a search's names share this many articles, though each gets the least. */
const USUAL_ARTICLES = 5000;
const LEAST_ARTICLES = 100;

export async function searchErrand(folder: Folder, request: SearchRequest): Promise<Errand> {
  const { service, query, authors, limit, save: name } = request;
  const items = await itemsOf(request);
  const search = validated(searchSchema, { service, query, authors, items, limit }, 'The search');
  if (name !== undefined) {
    validated(searchNameSchema, name, quoted(name));
    const taken = (await readSettings(folder)).searches?.[name];
    const subject = (of: Search) => [of.service, of.query, of.authors, of.items];
    if (taken && !isDeepStrictEqual(subject(taken), subject(search))) {
      throw new UserError(`Another search is saved as "${name}". Forget it, or choose a new name.`);
    }
  }
  return errandOf(folder, [{ name, search }]);
}

export async function updateErrand(folder: Folder, names: string[] = []): Promise<Errand> {
  const settings = await readSettings(folder);
  const chosen = names.length > 0 ? names : Object.keys(settings.searches ?? {});
  if (chosen.length === 0) throw new UserError('There is nothing to update. Save a search first.');
  return errandOf(
    folder,
    chosen.map((name) => ({ name, search: savedSearch(settings, name) })),
  );
}

/** Runs searches in turn, and saves those that have a name. */
export async function errandOf(
  folder: Folder,
  searches: { name?: string; search: SavedSearch }[],
): Promise<Errand> {
  const planned: PlannedSearch[] = [];
  for (const { search } of searches) {
    const queries = await queriesOf(folder, search);
    const usual = Math.max(LEAST_ARTICLES, Math.floor(USUAL_ARTICLES / queries.length));
    planned.push({ ...search, queries, limit: search.limit ?? usual });
  }
  return {
    sends: planned.flatMap(sendingsOf),
    async run(access, task) {
      const clients = clientsFor(folder, access, task);
      const reports: SearchReport[] = [];
      for (const [index, { name, search }] of searches.entries()) {
        const { older, ...report } = await runSearch(folder, planned[index]!, clients, task);
        reports.push({ name, ...report });
        if (name === undefined) continue;
        const updated = new Date().toISOString().slice(0, 10);
        await changeSettings(folder, (settings) => {
          settings.searches = { ...settings.searches, [name]: { ...search, updated, older } };
        });
      }
      const warnings = reports.flatMap(warningsOf);
      return { lines: reports.map(lineOf), warnings, searches: reports };
    },
  };
}

async function itemsOf({ items, itemsFile }: SearchRequest): Promise<string[] | undefined> {
  if (itemsFile === undefined) return items === undefined ? undefined : splitNames(items);
  const { kind, ids, names } = (await loadVocabulary([await readSource(itemsFile)])).vocabulary;
  return [...splitNames(items ?? ''), ...(kind === 'clusters' ? ids : names)];
}

function sendingsOf({ service, queries, limit, older }: PlannedSearch): Sending[] {
  const each = queries.length > 1 ? `each of ${queries.length} queries` : 'this query';
  const purpose = `${older ? 'what is new' : `the newest ${count(limit, 'article')}`} for ${each}`;
  const search = { service, purpose, texts: queries.map(({ text }) => text) };
  const tags = 'the cluster tags of the articles that ADS finds, by their bibcodes';
  return service === 'ads' ? [search, { service: 'simbad', purpose: tags, texts: [] }] : [search];
}

function lineOf({ service, name, queries, promised, known, fetched, added, tagged }: SearchReport) {
  const source = SERVICES[service].title + (name ? ` (${name})` : '');
  if (promised === 0) return `${source} found no articles.`;
  if (known === promised) return `${source} has nothing new.`;
  const cut = queries.filter(({ total, listed }) => listed < total);
  const beyond =
    queries.length > 1
      ? `There are older ones for ${cut.length} of the ${queries.length} names`
      : `It has ${count(queries[0]!.total, 'article')} in all`;
  return [
    known > 0
      ? `${source}: fetched ${count(fetched, 'more article')}, ${added} new to the library.`
      : `${source}: fetched ${fetched} of ${count(promised, 'article')}, ${added} new to the library.`,
    ...(tagged === undefined ? [] : [`SIMBAD has cluster tags for ${tagged}.`]),
    ...(cut.length > 0 && known === 0 ? [`${beyond}; raise the limit for more.`] : []),
  ].join(' ');
}

function warningsOf({ service, queries, missing, warnings }: SearchReport): string[] {
  const { title } = SERVICES[service];
  const some = (names: string[]) => shorten(listOf(names), 200);
  const empty = queries
    .filter(({ total }) => total === 0 && queries.length > 1)
    .map(({ label }) => quoted(label))
    .filter((label) => !warnings.some((warning) => warning.startsWith(label)));
  const unsent = `${title} listed ${count(missing.length, 'article')} that it did not send (${some(missing)}). Searching again asks for them once more.`;
  return [
    ...(empty.length > 0 ? [`${title} has nothing for ${some(empty)}.`] : []),
    ...(missing.length > 0 ? [unsent] : []),
    ...warnings,
  ];
}
