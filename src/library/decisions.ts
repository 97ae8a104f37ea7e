import { z } from 'zod';

export const signatureSchema = z.strictObject({
  article: z.string().describe('Any identifier of the article.'),
  name: z.string().describe('The name on that article, as "Family, Given".'),
  position: z
    .int()
    .positive()
    .optional()
    .describe('The place in the author list, where the name stands there twice.'),
});

/** What the user has corrected. It names things by content, so it outlives every re-import. */
export const libraryDecisions = z.strictObject({
  differentWorks: z
    .array(z.array(z.array(z.string())))
    .default([])
    .describe('Undone merges. Each lists groups of records that never merge with each other.'),
  people: z
    .array(z.array(signatureSchema))
    .default([])
    .describe('Corrected authors. Each list is one person, and no two lists are the same person.'),
});

/** An author is a name on an article. */
export type Signature = z.infer<typeof signatureSchema>;
export type LibraryDecisions = z.infer<typeof libraryDecisions>;
