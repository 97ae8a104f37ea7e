import { rm } from 'node:fs/promises';
import { basename, join, posix, resolve } from 'node:path';
import { unique } from '../base/collections';
import { digestOf } from '../base/digest';
import { UserError } from '../base/errors';
import { checkpoint, type Task } from '../base/task';
import { listOf } from '../base/wording';
import type { Source } from '../formats/source';
import { loadVocabulary, type LoadedVocabulary } from '../items/load';
import { createLookup, type Lookup } from '../items/lookup';
import type { Vocabulary } from '../items/vocabulary';
import { cached } from './cache';
import { readSource, replaceFile, stampOf } from './disk';
import type { Folder } from './folder';
import { changeSettings, nameSchema, readSettings, validated } from './settings';
import type { Settings, VocabularySettings } from './settings';

const STARTERS = new Map([
  ['compounds', 'compounds.obo.gz'],
  ['clusters', 'clusters.csv'],
]);
/** Where the user's files are copied, so that a vocabulary outlasts the download folder. */
const COPIES = '.sequitur/vocabularies';

export interface OpenVocabulary {
  name: string;
  vocabulary: Vocabulary;
  settings: VocabularySettings;
  lookup: Lookup;
}

export interface AddVocabulary {
  paths: string[];
  /** By default `compounds` or `clusters` if it holds those, or else the first file's name. */
  name?: string;
  /** Add the files to the vocabulary of that name, rather than replace it. */
  extend?: boolean;
}

export interface AddedVocabulary {
  name: string;
  kind: Vocabulary['kind'];
  items: number;
  files: LoadedVocabulary['files'];
}

export function vocabularyNames(settings: Settings): string[] {
  const own = Object.entries(settings.vocabularies).filter(([, { files }]) => files.length > 0);
  return unique([...STARTERS.keys(), ...own.map(([name]) => name)]);
}

/** Those that a dataset is built from. */
export async function fieldsOf(folder: Folder): Promise<string[]> {
  const settings = await readSettings(folder);
  const used = unique(Object.values(settings.datasets).map(({ vocabulary }) => vocabulary));
  return used.filter((name) => vocabularyNames(settings).includes(name));
}

export function settingsOf(settings: Settings, name: string): VocabularySettings {
  const names = vocabularyNames(settings);
  if (names.includes(name)) return settings.vocabularies[name] ?? noSettings();
  throw new UserError(
    `There is no vocabulary "${name}". Choose ${listOf(names, 'or')}, or add it.`,
  );
}

/** Changes whenever the vocabulary, or what the user decided about it, does. */
export async function vocabularyStamp(folder: Folder, name: string): Promise<string> {
  const settings = settingsOf(await readSettings(folder), name);
  return digestOf([settings, await stampsOf(folder, settings)]);
}

export async function openVocabulary(folder: Folder, name: string): Promise<OpenVocabulary> {
  return folder.remember(`vocabulary ${name}`, await vocabularyStamp(folder, name), async () => {
    const settings = settingsOf(await readSettings(folder), name);
    const vocabulary = await cachedVocabulary(folder, name, settings, async () =>
      loadVocabulary(await sourcesOf(folder, name, settings)),
    );
    return { name, vocabulary, settings, lookup: createLookup(vocabulary, settings) };
  });
}

/** The one term that a dataset's item id names, if there is exactly one. */
export function indexIn({ lookup }: OpenVocabulary, id: string): number | undefined {
  const { matches } = lookup.resolve(id);
  return matches.length === 1 ? matches[0]!.exact.index : undefined;
}

export async function listVocabularies(folder: Folder) {
  const listed = [];
  for (const name of vocabularyNames(await readSettings(folder))) {
    const { vocabulary, settings } = await openVocabulary(folder, name);
    const files = settings.files.map((file) => basename(file));
    const starter = starterOf(name, settings) !== undefined;
    listed.push({ name, kind: vocabulary.kind, items: vocabulary.ids.length, starter, files });
  }
  return listed;
}

export async function addVocabulary(
  folder: Folder,
  request: AddVocabulary,
  task: Task,
): Promise<AddedVocabulary> {
  await checkpoint(task, 'Reading the vocabulary');
  const before = await readSettings(folder);
  if (request.name !== undefined) validated(nameSchema, request.name, `"${request.name}"`);
  if (request.extend && !request.name) throw new UserError('Name the vocabulary to extend.');
  const base = request.extend ? settingsOf(before, request.name!) : undefined;
  const added = await Promise.all(request.paths.map(readSource));
  const copies = added.map(({ name, bytes }) =>
    posix.join(COPIES, digestOf(bytes), basename(name)),
  );
  const kept = { ...noSettings(), ...base };
  kept.files = kept.files.filter((file) => !copies.includes(file));
  const loaded = await loadVocabulary([
    ...(base ? await sourcesOf(folder, request.name!, kept) : []),
    ...added,
  ]);
  const name = request.name ?? defaultName(loaded.vocabulary, request.paths[0]!, before);

  await checkpoint(task, 'Saving the vocabulary');
  await Promise.all(copies.map((copy, n) => replaceFile(join(folder.root, copy), added[n]!.bytes)));
  const files = unique([...kept.files, ...copies]);
  const replacesStarter = base ? base.replacesStarter : STARTERS.has(name) || undefined;
  // Another process may have changed the vocabulary that this one extends.
  if (!(await setFiles(folder, name, { files, replacesStarter }, base?.files))) {
    return addVocabulary(folder, request, task);
  }
  await cachedVocabulary(folder, name, { files, replacesStarter }, () => Promise.resolve(loaded));
  const { kind, ids } = loaded.vocabulary;
  const own = loaded.files.filter((file) => request.paths.includes(file.name));
  return { name, kind, items: ids.length, files: own };
}

/** Forgets a vocabulary's files. A starter comes back, and the user's decisions stay with it. */
export async function removeVocabulary(folder: Folder, { name }: { name: string }) {
  if (settingsOf(await readSettings(folder), name).files.length === 0) {
    throw new UserError(`"${name}" has no files of yours to remove.`);
  }
  await setFiles(folder, name, { files: [], replacesStarter: undefined });
  return { name, starter: STARTERS.has(name) };
}

type Files = Pick<VocabularySettings, 'files' | 'replacesStarter'>;

/** Does nothing, and returns false, if its files are no longer the `expected` ones. */
async function setFiles(folder: Folder, name: string, files: Files, expected?: string[]) {
  let unused: string[] | undefined;
  await changeSettings(folder, ({ vocabularies }) => {
    const old = vocabularies[name] ?? noSettings();
    if (expected && expected.join() !== old.files.join()) return;
    vocabularies[name] = { ...old, ...files };
    const used = Object.values(vocabularies).flatMap((each) => each.files);
    unused = old.files.filter((file) => !used.includes(file));
  });
  const copies = unused?.filter(isCopy) ?? [];
  await Promise.all(copies.map((copy) => rm(join(folder.root, copy), { force: true })));
  return unused !== undefined;
}

function isCopy(file: string): boolean {
  return posix.dirname(posix.dirname(posix.normalize(file))) === COPIES;
}

function noSettings(): VocabularySettings {
  return { files: [], never: [], aliases: [] };
}

/** A second vocabulary of one kind does not displace the first that the user added. */
function defaultName({ kind }: Vocabulary, path: string, { vocabularies }: Settings): string {
  const own = vocabularies[kind]?.files ?? [];
  const free = own.length === 0 || own.every((file) => basename(file) === basename(path));
  if (STARTERS.has(kind) && free) return kind;
  const stem = basename(path)
    .split('.')[0]!
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-');
  return nameSchema.safeParse(stem).success && !STARTERS.has(stem) ? stem : `my-${kind}`;
}

function starterOf(name: string, { replacesStarter }: Files): string | undefined {
  return replacesStarter ? undefined : STARTERS.get(name);
}

function stampsOf(folder: Folder, { files }: Files): Promise<string[]> {
  return Promise.all(files.map((file) => stampOf(resolve(folder.root, file))));
}

function sourcesOf(folder: Folder, name: string, settings: Files): Promise<Source[]> {
  const starter = starterOf(name, settings);
  const own = settings.files.map((file) => readOwn(folder, name, file));
  const shipped = starter ? [readSource(join(folder.media, 'vocabularies', starter))] : [];
  return Promise.all([...shipped, ...own]);
}

/** A copy lies in a folder that is named for its content, so a cut one cannot pass for whole. */
async function readOwn(folder: Folder, name: string, file: string): Promise<Source> {
  const path = resolve(folder.root, file);
  if (!isCopy(file)) return readSource(path);
  const source = (await stampOf(path)) ? await readSource(path) : undefined;
  if (source && digestOf(source.bytes) === posix.basename(posix.dirname(file))) return source;
  throw new UserError(
    `${path} is missing or damaged. Add the original to the vocabulary "${name}" again, or remove that.`,
  );
}

async function cachedVocabulary(
  folder: Folder,
  name: string,
  settings: Files,
  load: () => Promise<LoadedVocabulary>,
): Promise<Vocabulary> {
  const inputs = [starterOf(name, settings), await stampsOf(folder, settings)];
  return cached(folder, `vocabulary-${name}`, inputs, async () => (await load()).vocabulary);
}
