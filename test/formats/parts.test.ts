import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { account } from '../../src/formats/articles/accounting';
import { readerFor } from '../../src/formats/articles/detect';
import { readExport } from '../../src/formats/articles/read';
import { partsOf, piecesOf } from '../../src/formats/parts';
import { decoderFor } from '../../src/formats/source';
import { ris } from './articles/reading';
import { EXPORTS } from './samples';

function readInParts(text, partLength) {
  const reader = readerFor('export', text, undefined);
  const pieces = text.match(new RegExp(`[^]{1,${partLength}}`, 'g'));
  const parts = Array.from(partsOf(pieces, { ...reader, partLength }), (part) =>
    account(reader, reader.entriesIn(part)),
  );
  return {
    count: parts.length,
    records: parts.flatMap(({ records }) => records),
    problems: parts.flatMap(({ problems }) => problems),
  };
}

it.each(Object.entries(EXPORTS))('%s reads the same wherever it is divided', (_, text) => {
  const { count, ...whole } = readInParts(text, 1e6);
  expect([count, whole.records.length > 1]).toEqual([1, true]);
  const counts = [];
  // A part is always longer than a quoted cell.
  for (let length = 45; length < text.length; length += 1 + (length >> 3)) {
    const { count, ...divided } = readInParts(text, length);
    expect(divided, `in parts of ${length}`).toEqual(whole);
    counts.push(count);
  }
  expect(Math.max(...counts)).toBeGreaterThan(1);
});

it.each(['utf8', 'utf16le'])('decodes %s in chunks of any length', (encoding) => {
  const bytes = Buffer.from('\ufeffé\r\n\r\n𝛼\r星\n', encoding);
  const property = fc.property(fc.integer({ min: 1, max: 9 }), (length) => {
    const decode = decoderFor(bytes);
    let text = '';
    for (let at = 0; at < bytes.length; at += length)
      text += decode(bytes.subarray(at, at + length));
    expect(text + decode()).toBe('é\n\n𝛼\n星\n');
  });
  fc.assert(property, { seed: 1 });
});

it('cuts no character in two', () => {
  expect([...piecesOf(`a${'𝛼'.repeat(600_000)}`)].map((piece) => piece.isWellFormed())).toEqual([
    true,
    true,
  ]);
});

it('keeps the parts before the damage in a large file, and says where it stopped', async () => {
  const entry = gzipSync(ris('TI  - Moss', `N1  - ${'a'.repeat(1_000_000)}`));
  const bytes = Buffer.concat(Array(30).fill(entry)).subarray(0, -100);
  const { records, problems } = await readExport({ name: 'cut.gz', bytes });
  expect(records.length).toBeGreaterThan(15);
  expect(problems).toEqual([
    {
      line: 4 * records.length + 1,
      message: expect.stringMatching(/^Nothing from this line on.*cut.gz is a damaged/),
    },
  ]);
});
