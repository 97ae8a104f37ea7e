import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { MAX_TEXT_BYTES } from '../../src/formats/limits';
import { textOf } from '../../src/formats/source';

const text = (bytes) => textOf({ name: 'a.txt', bytes });

it.each([
  ['UTF-8 with a byte-order mark', Buffer.from('\ufeffé\nb')],
  ['UTF-16', Buffer.from('\ufeffé\nb', 'utf16le')],
  ['big-endian UTF-16', Buffer.from('\ufeffé\nb', 'utf16le').swap16()],
  ['CRLF', Buffer.from('é\r\nb')],
  ['CR', Buffer.from('é\rb')],
  ['joined gzip files', Buffer.concat([gzipSync('é\n'), gzipSync('b')])],
])('reads %s', (_, bytes) => {
  expect(text(bytes)).toBe('é\nb');
});

it('refuses an incomplete gzip file', () => {
  expect(() => text(gzipSync('moss').subarray(0, 12))).toThrow('a.txt is a damaged or incomplete');
});

it('refuses a file past the limit', () => {
  expect(() => text(new Uint8Array(MAX_TEXT_BYTES + 1))).toThrow('more than 500 MB');
});
