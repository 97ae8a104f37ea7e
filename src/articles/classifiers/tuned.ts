import { z } from 'zod';
import { digestOf } from '../../base/digest';
import { UserError } from '../../base/errors';
import { readSafetensors, writeSafetensors } from '../../formats/safetensors';
import { countOf, type Rows, type Tensors } from './contract';
import { CLASSIFIERS, predict, type Pipeline } from './pipeline';

const FORMAT = 'sequitur-classifier';
const VERSION = '1';

/** The winner of a search: the weighted mean of one or more pipelines. */
export interface Tuned {
  /** The names of its features, and what they were computed from. */
  columns: string[];
  stamp: string;
  members: (Pipeline & { weight: number })[];
}

const outlineSchema = z.object({
  columns: z.array(z.string()).min(1),
  stamp: z.string(),
  members: z
    .array(
      z.object({
        weight: z.number().min(0).max(1),
        settings: z
          .object({ classifier: z.enum(Object.keys(CLASSIFIERS)) })
          .catchall(z.union([z.number(), z.string(), z.boolean()])),
      }),
    )
    .min(1),
});

export function weightedMean(members: { chances: Float32Array; weight: number }[]): Float32Array {
  return members[0]!.chances.map((_, row) =>
    members.reduce((sum, { chances, weight }) => sum + weight * chances[row]!, 0),
  );
}

/** For each row of features, the probability that the two articles are similar. */
export async function predictTuned({ members, columns }: Tuned, values: Float32Array) {
  const rows: Rows = { values, width: columns.length };
  if (!Number.isInteger(countOf(rows))) throw new Error('The features do not make whole rows.');
  const votes = [];
  for (const member of members) {
    votes.push({ chances: await predict(member, rows), weight: member.weight });
  }
  return weightedMean(votes);
}

/** One safetensors file. A tensor is named `member/stage/name`, and the rest is in the metadata. */
export function saveTuned({ members, ...rest }: Tuned): Uint8Array {
  const tensors: Tensors = {};
  for (const [n, { learned }] of members.entries()) {
    for (const [stage, own] of Object.entries(learned)) {
      for (const [name, tensor] of Object.entries(own)) tensors[`${n}/${stage}/${name}`] = tensor;
    }
  }
  const outline = JSON.stringify({
    ...rest,
    members: members.map(({ weight, settings }) => ({ weight, settings })),
  });
  const digest = checksum(outline, tensors);
  return writeSafetensors({
    metadata: { format: FORMAT, version: VERSION, outline, digest },
    tensors,
  });
}

export function loadTuned(bytes: Uint8Array): Tuned {
  try {
    const { metadata, tensors } = readSafetensors(bytes);
    const { format, version, outline = '', digest } = metadata;
    if (format !== FORMAT) throw new Error('It is not a Sequitur classifier.');
    if (version !== VERSION) {
      throw new UserError('Another version of Sequitur saved the tuned classifier. Tune it again.');
    }
    if (digest !== checksum(outline, tensors)) throw new Error('Its digest does not match.');
    const { members, ...rest } = outlineSchema.parse(JSON.parse(outline));
    const filled: Tuned['members'] = members.map((member) => ({ ...member, learned: {} }));
    for (const [path, tensor] of Object.entries(tensors)) {
      const [, n, stage, name] = /^(\d+)\/(classifier|scaling|reduction)\/(\w+)$/.exec(path)!;
      (filled[Number(n)]!.learned[stage!] ??= {})[name!] = tensor;
    }
    if (filled.some(({ learned }) => !learned.classifier)) throw new Error('A member is empty.');
    return { ...rest, members: filled };
  } catch (cause) {
    if (cause instanceof UserError) throw cause;
    throw new UserError("The tuned classifier's file is damaged. Tune it again, or forget it.", {
      cause,
    });
  }
}

function checksum(outline: string, tensors: Tensors): string {
  const parts = Object.entries(tensors).map(([name, { shape, data }]) => [
    name,
    shape,
    digestOf(new Uint8Array(data.buffer, data.byteOffset, data.byteLength)),
  ]);
  return digestOf([outline, parts]);
}
