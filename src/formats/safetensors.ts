import { crc32 } from 'node:zlib';
import { z } from 'zod';

export interface StoredTensor {
  shape: number[];
  data: Float32Array | Int32Array;
}

/** https://github.com/huggingface/safetensors: a length, a JSON header, then little-endian data. */
export interface Safetensors {
  metadata: Record<string, string>;
  tensors: Record<string, StoredTensor>;
}

/** As the format's own library has it. */
const MAX_HEADER_BYTES = 100_000_000;

const size = z.int().min(0);
const headerSchema = z.looseObject({ __metadata__: z.record(z.string(), z.string()).default({}) });
const entrySchema = z.object({
  dtype: z.enum(['F32', 'I32']),
  shape: z.array(size),
  data_offsets: z.tuple([size, size]),
});

/** The metadata gains `crc32`, of the data, since any bytes would pass for weights. */
export function writeSafetensors({ metadata, tensors }: Safetensors): Uint8Array {
  const entries: Record<string, unknown> = {};
  let offset = 0;
  const blocks = Object.entries(tensors).map(([name, { shape, data }]) => {
    const dtype = data instanceof Float32Array ? 'F32' : 'I32';
    entries[name] = { dtype, shape, data_offsets: [offset, (offset += data.byteLength)] };
    return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  });
  const sum = blocks.reduce((before, block) => (block.length ? crc32(block, before) : before), 0);
  const header = { __metadata__: { ...metadata, crc32: String(sum) }, ...entries };
  const json = Buffer.from(JSON.stringify(header));
  const head = Buffer.alloc(8 + Math.ceil(json.length / 8) * 8, ' ');
  head.writeBigUInt64LE(BigInt(head.length - 8));
  json.copy(head, 8);
  return Buffer.concat([head, ...blocks]);
}

/** Reads 32-bit floats and integers. Throws if the bytes are anything else, or are damaged. */
export function readSafetensors(bytes: Uint8Array): Safetensors {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const start = 8 + Number(buffer.readBigUInt64LE());
  if (start > Math.min(buffer.length, MAX_HEADER_BYTES)) throw new Error('The header is too long.');
  const header: unknown = JSON.parse(buffer.toString('utf8', 8, start));
  const { __metadata__: stated, ...entries } = headerSchema.parse(header);
  const { crc32: sum, ...metadata } = stated;
  if (sum !== undefined && sum !== String(crc32(buffer.subarray(start)))) {
    throw new Error('The data does not match its checksum.');
  }
  let unclaimed = buffer.length - start;
  const tensors = Object.entries(entries).map(([name, entry]): [string, StoredTensor] => {
    const { dtype, shape, data_offsets: offsets } = entrySchema.parse(entry);
    // A copy, because a typed array must start at a multiple of its element's size.
    const copy = new Uint8Array(buffer.subarray(start + offsets[0], start + offsets[1])).buffer;
    if ((unclaimed -= copy.byteLength) < 0) throw new Error('Tensors overlap.');
    if (copy.byteLength !== shape.reduce((product, n) => product * n, 4)) {
      throw new Error(`The tensor ${name} does not match its shape.`);
    }
    return [name, { shape, data: dtype === 'F32' ? new Float32Array(copy) : new Int32Array(copy) }];
  });
  return { metadata, tensors: Object.fromEntries(tensors) };
}
