/** The generated files that the benchmark reads. They are kept, since large ones take a minute. */
import { createWriteStream, existsSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { seededRandom, shuffle } from '../../src/base/random';
import { loadVocabulary } from '../../src/items/load';
import { readSource } from '../../src/workspace/disk';
import { articleWriter } from './articles';
import { between, chanceOf, inventedWord, skewed, times } from './skew';

export interface Inputs {
  exports: string[];
  /** A week's worth, which is imported on its own. */
  update: string;
  vocabulary: string;
  /** Someone else's dataset: ten rows for each article, and an item for every five. */
  interactions: string;
}

/** As many as PubMed exports at once. */
const RECORDS_A_FILE = 10_000;

export async function generate(folder: string, articles: number): Promise<Inputs> {
  mkdirSync(folder, { recursive: true });
  const write = async (name: string, parts: Iterable<string>) => {
    const path = join(folder, name);
    if (!existsSync(path)) {
      await pipeline(parts, createWriteStream(`${path}.part`));
      renameSync(`${path}.part`, path);
    }
    return path;
  };
  const compounds = await compoundNames();
  const next = articleWriter(articles, compounds, 1);
  const exports: string[] = [];
  for (let done = 0; done < articles; done += RECORDS_A_FILE) {
    const count = Math.min(RECORDS_A_FILE, articles - done);
    exports.push(await write(`export-${done / RECORDS_A_FILE}.nbib`, repeated(count, next)));
  }
  const news = repeated(Math.min(500, articles / 10), articleWriter(articles, compounds, 2));
  const items = Math.ceil(articles / 5);
  return {
    exports,
    update: await write('update.nbib', news),
    vocabulary: await write('terms.obo', terms(items)),
    interactions: await write('interactions.csv', interactions(10 * articles, items)),
  };
}

function* repeated(count: number, next: () => string): Generator<string> {
  for (let done = 0; done < count; done += 100)
    yield times(Math.min(100, count - done), next).join('');
}

/** Those of the starter vocabulary that are one word. */
async function compoundNames(): Promise<string[]> {
  const starter = await readSource('media/vocabularies/compounds.obo.gz');
  const { names, recommendable } = (await loadVocabulary([starter])).vocabulary;
  const plain = names.filter((name, n) => recommendable[n] && /^[a-z]{7,}$/.test(name));
  return shuffle(plain, seededRandom(1));
}

function* terms(count: number): Generator<string> {
  yield 'format-version: 1.2\n';
  for (let n = 0; n < count; n++) {
    const parent = n > 0 ? `is_a: BENCH:${Math.floor((n * chanceOf(n, 0)) / 4)}\n` : '';
    yield `\n[Term]\nid: BENCH:${n}\nname: ${inventedWord(n)}ium\n${parent}`;
  }
}

/** Each user moves on from item to related item, with a popular one now and then. */
function* interactions(rows: number, items: number): Generator<string> {
  const random = seededRandom(3);
  yield 'user,item,year\n';
  for (let user = 0, row = 0; row < rows; user++) {
    const length = Math.min(5 + Math.min(skewed(8, random()), 400), rows - row);
    const first = between(2000, 2020, random);
    let item = Math.floor(items * random());
    yield times(length, (n) => {
      item =
        random() < 0.3
          ? skewed(items / 200, random()) % items
          : Math.floor(items * chanceOf(item, skewed(2, random())));
      return `u${user},BENCH:${item},${first + Math.floor(((2026 - first) * n) / length)}\n`;
    }).join('');
    row += length;
  }
}
