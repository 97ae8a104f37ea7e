/** What a tuning and the experiment tell, while they run and when they end. Nothing here is heavy. */
import { z } from 'zod';
import type { Progress } from '../../base/task';

const splitSchema = z.enum(['pair', 'article']);

/** A search's least validation error by cost, as the mean and the deviation of its runs. */
const curveSchema = z.object({
  split: splitSchema,
  label: z.string(),
  steps: z.array(z.object({ cost: z.number(), loss: z.number(), deviation: z.number() })),
});

const resultSchema = z.object({
  method: z.string(),
  /** Accuracies. */
  validation: z.number(),
  test: z.number(),
  /** For a search: what it chose, and how accurate its runs' choices were while searching. */
  model: z.string().optional(),
  runs: z.object({ count: z.int(), mean: z.number(), deviation: z.number() }).optional(),
});

const splitReportSchema = z.object({
  split: splitSchema,
  pairs: z.object({ training: z.int(), validation: z.int(), test: z.int() }),
  results: z.array(resultSchema),
  /** The method that is best on validation. */
  winner: z.string(),
  /** The paper's Table I, for the winner. The total comes first. */
  intersections: z.array(
    z.object({
      name: z.string(),
      pairs: z.int(),
      tested: z.int(),
      accuracy: z.number().optional(),
    }),
  ),
});

export const reportSchema = z.object({
  library: z.object({
    articles: z.int(),
    journals: z.int(),
    pairedArticles: z.int(),
    articlesWithSenses: z.int(),
    senses: z.int(),
    neighbours: z.int(),
    pairs: z.int(),
  }),
  budget: z.object({
    evaluations: z.int(),
    repeats: z.int(),
    sample: z.int(),
    seed: z.int(),
    /** The time ran out before the evaluations did. */
    timedOut: z.boolean(),
  }),
  splits: z.array(splitReportSchema),
  curves: z.array(curveSchema),
});

export type SplitName = z.infer<typeof splitSchema>;
export type Curve = z.infer<typeof curveSchema>;
export type Result = z.infer<typeof resultSchema>;
export type SplitReport = z.infer<typeof splitReportSchema>;
export type AutomlReport = z.infer<typeof reportSchema>;

/** Some of a search's progress reports carry all of its curves so far. */
export interface SearchProgress extends Progress {
  curves?: Curve[];
}
