/**
 * A file that holds one value of plain data under a key: a header, the value as V8 serialises it, and
 * then its large typed arrays. Those are written from where they lie and read to where they stay, so
 * a value of a gigabyte is never held twice.
 */
import { open, type FileHandle } from 'node:fs/promises';
import { DefaultDeserializer, DefaultSerializer, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import { digestOf } from '../base/digest';
import { ifPresent, replaceFile } from './disk';

declare module 'v8' {
  interface DefaultSerializer {
    _writeHostObject(view: ArrayBufferView): void;
  }
  interface DefaultDeserializer {
    _readHostObject(): ArrayBufferView;
  }
}

const KINDS = [Uint8Array, Uint8ClampedArray, Int32Array, Uint32Array, Float32Array, Float64Array];
const LARGE_BYTES = 1 << 16;

/** Where the header's fields start. The seal is at 0. */
const [OUTLINE_LENGTH, OUTLINE_SUM, ARRAYS_SUM, HEADER_BYTES] = [20, 24, 28, 32];

export function writeKeyed(path: string, key: string, value: unknown): Promise<void> {
  const writer = new Writer();
  writer.writeHeader();
  writer.writeValue(value);
  const outline = writer.releaseBuffer();
  const header = Buffer.alloc(HEADER_BYTES, sealOf(key));
  header.writeUInt32LE(outline.length, OUTLINE_LENGTH);
  header.writeUInt32LE(crc32(outline), OUTLINE_SUM);
  header.writeUInt32LE(checksumOf(writer.arrays), ARRAYS_SUM);
  return replaceFile(path, [header, outline, ...writer.arrays]);
}

/** What was written under this key, unless it has been replaced or damaged. */
export function readKeyed<T>(path: string, key: string): Promise<T | undefined> {
  return ifPresent(path, async () => {
    const file = await open(path);
    try {
      return (await valueIn(file, key)) as T | undefined;
    } finally {
      await file.close();
    }
  });
}

async function valueIn(file: FileHandle, key: string): Promise<unknown> {
  const header = await filled(file, Buffer.alloc(HEADER_BYTES));
  const length = header.readUInt32LE(OUTLINE_LENGTH);
  const isOurs = header.toString('latin1', 0, OUTLINE_LENGTH) === sealOf(key);
  if (!isOurs || length === 0 || length > (await file.stat()).size) return undefined;
  const outline = await filled(file, Buffer.alloc(length));
  if (crc32(outline) !== header.readUInt32LE(OUTLINE_SUM)) return undefined;

  const reader = new Reader(outline);
  reader.readHeader();
  const value: unknown = reader.readValue();
  for (const array of reader.arrays) await filled(file, array);
  return checksumOf(reader.arrays) === header.readUInt32LE(ARRAYS_SUM) ? value : undefined;
}

/** Past the end of a file that was cut, the bytes stay 0. */
async function filled<B extends Uint8Array>(file: FileHandle, bytes: B): Promise<B> {
  for (let at = 0, read = -1; at < bytes.length && read !== 0; at += read) {
    read = (await file.read(bytes, at, Math.min(bytes.length - at, 1 << 30))).bytesRead;
  }
  return bytes;
}

/** The editor and the command line may run on different V8s, and share what both can read. */
function sealOf(key: string): string {
  return digestOf([key, serialize(0).toString('hex')]);
}

function checksumOf(arrays: Uint8Array[]): number {
  return arrays.reduce((sum, bytes) => crc32(bytes, sum), 0);
}

class Writer extends DefaultSerializer {
  readonly arrays: Uint8Array[] = [];

  override _writeHostObject(view: ArrayBufferView): void {
    const kind = KINDS.findIndex((one) => one === view.constructor);
    const isApart = kind >= 0 && view.byteLength >= LARGE_BYTES;
    this.writeUint32(isApart ? view.byteLength : 0);
    if (!isApart) return super._writeHostObject(view);
    this.writeUint32(kind);
    this.arrays.push(new Uint8Array(view.buffer, view.byteOffset, view.byteLength));
  }
}

class Reader extends DefaultDeserializer {
  /** The bytes of the value's large arrays, still to be filled. */
  readonly arrays: Uint8Array[] = [];

  override _readHostObject(): ArrayBufferView {
    const length = this.readUint32();
    if (length === 0) return super._readHostObject();
    const buffer = new ArrayBuffer(length);
    this.arrays.push(new Uint8Array(buffer));
    return new KINDS[this.readUint32()]!(buffer);
  }
}
