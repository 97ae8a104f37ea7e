import { z } from 'zod';

const amount = (meaning: string) => z.int().min(1).optional().describe(meaning);

/** How a dataset is made from a library. `{}` is a recipe that suits a library of any size. */
export const recipeSchema = z.strictObject({
  preset: z
    .enum(['paper'])
    .optional()
    .describe("The SeEn paper's filters: authors with 20 to 800 rows, and no other limit."),
  form: z
    .enum(['sequential', 'rating'])
    .optional()
    .describe('A row for each author, article and item, or one for each author and item.'),
  leastRowsPerAuthor: amount('Leave out authors with fewer rows.'),
  mostRowsPerAuthor: amount('Leave out authors with more rows.'),
  leastArticlesPerAuthor: amount(
    'Leave out authors with fewer articles. By default 1, or up to 3 in a large library.',
  ),
  leastAuthorsPerItem: amount('Leave out items that fewer authors have studied.'),
  mostAuthorsPerArticle: amount('Leave out articles with more authors. By default 50.'),
  mostItemsPerArticle: amount('Leave out articles that name more items. By default 50.'),
  fromYear: z.int().optional().describe('Leave out earlier and undated articles.'),
  toYear: z.int().optional().describe('Leave out later and undated articles.'),
});

export type Recipe = z.infer<typeof recipeSchema>;

const DEFAULTS: Recipe = { mostAuthorsPerArticle: 50, mostItemsPerArticle: 50 };
const PAPER: Recipe = { leastRowsPerAuthor: 20, mostRowsPerAuthor: 800 };

/** The recipe with its preset, or the defaults, written out. A limit that is absent is none. */
export function withDefaults(recipe: Recipe): Recipe {
  const given = Object.entries<unknown>(recipe).filter(([, value]) => value !== undefined);
  return { ...(recipe.preset === 'paper' ? PAPER : DEFAULTS), ...Object.fromEntries(given) };
}
