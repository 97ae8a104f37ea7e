/** Brings listed articles into the library. Pages are kept as they arrive, so a second try goes on. */
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import pLimit from 'p-limit';
import { digestOf } from '../../base/digest';
import { UserError } from '../../base/errors';
import type { Task } from '../../base/task';
import { count } from '../../base/wording';
import { indexIds } from '../../library/catalogue';
import { inBatches, type Literature } from '../../sources/literature';
import { SERVICES } from '../../sources/services';
import { namesIn, readIfPresent, replaceFile } from '../disk';
import type { Folder } from '../folder';
import { importFiles } from '../import';
import { readLibrary } from '../library-file';
import type { SearchReport } from './errand';
import { fetchedFile, pendingFolder } from './places';
import type { Search } from './settings';

export interface Harvest {
  service: Search['service'];
  literature: Literature;
  ids: string[];
  /** What stays the same when the search is repeated. */
  identity: unknown;
}

type Yield = Pick<SearchReport, 'known' | 'fetched' | 'missing' | 'added' | 'warnings'>;
interface PackedPage {
  ids: string[];
  gzipped: Buffer;
}

/** The services take longer to write a page than they ask us to wait between calls. */
const CALLS_AT_ONCE = 3;
/** A file of this many pages stays far below the limit for an import. */
const PAGES_A_FILE = 25;
const PAGE = '.page';

export async function harvest(folder: Folder, work: Harvest, task: Task): Promise<Yield> {
  const { service, ids } = work;
  const known = await knownIds(folder, work);
  const wanted = ids.filter((id) => !known.has(id));
  const pending = pendingFolder(folder, [service, work.identity]);
  const pages = await fetchPages(pending, wanted, work, task);
  const fetched = new Set(pages.flatMap((page) => page.ids));

  const paths = [];
  for (const group of inBatches(pages, PAGES_A_FILE)) {
    const bytes = Buffer.concat(group.map(({ gzipped }) => gzipped));
    const name = `${service}-${digestOf(bytes).slice(0, 12)}.${work.literature.extension}.gz`;
    paths.push(fetchedFile(folder, name));
    await replaceFile(paths.at(-1)!, bytes);
  }
  const { files } = paths.length > 0 ? await importFiles(folder, { paths }, task) : { files: [] };
  if (fetched.size > 0) await noteFetched(folder, service, fetched);
  await rm(pending, { recursive: true, force: true });

  const unread = fetched.size - files.reduce((sum, file) => sum + file.added + file.merged, 0);
  const [problem] = files.flatMap(({ path, problems }) =>
    problems.map(({ line, message }) => `${path}:${line}: ${message}`),
  );
  const missing = wanted.filter((id) => !fetched.has(id));
  return {
    known: ids.length - wanted.length,
    fetched: wanted.length - missing.length,
    missing,
    added: files.reduce((sum, file) => sum + file.added, 0),
    warnings: unread > 0 ? [`${count(unread, 'record')} could not be read. ${problem ?? ''}`] : [],
  };
}

/** Asks again for what a page left out, for as long as that brings something. */
async function fetchPages(pending: string, wanted: string[], work: Harvest, task: Task) {
  const { title } = SERVICES[work.service];
  const pages = await keptPages(pending, new Set(wanted));
  const lacking = new Set(wanted);
  for (const id of pages.flatMap(({ ids }) => ids)) lacking.delete(id);
  const limit = pLimit(CALLS_AT_ONCE);
  const failures: unknown[] = [];

  const fetchBatch = async (asked: string[]) => {
    while (asked.length > 0 && failures.length === 0) {
      const done = wanted.length - lacking.size;
      task.report({
        message: `Fetching from ${title}: ${done} of ${count(wanted.length, 'article')}`,
        fraction: done / wanted.length,
      });
      const { ids, text } = await work.literature.records(asked);
      if (ids.length === 0) return;
      const gzipped = await promisify(gzip)(text, { level: 1 });
      const content = Buffer.concat([Buffer.from(`${ids.join('\t')}\n`), gzipped]);
      await replaceFile(join(pending, digestOf(ids) + PAGE), content);
      pages.push({ ids, gzipped });
      for (const id of ids) lacking.delete(id);
      asked = asked.filter((id) => lacking.has(id));
    }
  };
  const batches = inBatches([...lacking], work.literature.pageSize);
  await Promise.all(
    batches.map((ids) => limit(() => fetchBatch(ids).catch((e: unknown) => failures.push(e)))),
  );

  const [failure] = failures;
  if (failure instanceof UserError && pages.length > 0) {
    const kept = count(wanted.length - lacking.size, 'article');
    throw new UserError(`${failure.message} The same search will go on after the ${kept} so far.`);
  }
  if (failures.length > 0) throw failure;
  // The library's order must not depend on which answer came first.
  const place = new Map(wanted.map((id, index) => [id, index]));
  const placeOf = ({ ids }: PackedPage) => place.get(ids[0]!) ?? -1;
  return pages.sort((a, b) => placeOf(a) - placeOf(b));
}

/** A page's file is a line of its ids, and then its records. */
async function keptPages(pending: string, wanted: Set<string>): Promise<PackedPage[]> {
  const pages = [];
  for (const name of await namesIn(pending)) {
    const content = name.endsWith(PAGE) ? await readIfPresent(join(pending, name)) : undefined;
    const end = content?.indexOf('\n') ?? 0;
    const ids = content?.subarray(0, end).toString().split('\t');
    if (ids?.some((id) => wanted.has(id))) pages.push({ ids, gzipped: content!.subarray(end + 1) });
  }
  return pages;
}

/**
 * The articles that came from this service and are still in the library. One that came from an
 * export is fetched all the same, since it may lack its abstract, headings or tags.
 */
async function knownIds(folder: Folder, { service, literature }: Harvest): Promise<Set<string>> {
  const fetched = await fetchedIds(folder, service);
  if (fetched.length === 0) return new Set();
  const held = indexIds((await readLibrary(folder)).articles);
  return new Set(fetched.filter((id) => held.has(`${literature.scheme}:${id}`)));
}

async function fetchedIds(folder: Folder, service: string): Promise<string[]> {
  const content = await readIfPresent(fetchedFile(folder, `${service}.ids`));
  return content?.toString().split('\n') ?? [];
}

function noteFetched(folder: Folder, service: string, ids: Set<string>): Promise<void> {
  return folder.exclusively(async () => {
    const all = new Set([...(await fetchedIds(folder, service)), ...ids]);
    await replaceFile(fetchedFile(folder, `${service}.ids`), [...all].join('\n'));
  });
}
