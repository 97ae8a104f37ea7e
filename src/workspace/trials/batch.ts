/**
 * The files through which a run and one job array talk. The run writes `plan` and `N.in` for each
 * task; task N writes `KEY.out` for each of its trials, and Slurm writes `N.log`.
 */
import { basename, join } from 'node:path';
import { z } from 'zod';
import { keyOf } from '../cache';
import { namesIn, readIfPresent } from '../disk';
import { readKeyed, writeKeyed } from '../keyed-file';
import { verdictSchema, type Verdict } from './contract';

const keySchema = z.string().regex(/^[\da-f]+$/);
const planSchema = z.array(z.array(keySchema));
const assignmentSchema = z.array(z.object({ key: keySchema, input: z.unknown() }));

/** The trials of one task, in the order that it runs them. */
export type Assignment = z.infer<typeof assignmentSchema>;

export class Batch {
  readonly name: string;

  constructor(readonly path: string) {
    this.name = basename(path);
  }

  async assign(tasks: Assignment[]): Promise<void> {
    for (const [task, trials] of tasks.entries()) await this.write(`${task}.in`, trials);
    await this.write(
      'plan',
      tasks.map((trials) => trials.map(({ key }) => key)),
    );
  }

  /** The keys of each task's trials. */
  async plan(): Promise<string[][]> {
    return (await this.read('plan', planSchema)) ?? [];
  }

  assignment(task: number): Promise<Assignment | undefined> {
    return this.read(`${task}.in`, assignmentSchema);
  }

  deliver(key: string, verdict: Verdict): Promise<void> {
    return this.write(`${key}.out`, verdict);
  }

  /** From a listing: NFS remembers for a while that a file was missing when asked for by name. */
  async delivered(): Promise<string[]> {
    const names = (await namesIn(this.path)).filter((name) => name.endsWith('.out'));
    return names.map((name) => basename(name, '.out'));
  }

  verdict(key: string): Promise<Verdict | undefined> {
    return this.read(`${key}.out`, verdictSchema);
  }

  logOf(task: number): string {
    return join(this.path, `${task}.log`);
  }

  async hasLog(task: number): Promise<boolean> {
    return (await readIfPresent(this.logOf(task))) !== undefined;
  }

  private write(name: string, value: unknown): Promise<void> {
    return writeKeyed(join(this.path, name), keyOf(name), value);
  }

  private async read<T>(name: string, schema: z.ZodType<T>): Promise<T | undefined> {
    return schema.optional().parse(await readKeyed(join(this.path, name), keyOf(name)));
  }
}
