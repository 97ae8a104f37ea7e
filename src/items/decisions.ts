import { z } from 'zod';

const text = z.string().trim().min(1);

/** What the user decided about a vocabulary's items. Items are named by id, so that it lasts. */
export const itemDecisionsSchema = z.object({
  never: z
    .array(
      z
        .object({ text: text.optional(), item: text.optional() })
        .refine((rule) => rule.text ?? rule.item, 'Give a text, an item, or both.'),
    )
    .default([])
    .describe('Never match this text, this item, or this text as this item.'),
  aliases: z
    .array(z.object({ text, item: text }))
    .default([])
    .describe('Read this text as this item.'),
});

export type ItemDecisions = z.infer<typeof itemDecisionsSchema>;
