import { z } from 'zod';
import type { Lexicon, Sense } from '../../articles/lexicon/lexicon';
import { UserError } from '../../base/errors';
import { readIfPresent, replaceFile } from '../disk';
import type { Folder } from '../folder';
import { fetchedFile } from './places';

const table = <T>(value: z.ZodType<T>) =>
  z.array(z.tuple([z.string(), value])).transform((entries) => new Map(entries));

const storeSchema = z.object({
  version: z.literal(1).default(1),
  /** The UTC day of the latest call, and how many calls that day has seen. */
  day: z.string(),
  calls: z.int(),
  senses: table(z.array(z.string())),
  neighbours: table(z.array(z.string())),
  synsets: table<Sense>(
    z.object({
      id: z.string(),
      name: z.string(),
      categories: z.array(z.string()),
      gloss: z.string().optional(),
    }),
  ),
});

/** All that BabelNet has answered, by phrase or by id. */
export type Answers = z.infer<typeof storeSchema>;

export const babelNetFile = (folder: Folder) => fetchedFile(folder, 'babelnet.json');

export async function readAnswers(folder: Folder): Promise<Answers> {
  const text = (await readIfPresent(babelNetFile(folder)))?.toString();
  const empty = { day: '', calls: 0, senses: [], neighbours: [], synsets: [] };
  let answers;
  try {
    answers = storeSchema.parse(text === undefined ? empty : JSON.parse(text));
  } catch {
    throw new UserError(
      `${babelNetFile(folder)} is damaged. Delete it, and look the keywords up again.`,
    );
  }
  const day = new Date().toISOString().slice(0, 10);
  return { ...answers, day, calls: answers.day === day ? answers.calls : 0 };
}

export function writeAnswers(folder: Folder, answers: Answers): Promise<void> {
  const listed = (_: string, value: unknown) => (value instanceof Map ? [...value] : value);
  return replaceFile(babelNetFile(folder), JSON.stringify(answers, listed));
}

/** The senses with these ids, if every one has been described. */
export function described({ synsets }: Answers, ids: string[] | undefined): Sense[] | undefined {
  return ids?.every((id) => synsets.has(id)) ? ids.map((id) => synsets.get(id)!) : undefined;
}

/** BabelNet as far as it has been fetched. It never uses the network. */
export async function babelNetLexicon(folder: Folder): Promise<Lexicon> {
  const answers = await readAnswers(folder);
  return {
    sensesOf: (phrases) =>
      Promise.resolve(phrases.map((text) => described(answers, answers.senses.get(text)))),
    neighboursOf: (senses) =>
      Promise.resolve(senses.map(({ id }) => described(answers, answers.neighbours.get(id)))),
  };
}
