import type { Progress } from '../../base/task';
import type { Epoch } from '../../recommend/report';
import type { Operation } from '../operations';

export type Request =
  | { kind: 'perform'; id: number; operation: Operation; input: unknown }
  | { kind: 'cancel'; id: number };

export type Reply = { id: number } & (
  | { kind: 'progress'; progress: Progress }
  | { kind: 'epoch'; epoch: Epoch; index: number }
  | { kind: 'done'; output: unknown }
  /** `stack` is given for a fault in Sequitur, and not for one that the user can cure. */
  | { kind: 'failed'; message: string; stack?: string }
);
