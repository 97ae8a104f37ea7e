import { z } from 'zod';
import { readSafetensors, writeSafetensors, type StoredTensor } from '../../formats/safetensors';
import { epochSchema } from '../report';

const courseSchema = z.object({
  epochs: z.array(epochSchema),
  /** The validated epoch that scored best so far, counted from 1. */
  best: z.object({ epoch: z.int(), score: z.number() }),
});

/** All that a run needs to go on from the end of an epoch, with the same result. */
export interface Course extends z.infer<typeof courseSchema> {
  /** The engine's state, and the best epoch's weights as `best`. Empty before the first epoch. */
  tensors: Record<string, Float32Array>;
}

export function saveCourse({ tensors, ...course }: Course): Uint8Array {
  const stored = Object.entries(tensors).map(([name, data]): [string, StoredTensor] => [
    name,
    { shape: [data.length], data },
  ]);
  return writeSafetensors({
    metadata: { course: JSON.stringify(course) },
    tensors: Object.fromEntries(stored),
  });
}

/** A checkpoint that is missing or damaged means starting again, which gives the same result. */
export function loadCourse(bytes: Uint8Array | undefined): Course {
  try {
    const { metadata, tensors } = readSafetensors(bytes ?? new Uint8Array());
    const data = Object.entries(tensors).map(
      ([name, one]) => [name, one.data as Float32Array] as const,
    );
    return {
      ...courseSchema.parse(JSON.parse(metadata.course ?? '')),
      tensors: Object.fromEntries(data),
    };
  } catch {
    return { epochs: [], best: { epoch: 0, score: -1 }, tensors: {} };
  }
}
