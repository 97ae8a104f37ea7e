import type { NextItems } from '../src/extension/panel/protocol';

type Description = NonNullable<NextItems['items'][number]['about']>;

const rounded = (value: number) => value.toLocaleString('en-US', { maximumSignificantDigits: 2 });

/** One line on what an item is: a cluster's place and age, or else its definition. */
export function factsOf({ definition, features }: Description): string | undefined {
  const { ra, dec, distance, logAge } = features;
  const facts = [
    ra !== undefined &&
      dec !== undefined &&
      `RA ${ra.toFixed(2)}°, Dec ${dec.toFixed(2).replace('-', '−')}°`,
    distance && `${rounded(distance)} pc`,
    logAge &&
      (logAge < 9 ? `${rounded(10 ** (logAge - 6))} Myr` : `${rounded(10 ** (logAge - 9))} Gyr`),
  ];
  return facts.filter(Boolean).join(' · ') || definition;
}
