import type { z } from 'zod';
import { UserError } from '../base/errors';
import { listOf } from '../base/wording';

/** Checks typed settings against a model's schema, whose descriptions say what each may be. */
export function parseSettings<Shape extends Record<string, z.ZodType>>(
  schema: z.ZodObject<Shape>,
  typed: Record<string, string>,
): z.infer<z.ZodObject<Shape>> {
  const known = Object.keys(schema.shape);
  const given = Object.fromEntries(
    Object.entries(typed).map(([key, value]) => [
      key.trim().toLowerCase(),
      // An empty value would count as the number 0.
      value.trim().toLowerCase() || NaN,
    ]),
  );
  const stranger = Object.keys(given).find((key) => !known.includes(key));
  if (stranger !== undefined) {
    const choice = known.length > 0 ? `Choose from ${listOf(known, 'or')}.` : 'It takes none.';
    throw new UserError(`This model has no setting "${stranger}". ${choice}`);
  }
  const { data, error } = schema.safeParse(given);
  if (!error) return data;
  const key = String(error.issues[0]!.path[0]);
  const allowed = schema.shape[key]!.description ?? 'another value';
  throw new UserError(`The setting ${key} cannot be "${given[key] || ''}". Give ${allowed}.`);
}
