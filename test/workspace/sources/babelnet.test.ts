import { expect, onTestFinished, test, vi } from 'vitest';
import { readSettings } from '../../../src/workspace/settings';
import { babelNetLexicon } from '../../../src/workspace/sources/babelnet-store';
import { ris } from '../../cli/scratch';
import { dropAfter, json, KEY, serve } from '../../sources/servers/loopback';
import { asking } from './asking';

const REFUSAL = { message: 'Your key is not valid or the daily requests limit has been reached.' };
const LEMMAS = { 'bn:1n': 'otter_(animal)', 'bn:2n': 'Otter', 'bn:3n': 'river_mammal' };

async function library() {
  const babelnet = await serve(({ path, fields: { key, lemma, id } }) => {
    if (key !== KEY) return json(REFUSAL, 403);
    if (path === '/getSynsetIds')
      return json(lemma === 'otter' ? [{ id: 'bn:2n' }, { id: 'bn:1n' }] : []);
    if (path === '/getOutgoingEdges') {
      const edge = (target, relationGroup) => ({ target, pointer: { relationGroup } });
      return json([edge('bn:9n', 'OTHER'), edge('bn:3n', 'HYPERNYM')]);
    }
    const senses = [{ properties: { fullLemma: LEMMAS[id] } }];
    return json({ senses, glosses: [{ gloss: 'It swims.' }], domains: { ANIMAL_LIFE: 1 } });
  });
  const user = asking({ babelnet });
  user.write(
    'a.ris',
    ris({ TI: 'Dams', KW: ['Weir-gate', 'Otter'] }) + ris({ TI: 'Fur', KW: 'otter' }),
  );
  await user.ask('import', { paths: [user.path('a.ris')] });
  return { ...user, babelnet, lexicon: () => babelNetLexicon(user.folder) };
}

test('keywords are looked up once, the commonest first, within each day’s limit', async () => {
  const { fetch, plan, babelnet, lexicon, filesWithKey } = await library();
  const request = { kind: 'babelnet', dailyLimit: 5 };
  expect((await plan(request)).sends[0].texts).toEqual(['otter', 'weir gate']);
  babelnet.faults.push(dropAfter(2), { status: 429 });
  expect((await fetch(request)).lines.join(' ')).toMatch(
    /1 of 2 phrases, after 5 calls. Today's calls/,
  );
  expect((await fetch(request)).babelNet.calls).toBe(0);
  const [otter, unasked] = await (await lexicon()).sensesOf(['otter', 'weir gate']);
  const animal = { id: 'bn:1n', name: 'otter', categories: ['animal life'], gloss: 'It swims.' };
  expect([otter.length, otter[0], unasked]).toEqual([2, animal, undefined]);

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 86_400_000, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  expect((await fetch(request)).babelNet).toEqual({ calls: 4, known: 2, phrases: 4 });
  expect((await plan({ kind: 'babelnet' })).sends[0].texts).toEqual(['gate', 'weir']);
  expect(await (await lexicon()).sensesOf(['weir gate'])).toEqual([[]]);
  expect(await (await lexicon()).neighboursOf([animal, { id: 'wn:1' }])).toEqual([
    [{ ...animal, id: 'bn:3n', name: 'river mammal' }],
    undefined,
  ]);
  expect([babelnet.calls.length, filesWithKey()]).toEqual([9, []]);
});

test('a refusal with status 200 keeps what came before it, and is not cached', async () => {
  const { fetch, babelnet, lexicon, access } = await library();
  babelnet.faults.push(undefined, undefined, json(REFUSAL));
  expect((await fetch({ kind: 'babelnet' })).warnings[0]).toMatch(/calls for today are spent/);
  expect(await (await lexicon()).sensesOf(['otter'])).toEqual([undefined]);
  expect((await fetch({ kind: 'babelnet' })).babelNet).toEqual({ calls: 5, known: 2, phrases: 4 });
  access.keys.babelnet = undefined;
  await expect(fetch({ kind: 'babelnet' })).rejects.toThrow(/needs a key.*BABELNET_API_KEY/);
});

test('a wrong key is an error, and a right one puts the answers to use', async () => {
  const { fetch, access, folder } = await library();
  const chosen = async () => (await readSettings(folder)).similar.lexicon;
  access.keys.babelnet = 'stale';
  await expect(fetch({ kind: 'babelnet' })).rejects.toThrow(/^BabelNet refused your key/);
  expect(await chosen()).toBe('bundled');
  access.keys.babelnet = KEY;
  await fetch({ kind: 'babelnet' });
  expect(await chosen()).toBe('babelnet');
});
