/** The example, as each release saved it, with what that release answered. */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { TRAINED } from './example';
import { answerOf } from './sequitur';

export const FIXTURES = 'test/faults/fixtures';

/** The releases, oldest first. */
export const SAVED = readdirSync(FIXTURES)
  .flatMap((name) => /^(.*)\.zip$/.exec(name)?.[1] ?? [])
  .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));

export function unpackSaved(release: string, root: string): void {
  const files = unzipSync(readFileSync(join(FIXTURES, `${release}.zip`)));
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), bytes);
  }
}

const best = ([{ items }]) => items.map(({ item }) => item);

/** Of each answer, the part that the stored files decide. A better ranking may change the rest. */
const QUESTIONS = {
  status: ({ articles, me, vocabularies, datasets }) => ({
    articles,
    me: me.name,
    vocabularies,
    datasets: datasets.map(({ name, users, items, rows, runs, fault }) => {
      return {
        name,
        users,
        items,
        rows,
        fault,
        runs: runs.map((run) => [run.model, run.outdated]),
      };
    }),
  }),
  articles: (all) => all.map(({ ids, year, title }) => [...ids, year, title].join(' ')),
  imports: (all) => all.map(({ id, format, records }) => ({ id, format, records })),
  merges: (all) => all.map(({ records }) => records.map(({ id }) => id)),
  authors: (all) => all.map(({ name, articles }) => `${name} ${articles}`),
  'mentions --vocabulary herbs': (all) =>
    all.flatMap(({ mentions }) => mentions.map(({ item }) => item)).join(' '),
  'rate herbs': (verdicts) => verdicts,
  searches: (all) => all.map(({ summary, ...search }) => search),
  'similar 10.5555/6 --top 100': ([{ articles }]) => ({
    hasRejected: articles.some(({ ids }) => ids.includes('doi:10.5555/12')),
    hasAccepted: articles.some(({ ids }) => ids.includes('doi:10.5555/9')),
  }),
  ...Object.fromEntries(
    TRAINED.map((model) => [`recommend herbs --items glim --top 3 --model ${model}`, best]),
  ),
};

export async function answersIn(root: string) {
  const answers = {};
  for (const [command, partOf] of Object.entries(QUESTIONS)) {
    answers[command] = partOf(await answerOf(root, command));
  }
  return JSON.parse(JSON.stringify(answers));
}
