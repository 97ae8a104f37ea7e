/** These only ask where a call would go. None is made. */
import { expect, test } from 'vitest';
import { endpointOf } from '../../src/sources/endpoint';
import { KEY } from './servers/loopback';

const ads = (address, env = {}) =>
  endpointOf('ads', {}, { ADS_API_TOKEN: KEY, SEQUITUR_ADS_URL: address, ...env });

test.each(['', 'https://api.scixplorer.org/v1', 'http://127.0.0.1:1234'])(
  'a key may go to "%s"',
  (address) => expect(ads(address).key).toBe(KEY),
);

test.each([
  'https://mirror.example/v1',
  'https://api.adsabs.harvard.edu.example/v1',
  'https://notscixplorer.org/v1',
  'https://127.0.0.1.example/v1',
  'http://api.adsabs.harvard.edu/v1',
])('a key may not go to %s', (address) => {
  expect(() => ads(address)).toThrow(/key is sent only to ADS itself/);
});

test.each(['ftp://a.example', 'no address', 'https://user:secret@api.scixplorer.org'])(
  '%s is no address',
  (address) => expect(() => ads(address)).toThrow(/^The address set for ADS is not of the form/),
);

test('a mirror needs no key, and the editor overrides the environment', () => {
  const access = { addresses: { simbad: 'https://mirror.example/tap' } };
  const { address } = endpointOf('simbad', access, { SEQUITUR_SIMBAD_URL: 'https://b.example' });
  expect(address.href).toBe('https://mirror.example/tap/');
});

test('a pasted key is trimmed, and a broken one is refused without being shown', () => {
  expect(ads('', { ADS_API_TOKEN: ` ${KEY}\n` }).key).toBe(KEY);
  expect(() => ads('', { ADS_API_TOKEN: `${KEY}\nmore` })).toThrow(
    /^Your ADS key holds a space or an odd character. Enter it again.$/,
  );
});

test('PubMed is called at most 3 times a second, or 10 with a key', () => {
  const rate = (env) => 1000 / endpointOf('pubmed', {}, env).gapMs;
  expect([rate({}), rate({ NCBI_API_KEY: KEY })].map(Math.ceil)).toEqual([3, 10]);
});

test('the route follows the proxy variables, but no proxy sees a key in the clear', () => {
  const proxyOf = (address, env) => {
    const endpoint = ads(address, env);
    return endpoint.route(endpoint.address)?.host;
  };
  const proxies = { HTTPS_PROXY: 'proxy.example:3128', http_proxy: 'http://proxy.example:80' };
  expect(proxyOf('', proxies)).toBe('proxy.example:3128');
  expect(proxyOf('', { ...proxies, NO_PROXY: 'localhost, .harvard.edu' })).toBeUndefined();
  expect(proxyOf('', { ...proxies, no_proxy: 'vard.edu' })).toBe('proxy.example:3128');
  expect(proxyOf('http://127.0.0.1:1234', proxies)).toBeUndefined();
});

test('tests have a route to nothing but this machine', () => {
  const { route, address } = endpointOf('simbad');
  expect(() => route(address)).toThrow(/SEQUITUR_OFFLINE is set/);
});

test('offline, no call to this machine goes by way of another', () => {
  const env = { SEQUITUR_OFFLINE: '1', SEQUITUR_SIMBAD_URL: 'http://127.0.0.1:1234' };
  const { route, address } = endpointOf('simbad', {}, { ...env, HTTP_PROXY: 'proxy.example' });
  expect(() => route(address)).toThrow(/proxy.example was not called/);
});
