import { z } from 'zod';
import { signatureSchema } from '../../library/decisions';

const feedbackSchema = z.strictObject({
  query: z.strictObject({
    articles: z.array(z.string()).optional(),
    author: signatureSchema.optional(),
    text: z.string().optional(),
    textDigest: z.string().optional().describe('Stands for a longer text, which is not kept.'),
  }),
  relevant: z.array(z.string()).default([]),
  irrelevant: z.array(z.string()).default([]),
});

export type Feedback = z.infer<typeof feedbackSchema>;

/** This feature's part of `sequitur.json`. */
export const similarSettings = {
  similar: z
    .strictObject({
      lexicon: z
        .enum(['bundled', 'babelnet'])
        .default('bundled')
        .describe(
          "Where keywords' senses come from. What BabelNet has not answered comes from the bundled one.",
        ),
      relatedJournals: z
        .array(z.array(z.string()))
        .default([])
        .describe('Groups of journals whose articles count as similar when a classifier is tuned.'),
      feedback: z
        .array(feedbackSchema)
        .default([])
        .describe('The results that you marked relevant or not, by query.'),
    })
    .prefault({}),
};
