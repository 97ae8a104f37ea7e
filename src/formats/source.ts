import { gunzipSync } from 'node:zlib';
import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { codeOf, UserError } from '../base/errors';
import { MAX_TEXT_BYTES, tooLarge } from './limits';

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

export const CHUNK_BYTES = 2 ** 20;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export function damagedGzip(name: string): UserError {
  return new UserError(`${name} is a damaged or incomplete gzip file. Download it again.`);
}

/** The source's bytes, or its content if it is gzipped. */
export function unpack({ name, bytes }: Source, limit: number): Uint8Array {
  if (bytes.length > limit) throw tooLarge(name, limit);
  if (!isGzip(bytes)) return bytes;
  // Text shrinks about four times, and output that fits one chunk is never copied.
  const chunkSize = Math.min(bytes.length * 5 + 1024, 2 ** 26);
  try {
    return gunzipSync(bytes, { maxOutputLength: limit, chunkSize });
  } catch (error) {
    throw codeOf(error) === 'ERR_BUFFER_TOO_LARGE' ? tooLarge(name, limit) : damagedGzip(name);
  }
}

export function* chunksOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
}

/** UTF-8, or UTF-16 with its byte-order mark. Every line ends in `\n`. */
export function textOf(source: Source): string {
  return withNewlines(legacyHookDecode(unpack(source, MAX_TEXT_BYTES)));
}

/** Like `textOf`, for a file that starts with `first` and comes in chunks. No chunk marks its end. */
export function decoderFor(first: Uint8Array): (chunk?: Uint8Array) => string {
  const decoder = new TextDecoder(getBOMEncoding(first) ?? 'utf-8');
  let afterReturn = false;
  return (chunk) => {
    const text = decoder.decode(chunk, { stream: chunk !== undefined });
    const start = afterReturn && text.startsWith('\n') ? 1 : 0;
    if (text) afterReturn = text.endsWith('\r');
    return withNewlines(text.slice(start));
  };
}

function withNewlines(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}
