import { unique } from '../base/collections';
import { digestOf } from '../base/digest';
import { UserError } from '../base/errors';
import { checkpoint, type Task } from '../base/task';
import { count, listOf } from '../base/wording';
import { buildDataset, type Build, type TaggedArticle } from '../datasets/build';
import { writeDataset } from '../datasets/write';
import { builtFrom, removeBuilt, writeBuilt } from './built-file';
import { datasetPath } from './datasets';
import { stampOf } from './disk';
import type { Folder } from './folder';
import { libraryStamp, readLibrary } from './library-file';
import { itemsByArticle } from './mentions';
import { isInField } from './pages/field';
import { changeSettings, datasetSchema, nameSchema, readSettings, validated } from './settings';
import type { Settings } from './settings';
import { vocabularyNames, vocabularyStamp } from './vocabularies';

export interface BuildRequest {
  /** A vocabulary, or a dataset that has a recipe. Without it, every one that gives rows. */
  source?: string;
  /** What to call the dataset, if not after its source. */
  name?: string;
  /** Changes to the recipe, which are kept. */
  recipe?: Record<string, unknown>;
}

export interface BuiltDataset extends Omit<Build, 'dataset'> {
  name: string;
  path: string;
  users: number;
  items: number;
  rows: number;
  /** Where the earlier file was kept, if someone had edited it. */
  edited?: string;
}

/** These are added to give keywords their senses, so they make a dataset only when named. */
const THESAURI = ['mesh', 'uat'];

/** With their names, more rows might make a file that is too large to be opened. */
const MAX_BUILT_ROWS = 8_000_000;

type Recipe = Settings['datasets'][string];

/** Builds one dataset or all, and returns the most important first. */
export async function build(folder: Folder, request: BuildRequest, task: Task) {
  await checkpoint(task, 'Reading the library');
  const settings = await readSettings(folder);
  const recipes = recipesFor(request, settings);
  const built: BuiltDataset[] = [];
  for (const [name, recipe] of recipes) {
    const wanted = request.source !== undefined || name in settings.datasets;
    if (!wanted && (THESAURI.includes(name) || !(await isInField(folder, name, task)))) continue;
    const path = datasetPath(folder, name);
    if (!(name in settings.datasets) && (await stampOf(path))) {
      throw new UserError(
        `${path} was not built here, and a build would replace it. Rename it first.`,
      );
    }
    const result = await buildOne(folder, name, recipe, task);
    if (result) built.push(result);
    // What an earlier build wrote came from articles that have since left the library.
    else if (!request.source && name in settings.datasets) await removeBuilt(folder, name);
  }
  if (built.length > 0) return byRelevance(built);
  if ((await readLibrary(folder)).articles.length === 0) {
    throw new UserError('The library is empty. Import an export first.');
  }
  const used = unique([...recipes.values()].map(({ vocabulary }) => vocabulary));
  throw new UserError(
    request.source && (await itemsByArticle(folder, used[0]!, task)).size > 0
      ? `No rows to build: articles name ${used[0]!}, but they have no authors or the recipe leaves them all out. Loosen its limits; the paper's preset needs a large library.`
      : `No rows to build: no article with authors names any ${listOf(used, 'or')}. Export with abstracts, or add a vocabulary of your field.`,
  );
}

/** Every science names elements and molecules, so compounds must far outnumber the rest to lead. */
export function byRelevance<T extends { name: string; rows: number }>(datasets: T[]): T[] {
  const weight = ({ name, rows }: T) => (name === 'compounds' ? rows / 10 : rows);
  return datasets.toSorted((a, b) => weight(b) - weight(a));
}

/** Whether the library, the vocabulary or the recipe has changed since the dataset was built. */
export async function isOutdated(folder: Folder, name: string): Promise<boolean> {
  const settings = await readSettings(folder);
  const recipe = settings.datasets[name];
  if (!recipe || !vocabularyNames(settings).includes(recipe.vocabulary)) return false;
  return (await builtFrom(folder, name)) !== (await basisOf(folder, recipe));
}

function recipesFor({ source, name = source, recipe }: BuildRequest, settings: Settings) {
  const vocabularies = vocabularyNames(settings);
  const known = new Map<string, Recipe>([
    ...vocabularies.map((vocabulary) => [vocabulary, { vocabulary }] as const),
    ...Object.entries(settings.datasets).filter(([, r]) => vocabularies.includes(r.vocabulary)),
  ]);
  if (source === undefined) {
    if (name ?? recipe) throw new UserError('Name the vocabulary that this dataset is built from.');
    return known;
  }
  const base = known.get(source);
  if (!base) {
    throw new UserError(
      `There is no dataset or vocabulary "${source}". Choose ${listOf([...known.keys()], 'or')}.`,
    );
  }
  const changed = validated(datasetSchema, { ...base, ...recipe }, 'The recipe');
  return new Map([[validated(nameSchema, name, `"${name ?? ''}"`), changed]]);
}

async function buildOne(folder: Folder, name: string, recipe: Recipe, task: Task) {
  const basis = await basisOf(folder, recipe);
  const { dataset, ...report } = await datasetOf(folder, recipe, task);
  const path = datasetPath(folder, name);
  const rows = dataset.item.length;
  if (rows === 0) return undefined;
  if (rows > MAX_BUILT_ROWS) {
    throw new UserError(
      `That would be ${count(rows, 'row')}, and a built dataset has at most ${count(MAX_BUILT_ROWS, 'row')}. Set fromYear or leastArticlesPerAuthor in its recipe.`,
    );
  }

  await changeSettings(folder, ({ datasets }) => void (datasets[name] = recipe));
  const edited = await writeBuilt(folder, name, basis, writeDataset(dataset));
  const [users, items] = [dataset.users.length, dataset.items.length];
  return { name, path, users, items, rows, edited, ...report };
}

async function datasetOf(folder: Folder, { vocabulary, ...filters }: Recipe, task: Task) {
  const items = await itemsByArticle(folder, vocabulary, task);
  const { articles, people } = await readLibrary(folder);
  await checkpoint(task, 'Building the sequences');
  const tagged = articles.map(({ id, year, date }, index): TaggedArticle => {
    const own = items.get(index) ?? [];
    return { id, year, date, items: own, authors: own.length > 0 ? people.authorsOf(index) : [] };
  });
  const nameOf = (person: number) => ({ id: people.idOf(person), name: people.nameOf(person) });
  return buildDataset(tagged, nameOf, filters);
}

async function basisOf(folder: Folder, recipe: Recipe): Promise<string> {
  return digestOf([
    await libraryStamp(folder),
    await vocabularyStamp(folder, recipe.vocabulary),
    recipe,
  ]);
}
