import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { UserError } from '../../../src/base/errors';
import { MAX_ENTRY_LENGTH } from '../../../src/formats/limits';
import { first, read, ris, workbook } from './reading';

const TEXT = ris('TI  - Émbar');

it.each([
  ['gzip', gzipSync(TEXT)],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['Windows line ends', TEXT.replaceAll('\n', '\r\n')],
])('takes %s', async (_, content) => {
  expect((await first(content)).title).toBe('Émbar');
});

it('names the cause and the cure of letters that did not decode', async () => {
  const { records, problems } = await read(Buffer.from(ris('TI  - Moss') + TEXT, 'latin1'));
  expect(records).toHaveLength(2);
  expect(problems).toEqual([{ line: 4, message: expect.stringContaining('save it as UTF-8') }]);
});

it.each([
  [' \n', 'is empty'],
  ['%PDF-1.7', 'is a PDF'],
  ['<!DOCTYPE html><html><body>Sign in</body></html>', 'is a web page'],
  ['\0\x01\0\x02\0\x03', 'is not text'],
  ['Dear Bo,\nthe moss, the dust and the frost are well.', 'no format'],
  ['{"name": "moss", "version": "1"}', 'no format'],
  ['<PubmedArticleSet></PubmedArticleSet>', 'holds no entries'],
  [workbook([['Title', 'Year']]), 'no rows of articles'],
])('says what is accepted instead of file %#', async (content, cause) => {
  const error = await read(content).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toMatch(new RegExp(`^export.txt .*${cause}.*RIS, BibTeX`));
});

it('skips an entry past the limit, and reads the next', async () => {
  const result = await read(ris(`AB  - ${'a'.repeat(MAX_ENTRY_LENGTH)}`) + TEXT);
  expect(result.records).toHaveLength(1);
  expect(result.problems).toEqual([{ line: 1, message: expect.stringContaining('the limit') }]);
});

it('refuses a workbook that would not fit in memory', async () => {
  const far = '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>';
  await expect(read(workbook(far))).rejects.toThrow('million cells');

  // The archive's directory gives each part's unpacked size, 24 bytes into its entry.
  const huge = Buffer.from(zipSync({ 'xl/workbook.xml': [new Uint8Array(1), { level: 0 }] }));
  huge.writeUInt32LE(2 ** 30, huge.indexOf('PK\x01\x02') + 24);
  await expect(read(huge)).rejects.toThrow('MB unpacked');
});

it('refuses a damaged workbook', async () => {
  await expect(read(workbook([['Title']]).subarray(0, 200))).rejects.toThrow('damaged workbook');
});
