/**
 * Times the index, queries and topics on a copy of a folder's library, through the editor's worker.
 * Build first. `similar-quality.ts` measures the ranking.
 *
 *     npx tsx bench/similar.ts FOLDER
 */
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { sampleOf } from '../src/articles/sample';
import { seededRandom } from '../src/base/random';
import type { Article } from '../src/library/library';
import { WorkspaceClient } from '../src/workspace/process/client';
import type { SimilarQuery } from '../src/workspace/similar/similar';

const QUERIES = 100;

const root = mkdtempSync(join(tmpdir(), 'sequitur-bench-'));
const library = join('.sequitur', 'library.sqlite');
cpSync(join(process.argv[2]!, library), join(root, library));
const connect = () => new WorkspaceClient({ root, product: resolve('.'), log: console.error });
const [builder, client] = [connect(), connect()];
const rows: Record<string, Record<string, number>> = {};

async function milliseconds(act: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await act();
  return Math.round(performance.now() - start);
}

try {
  rows['read the library'] = {
    first: await milliseconds(() => builder.ask('overview', undefined)),
  };
  rows['index it'] = { first: await milliseconds(() => builder.ask('index', undefined)) };
  const all = (await builder.ask('articles', undefined)).filter((a) => a.abstract);
  builder.dispose();
  const articles = sampleOf(all.length, QUERIES, seededRandom(1)).map((n) => all[n]!);
  const signed = articles.filter(({ authors }) => authors[0] && !authors[0].collective);

  const time = async (label: string, ask: (a: Article) => Promise<unknown>, asked = articles) => {
    const times: number[] = [];
    for (const article of asked) times.push(await milliseconds(() => ask(article)));
    const first = times.shift()!;
    const at = (share: number) => times.sort((a, b) => a - b)[Math.floor(share * times.length)]!;
    rows[label] = { first, median: at(0.5), '95th percentile': at(0.95) };
  };
  const similar = (query: SimilarQuery) => client.ask('similar', { queries: [query] });
  await time('like an article', ({ id }) => similar({ id }));
  await time('like a title', ({ title }) => similar({ text: title }));
  await time('like a paragraph', ({ abstract }) => similar({ text: abstract! }));
  await time('like an author', ({ id }) => similar({ author: `${id}#1` }), signed);
  await time('search', ({ title }) => client.ask('searchArticles', { text: title.slice(0, 20) }));
  await time('topics and map', () => client.ask('topics', {}), articles.slice(0, 4));
  console.log('Milliseconds:');
  console.table(rows);
} finally {
  builder.dispose();
  client.dispose();
  rmSync(root, { recursive: true, force: true });
}
