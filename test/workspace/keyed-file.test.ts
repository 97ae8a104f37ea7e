import { readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readKeyed, writeKeyed } from '../../src/workspace/keyed-file';
import { scratch } from '../cli/scratch';

const large = Uint32Array.from({ length: 20_000 }, (_, n) => n + 1);
const value = {
  names: new Map([['é', [1, undefined]]]),
  small: Float32Array.of(0.5),
  large,
  again: large,
  part: new Float64Array(large).subarray(3),
};

it('gives a value back under its own key only, with its arrays large and small', async () => {
  const path = scratch().path('value');
  expect(await readKeyed(path, 'a')).toBeUndefined();
  await writeKeyed(path, 'a', value);
  const read = await readKeyed(path, 'a');
  expect(read).toEqual(value);
  expect(read.again).toBe(read.large);
  expect(await readKeyed(path, 'b')).toBeUndefined();
});

it('takes a file that is cut or changed anywhere for none', async () => {
  const path = scratch().path('value');
  await writeKeyed(path, 'a', value);
  const whole = readFileSync(path);
  const place = fc.oneof(fc.nat(150), fc.nat(whole.length - 1));
  await fc.assert(
    fc.asyncProperty(place, fc.boolean(), async (at, cut) => {
      writeFileSync(path, cut ? whole.subarray(0, at) : whole.with(at, whole[at] ^ 1));
      expect(await readKeyed(path, 'a')).toBeUndefined();
    }),
    { seed: 1 },
  );
});
