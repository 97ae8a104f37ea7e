import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { codeOf } from '../base/errors';
import { tooLarge } from './limits';
import { CHUNK_BYTES, damagedGzip, isGzip } from './source';

/** A file that may be too large to hold, with the name that messages call it by. */
export interface Stream {
  name: string;
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** The file's content, unpacked if it is gzipped, and its first bytes, which tell what it is. */
export async function unpackStream(file: Stream, limit: number) {
  const raw = await peek(within(file, limit));
  const { first, chunks } = isGzip(raw.first)
    ? await peek(within({ name: file.name, chunks: gunzip(file.name, raw.chunks) }, limit))
    : raw;
  return { name: file.name, first, chunks };
}

async function* within({ name, chunks }: Stream, limit: number): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of chunks) {
    if ((size += chunk.length) > limit) throw tooLarge(name, limit);
    yield chunk;
  }
}

async function* gunzip(name: string, chunks: AsyncIterable<Uint8Array>) {
  const packed = Readable.from(chunks, { highWaterMark: 1 });
  try {
    // A failure reaches us through the last stream, so the callback has nothing to do.
    const content = pipeline(packed, createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined);
    yield* content as AsyncIterable<Uint8Array>;
  } catch (error) {
    throw codeOf(error)?.startsWith('Z_') ? damagedGzip(name) : error;
  }
}

/** The first chunk, and all of them. Whoever reads no further must call `chunks.return()`. */
async function peek(source: AsyncGenerator<Uint8Array>) {
  const next = await source.next();
  const first = next.done ? new Uint8Array() : next.value;
  let isFresh = true;
  const chunks: AsyncIterableIterator<Uint8Array> = {
    [Symbol.asyncIterator]: () => chunks,
    next: () => (isFresh ? ((isFresh = false), Promise.resolve(next)) : source.next()),
    return: () => source.return(undefined),
  };
  return { first, chunks };
}
