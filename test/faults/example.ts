/** A small folder of made-up articles that holds every kind of file and decision. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pick, seededRandom } from '../../src/base/random';
import { answerOf } from './sequitur';

const ITEMS =
  'glimmerol embarine frostane mossamide dawnitol rimazole duskin fennate tarnol quillene'
    .concat(' vellumide brackenol')
    .split(' ');
const FAMILIES = 'Quill Tarn Fenn Vale Brack Orlo Dusk Wren Sedge Thorn Marl Lark'.split(' ');
const JOURNALS = {
  'Fictional Marsh Letters': 'marsh reed heron peat flood sediment estuary algae',
  'Fictional Pottery Review': 'pottery kiln glaze burial bronze temple shard hearth',
  'Fictional Graphics Notes': 'pixel shader mesh render texture camera display polygon',
};

/** Each author walks along the items, one a year. */
function articles(from: number, to: number): string {
  const random = seededRandom(from);
  return Array.from({ length: to - from }, (_, offset) => {
    const n = from + offset;
    const [author, year] = [n % FAMILIES.length, Math.floor(n / FAMILIES.length)];
    const [journal, list] = Object.entries(JOURNALS)[n % 3];
    const words = (length) => Array.from({ length }, () => pick(list.split(' '), random)).join(' ');
    return [
      'TY  - JOUR',
      `TI  - The ${words(5)} of ${ITEMS[(author + year) % ITEMS.length]}`,
      `AU  - ${FAMILIES[author]}, Ida`,
      `AB  - We study ${words(10)}.`,
      `KW  - ${words(1)}\nKW  - ${pick(['survey', 'method', 'pattern'], random)}`,
      `JO  - ${journal}\nPY  - ${2010 + year}\nDO  - 10.5555/${n}\nER  - \n`,
    ].join('\n');
  }).join('\n');
}

/** Two articles of the first file again, under their DOIs. */
function table(): string {
  const titles = Array.from(articles(0, 2).matchAll(/^TI {2}- (.*)/gm), ([, title]) => title);
  return `Heading,Year,DOI\n${titles.map((title, n) => `${title},2010,10.5555/${n}\n`).join('')}`;
}

const INPUTS = {
  'first.ris': articles(0, 96),
  'more.ris': articles(96, 108),
  'later.ris': articles(108, 120),
  'table.csv': table(),
  'herbs.csv': `id,name,mass\n${ITEMS.map((name, n) => `HERB:${n},${name},${100 + 7 * n}\n`).join('')}`,
  'spices.txt': 'cindrane\nsootol\n',
  'salts.txt': 'brinate\nhalitol\n',
  'paper.bib': '@book{own, title = {A book of my own}}\n',
};

export const SMALL_MODEL = '--engine cpu --epochs 1 --set dimensions=8,blocks=1,length=8';
export const SMALL_SEARCH = '--searches random --evaluations 3 --sample 100 --workers 1';

export const TRAINED = ['als', 'ease', 'bert4rec', 'sasrec'];

/** What BabelNet could have answered. */
const SENSES = {
  ...{ version: 1, day: '2026-01-01', calls: 2, neighbours: [] },
  senses: [['marsh', ['bn:1n']]],
  synsets: [['bn:1n', { id: 'bn:1n', name: 'marsh', categories: ['geography'] }]],
};

/** Fills an empty folder. */
export async function makeExample(root: string) {
  mkdirSync(join(root, 'in'));
  for (const [name, text] of Object.entries(INPUTS)) writeFileSync(join(root, 'in', name), text);
  const sequitur = (command: string) => answerOf(root, command);

  await sequitur('import in/first.ris in/table.csv --columns Heading=title');
  const [merge] = await sequitur('merges');
  await sequitur(`merges undo ${merge.records[1].id}`);
  await sequitur('authors merge doi:10.5555/2#1 doi:10.5555/3#1');
  await sequitur('authors split doi:10.5555/4#1 10.5555/16');
  await sequitur('authors me doi:10.5555/5#1');
  await sequitur('vocabulary add in/herbs.csv --name herbs');
  await sequitur('vocabulary never herbs --text heron');
  await sequitur('vocabulary alias herbs glim HERB:0');
  await sequitur('build herbs');
  await sequitur('rate herbs duskin interesting');
  await sequitur('similar 10.5555/6 --relevant 10.5555/9 --not-relevant 10.5555/12');
  await sequitur(`similar --text ${'marsh,reed,'.repeat(9)} --relevant 10.5555/3`);

  // These are made online, or typed by hand.
  const path = join(root, 'sequitur.json');
  const settings = JSON.parse(readFileSync(path, 'utf8'));
  settings.searches = { moss: { service: 'pubmed', query: 'moss', updated: '2026-01-01' } };
  settings.slurm = { partition: 'short' };
  settings.similar.relatedJournals = [Object.keys(JOURNALS).slice(0, 2)];
  settings.similar.lexicon = 'babelnet';
  writeFileSync(path, JSON.stringify(settings));
  mkdirSync(join(root, '.sequitur/fetched'));
  writeFileSync(join(root, '.sequitur/fetched/babelnet.json'), JSON.stringify(SENSES));
  await sequitur('rate herbs tarnol never');

  for (const model of ['auto', ...TRAINED]) {
    await sequitur(`train herbs --model ${model}${/rec$/.test(model) ? ` ${SMALL_MODEL}` : ''}`);
  }
  await sequitur(`tune ${SMALL_SEARCH}`);
}
