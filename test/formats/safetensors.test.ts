import { expect, test } from 'vitest';
import { readSafetensors, writeSafetensors } from '../../src/formats/safetensors';

const file = {
  metadata: { note: 'β' },
  tensors: {
    a: { shape: [1, 2], data: Float32Array.of(9, 1, -2.5).subarray(1) },
    none: { shape: [3, 0], data: new Int32Array() },
    b: { shape: [1], data: Int32Array.of(-1) },
  },
};
const bytes = Buffer.from(writeSafetensors(file));

test('follows the published layout', () => {
  const end = 8 + Number(bytes.readBigUInt64LE());
  expect(end % 8).toBe(0);
  expect(JSON.parse(bytes.toString('utf8', 8, end)).b).toEqual({
    dtype: 'I32',
    shape: [1],
    data_offsets: [8, 12],
  });
  expect(bytes.toString('hex', end)).toBe('0000803f000020c0ffffffff');
});

test('reads what it wrote, from any offset in a buffer', () => {
  expect(readSafetensors(Buffer.concat([Buffer.of(0), bytes]).subarray(1))).toEqual(file);
});

test('refuses a file that is cut short anywhere', () => {
  for (let end = 0; end < bytes.length; end++) {
    expect(() => readSafetensors(bytes.subarray(0, end))).toThrow();
  }
});

test('refuses a file in which any byte of the data has changed', () => {
  for (let back = 1; back <= 12; back++) {
    const changed = Buffer.from(bytes);
    changed[bytes.length - back] ^= 1;
    expect(() => readSafetensors(changed)).toThrow('checksum');
  }
});

test('refuses tensors that share their data, and so could outgrow the file', () => {
  const entry = { dtype: 'I32', shape: [1], data_offsets: [0, 4] };
  const header = Buffer.from(JSON.stringify({ a: entry, b: entry }));
  const length = Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer);
  expect(() => readSafetensors(Buffer.concat([length, header, Buffer.alloc(4)]))).toThrow(
    'overlap',
  );
});
