import { z } from 'zod';

const names = z.string().regex(/^\w[\w.,-]{0,200}$/, 'Give a name of letters, digits, "." and "-"');
/** A number, or the digits that a command line gives for one. */
const amount = (least: number, most: number) =>
  z.preprocess(
    (value) => (typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value),
    z.int().min(least).max(most),
  );

/** What each Slurm task asks for. A folder may come from anyone, so nothing here names a program. */
export const slurmSchema = z.strictObject({
  partition: names.optional().describe("By default, the cluster's own choice."),
  account: names.optional(),
  qos: names.optional(),
  time: z
    .preprocess(
      (value) => (typeof value === 'number' ? String(value) : value),
      z.string().regex(/^(\d+-)?\d+(:\d\d){0,2}$/, 'Give minutes, or a time such as 2:00:00'),
    )
    .optional()
    .describe('The limit for one task, as sbatch reads it: minutes, or such as 2:00:00.'),
  gpus: amount(0, 64).optional().describe('GPUs for each task.'),
  gpuType: names.optional().describe('Such as a100.'),
  cpus: amount(1, 1024).optional().describe('Cores for each task.'),
  memory: z
    .string()
    .regex(/^\d+[KMGT]?$/i, 'Give an amount such as 8G')
    .optional()
    .describe('Memory for each task, such as 8G.'),
});

export type SlurmSettings = z.infer<typeof slurmSchema>;

/** This feature's part of `sequitur.json`. */
export const trialSettings = {
  slurm: slurmSchema.optional().describe('What trials ask for when they run on Slurm.'),
};
