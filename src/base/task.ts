import { setImmediate } from 'node:timers/promises';

export interface Progress {
  message: string;
  /** From 0 to 1, where the amount of work is known. */
  fraction?: number;
}

/** What every long operation takes: a way to be stopped and a way to say how far it is. */
export interface Task {
  signal: AbortSignal;
  report: (progress: Progress) => void;
}

/** For callers that neither watch nor cancel. */
export const unattended: Task = { signal: new AbortController().signal, report: () => undefined };

/** Reports progress, lets a pending cancellation arrive, and throws its `AbortError` if one has. */
export async function checkpoint(task: Task, message: string, fraction?: number): Promise<void> {
  task.report({ message, fraction });
  await setImmediate();
  task.signal.throwIfAborted();
}

export function isCancellation(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}
