import { z } from 'zod';
import { UserError } from '../../base/errors';
import type { Dataset } from '../../datasets/dataset';
import { parseSettings } from '../settings';

const whole = (least: number, most: number) => z.coerce.number().int().min(least).max(most);
const count = (least: number, most: number, fallback: number) =>
  whole(least, most).default(fallback).describe(`a whole number from ${least} to ${most}`);
const share = (most: number, fallback: number) =>
  z.coerce.number().min(0).max(most).default(fallback).describe(`a number from 0 to ${most}`);

const settingsSchema = z.object({
  dimensions: count(4, 1024, 64),
  blocks: count(1, 12, 2),
  heads: count(1, 32, 2),
  /** The most real items that the model sees at once. */
  length: count(2, 1000, 50),
  dropout: share(0.9, 0.2),
  /** The share of a window that is hidden and must be guessed. */
  mask: share(0.9, 0.5),
  /** The share of windows whose last item is sure to be hidden, as it is when recommending. */
  last: share(1, 0.5),
  /** Which order is to be learned. With `years`, that of a year's rows is drawn afresh in each epoch. */
  order: z.enum(['years', 'rows']).optional().describe('years or rows'),
  /** How much of the trained model's regard for the history is kept. At 0, popularity alone ranks. */
  personal: z.coerce.number().min(0).max(1).optional().describe('a number from 0 to 1'),
  /** How many other items each answer is ranked among. By default all, unless they are many. */
  negatives: z
    .union([z.literal('all'), whole(1, 1e6)])
    .optional()
    .describe('all, or a whole number from 1'),
  /** Users a step, on average. By default it grows with the dataset. */
  batch: whole(1, 1e5).optional().describe('a whole number from 1 to 100000'),
  /** AdamW's peak learning rate and its weight decay. */
  rate: z.coerce.number().gt(0).default(0.002).describe('a number above 0'),
  decay: share(10, 0.01),
  /** Of the matrices at the start. By default it suits their width. */
  deviation: z.coerce.number().gt(0).max(1).optional().describe('a number above 0, up to 1'),
  /** SeEn's inserted items: marked as such, as real ones like the paper, or its random control. */
  seen: z.enum(['marked', 'paper', 'random']).default('marked').describe('marked, paper or random'),
  preset: z.literal('original').optional().describe('original'),
});

/** Above this many items, ranking them all takes most of a step, and a sample stands for them. */
const [MOST_RANKED, NEGATIVES] = [20_000, 1024];

/** The original BERT4Rec, as the SeEn paper ran it. */
const ORIGINAL = {
  batch: '256',
  dropout: '0.2',
  mask: '0.2',
  rate: '0.0001',
  deviation: '0.02',
  order: 'rows',
  personal: '1',
  seen: 'paper',
};

/** Nothing is hidden from a causal model, so it needs more dropout. */
const CAUSAL = { dropout: '0.4' };

export type Settings = Required<Omit<z.infer<typeof settingsSchema>, 'preset'>>;

/** `byYears` says that the model is to foretell a later year, not the very next row. */
export function transformerSettings(
  typed: Record<string, string>,
  dataset: Dataset,
  { causal = false, byYears = false } = {},
): Settings {
  const base = parseSettings(settingsSchema, typed).preset ? ORIGINAL : causal ? CAUSAL : {};
  const { preset, ...settings } = parseSettings(settingsSchema, { ...base, ...typed });
  const { dimensions, heads } = settings;
  if (dimensions % heads !== 0) {
    throw new UserError(
      `${dimensions} dimensions cannot be shared among ${heads} heads. Make dimensions a multiple of heads.`,
    );
  }
  return {
    ...settings,
    order: settings.order ?? (byYears ? 'years' : 'rows'),
    // A model learns mostly from rows of the same article, and so is too sure of a later year's.
    personal: settings.personal ?? (byYears ? 0.5 : 1),
    negatives: settings.negatives ?? (dataset.items.length > MOST_RANKED ? NEGATIVES : 'all'),
    // A small dataset needs small batches to get enough steps from each epoch.
    batch: settings.batch ?? Math.min(256, Math.max(16, Math.ceil(dataset.users.length / 32))),
    // The original's 0.02 suits a wide model. In a narrow one it lets little through attention.
    deviation: settings.deviation ?? 0.64 / Math.sqrt(dimensions),
  };
}

/** What fixes the number and the meaning of the weights. */
export const architectureSchema = settingsSchema
  .pick({ dimensions: true, blocks: true, heads: true, length: true, seen: true })
  .extend({ enrich: z.int().min(0) });

export type Architecture = z.infer<typeof architectureSchema> & {
  items: number;
  /** A token sees only those before it. */
  causal: boolean;
};
