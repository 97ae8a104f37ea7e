import { z } from 'zod';
import { messageOf, UserError } from '../base/errors';
import { shorten } from '../base/wording';
import { recipeSchema } from '../datasets/recipe';
import { COLUMN_FIELDS } from '../formats/articles/column-fields';
import { MAX_SETTINGS_BYTES, tooLarge } from '../formats/limits';
import { lineCounter } from '../formats/lines';
import { textOf } from '../formats/source';
import { itemDecisionsSchema } from '../items/decisions';
import { libraryDecisions, signatureSchema } from '../library/decisions';
import { VERDICTS } from '../recommend/names';
import { readSource, replaceFile, stampOf } from './disk';
import type { Folder } from './folder';
import { similarSettings } from './similar/settings';
import { sourceSettings } from './sources/settings';
import { trialSettings } from './trials/settings';

const VERSION = 1;

/** Names become file names, so they hold nothing that a path could misread. */
export const nameSchema = z
  .string()
  .regex(/^[A-Za-z0-9][\w-]{0,63}$/, 'A name has up to 64 letters, digits, "-" and "_"')
  .refine((name) => !(name in {}), 'This name is reserved');

const vocabularySchema = z.strictObject({
  files: z.array(z.string()).default([]).describe('Its files, relative to this folder.'),
  replacesStarter: z
    .boolean()
    .optional()
    .describe('Whether the files stand in for the starter of this name, rather than add to it.'),
  ...itemDecisionsSchema.shape,
});

export const datasetSchema = recipeSchema.extend({
  vocabulary: nameSchema.describe('The vocabulary whose items the dataset holds.'),
});

/** The content of `sequitur.json`. */
export const settingsSchema = z.strictObject({
  version: z.literal(VERSION).default(VERSION),
  me: signatureSchema.optional().describe('Who you are: your name on one of your articles.'),
  columns: z
    .record(z.string(), z.enum(COLUMN_FIELDS))
    .default({})
    .describe('What the columns of imported tables hold, by header.'),
  library: libraryDecisions.prefault({}),
  vocabularies: z.record(nameSchema, vocabularySchema).default({}),
  datasets: z.record(nameSchema, datasetSchema).default({}).describe('Recipes, by dataset name.'),
  verdicts: z
    .record(z.string(), z.array(z.strictObject({ item: z.string(), verdict: z.enum(VERDICTS) })))
    .default({})
    .describe('What you think of recommended items, by vocabulary.'),
  ...similarSettings,
  ...trialSettings,
  ...sourceSettings,
});

export type Settings = z.infer<typeof settingsSchema>;
export type VocabularySettings = z.infer<typeof vocabularySchema>;

/** A fresh copy, which the caller may change. */
export async function readSettings(folder: Folder): Promise<Settings> {
  const { settingsFile } = folder;
  const json = (await stampOf(settingsFile)) ? await readJson(folder) : {};
  if (z.object({ version: z.int().gt(VERSION) }).safeParse(json).success) {
    throw new UserError(
      `${settingsFile} was saved by a newer Sequitur. Update Sequitur to open it.`,
    );
  }
  return validated(settingsSchema, json, settingsFile, ' Correct it there; it was left as it is.');
}

/** Only for the holder of the folder's lock. */
export async function writeSettings(folder: Folder, settings: Settings): Promise<void> {
  const bytes = Buffer.from(`${JSON.stringify(settings, undefined, 2)}\n`);
  // What could not be read again is never written.
  if (bytes.length > MAX_SETTINGS_BYTES) throw tooLarge(folder.settingsFile, MAX_SETTINGS_BYTES);
  validated(settingsSchema, settings, `Nothing was saved to ${folder.settingsFile}`);
  await replaceFile(folder.settingsCopy, bytes);
  await replaceFile(folder.settingsFile, bytes);
}

export function changeSettings(folder: Folder, edit: (settings: Settings) => void): Promise<void> {
  return folder.exclusively(async () => {
    const settings = await readSettings(folder);
    const before = JSON.stringify(settings);
    edit(settings);
    if (JSON.stringify(settings) !== before) await writeSettings(folder, settings);
  });
}

/** The value as the schema reads it, or an error that says where it is wrong. */
export function validated<T>(schema: z.ZodType<T>, value: unknown, where: string, cure = ''): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const { path, message } = error.issues[0]!;
  const place = path.length > 0 ? `, at ${path.join('.')}` : '';
  throw new UserError(
    `${where}${shorten(`${place}: ${message}`.replace(/\s+/g, ' '), 300)}.${cure}`,
  );
}

async function readJson({ settingsFile, settingsCopy }: Folder): Promise<unknown> {
  const text = textOf(await readSource(settingsFile));
  if (text.length > MAX_SETTINGS_BYTES) throw tooLarge(settingsFile, MAX_SETTINGS_BYTES);
  try {
    return JSON.parse(text);
  } catch (error) {
    const offset = /position (\d+)/.exec(messageOf(error))?.[1];
    const line = offset ? `, line ${lineCounter(text)(Number(offset))},` : '';
    const cure = (await stampOf(settingsCopy))
      ? `Correct it, or copy the last saved one over it: ${settingsCopy}`
      : 'Correct it, or delete it to start without your decisions.';
    throw new UserError(`${settingsFile}${line} is not valid JSON, and was left as it is. ${cure}`);
  }
}
