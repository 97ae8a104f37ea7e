import { gunzipSync } from 'node:zlib';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { codeOf, UserError } from '../base/errors';

/** A file's content, with the name that messages call it by. */
export interface Source {
  name: string;
  bytes: Uint8Array;
}

/** Something in a file that could not be read, or was read in doubt. Lines count from 1. */
export interface Problem {
  line: number;
  message: string;
}

/** After decompression. A JavaScript string cannot be much longer. */
export const MAX_SOURCE_BYTES = 500 * 2 ** 20;

export function tooLarge(name: string): UserError {
  return new UserError(
    `${name} holds more than ${MAX_SOURCE_BYTES / 2 ** 20} MB, the limit for one file. Split it into parts.`,
  );
}

/** The source itself, or its content if it is gzipped. */
export function unpack(source: Source): Source {
  const { name, bytes } = source;
  if (bytes.length > MAX_SOURCE_BYTES) throw tooLarge(name);
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return source;
  // Text shrinks about four times, and output that fits one chunk is never copied.
  const chunkSize = Math.min(bytes.length * 5 + 1024, 2 ** 26);
  try {
    return { name, bytes: gunzipSync(bytes, { maxOutputLength: MAX_SOURCE_BYTES, chunkSize }) };
  } catch (error) {
    if (codeOf(error) === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(name);
    throw new UserError(`${name} is a damaged or incomplete gzip file. Download it again.`);
  }
}

/** UTF-8, or UTF-16 with its byte-order mark. Every line ends in `\n`. */
export function textOf(source: Source): string {
  const text = legacyHookDecode(unpack(source).bytes);
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}
