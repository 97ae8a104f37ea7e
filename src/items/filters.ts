import { z } from 'zod';
import { append, memoize, memoizeWeakly } from '../base/collections';
import { UserError } from '../base/errors';
import { listAt } from '../base/packed';
import { listOf } from '../base/wording';
import { ancestorLister } from './hierarchy';
import type { Lookup } from './lookup';
import type { Vocabulary } from './vocabulary';

const range = z
  .strictObject({ least: z.number().optional(), most: z.number().optional() })
  .refine(({ least = -Infinity, most = Infinity }) => least <= most, 'Give the lower end first')
  .optional();

export const filtersSchema = z.strictObject({
  /** Names or ids of roles and classes, of which an item needs one. */
  within: z.array(z.string()).optional(),
  /** In degrees, parsecs and millions of years. */
  declination: range,
  distance: range,
  age: range,
});
export type Filters = z.infer<typeof filtersSchema>;

/** Each quantity, from the catalogue's columns that can give it. */
const QUANTITIES = {
  declination: { dec: (degrees: number) => degrees },
  distance: {
    distance: (parsecs: number) => parsecs,
    parallax: (milliarcseconds: number) => (milliarcseconds > 0 ? 1000 / milliarcseconds : NaN),
  },
  age: { logAge: (log: number) => 10 ** (log - 6) },
};

/** Which items pass all filters, if any is set. One that lacks a value that is asked for does not. */
export function filterOf(
  vocabulary: Vocabulary,
  lookup: Lookup,
  { within = [], ...ranges }: Filters,
) {
  const tests: ((item: number) => boolean)[] = [];
  if (within.length > 0) {
    const wanted = within.flatMap((name) => termsNamed(lookup, name));
    tests.push((item) => wanted.some((term) => kindsIn(vocabulary)(item).has(term)));
  }
  for (const quantity of Object.keys(QUANTITIES) as (keyof typeof QUANTITIES)[]) {
    const { least = -Infinity, most = Infinity } = ranges[quantity] ?? {};
    if (least === -Infinity && most === Infinity) continue;
    const valueOf = quantityIn(vocabulary, quantity);
    tests.push((item) => valueOf(item) >= least && valueOf(item) <= most);
  }
  return tests.length > 0 ? (item: number) => tests.every((test) => test(item)) : undefined;
}

/** An item's classes and roles, with those of its salts and other forms. */
export const kindsIn = memoizeWeakly(({ parents, roles, folded }: Vocabulary) => {
  const ancestorsOf = ancestorLister(parents);
  const forms = new Map<number, number[]>();
  folded.forEach((parent, form) => parent !== form && append(forms, parent, form));
  return memoize((item: number) => {
    const parent = folded[item]!;
    const classes = [...new Set([item, parent])].flatMap(ancestorsOf);
    // A salt lends its uses to the drug, but not its being a salt.
    const played = [...classes, ...(forms.get(parent) ?? [])].flatMap((term) => [
      ...listAt(roles, term),
    ]);
    return new Set([...classes, ...played.flatMap(ancestorsOf)]);
  });
});

function termsNamed(lookup: Lookup, name: string): number[] {
  const terms = [name, name.replace(/s$/, '')]
    .map((spelling) => lookup.resolve(spelling).matches.flatMap(({ exact }) => exact.index ?? []))
    .find((found) => found.length > 0);
  if (terms) return terms;
  const near = lookup.suggest(name, 4).map((term) => term.name);
  const advice = near.length > 0 ? `Did you mean ${listOf(near, 'or')}?` : 'Check the spelling.';
  throw new UserError(`No role or class is called "${name}". ${advice}`);
}

function quantityIn({ features }: Vocabulary, quantity: keyof typeof QUANTITIES) {
  const sources = Object.entries(QUANTITIES[quantity]).filter(([column]) => features.has(column));
  if (sources.length === 0) {
    throw new UserError(
      `This vocabulary gives no ${quantity}. Add a catalogue that does, or drop the filter.`,
    );
  }
  return (item: number) =>
    sources
      .map(([column, convert]) => convert(features.get(column)![item]!))
      .find((value) => !Number.isNaN(value)) ?? NaN;
}
