import { InvalidArgumentError, type Command } from '@commander-js/extra-typings';
import type { Page } from '../workspace/articles';
import type { Input, Operation, Output } from '../workspace/operations';

/** What every group of commands is given. */
export interface Context {
  program: Command<[], { folder: string; json?: true }>;
  perform: <O extends Operation>(operation: O, input: Input<O>) => Promise<Output<O>>;
  /** In a process of its own, which may crash. */
  train: (request: Input<'train'>) => Promise<Output<'train'>>;
  /** Prints the result as JSON if that was asked for, and otherwise as these lines. */
  show: <T>(result: T, lines: (result: T) => string[]) => Promise<void>;
  /** The same for a list with an entry for each article, which may be too much to hold at once. */
  showPaged: <T>(
    ask: (page: Page) => Promise<T[]>,
    lines: (page: T[]) => string[],
  ) => Promise<void>;
}

const PAGE_LENGTH = 10_000;

export async function* pagesOf<T>(ask: (page: Page) => Promise<T[]>): AsyncGenerator<T[]> {
  for (let from = 0; ; from += PAGE_LENGTH) {
    const page = await ask({ from, to: from + PAGE_LENGTH });
    yield page;
    if (page.length < PAGE_LENGTH) return;
  }
}

export function wholeNumber(least: number, most = 1_000_000_000) {
  return (text: string): number => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** Collects the values of an option that may be repeated. */
export function repeated(text: string, earlier?: string[]): string[] {
  return [...(earlier ?? []), text];
}

/** Reads `a=1,b=2`. The option may also be repeated. */
export function assignments(text: string, earlier?: Record<string, string>) {
  const pairs = text.split(/,(?=[^,=]+=)/).map((pair): [string, string] => {
    const [, key, value] = /^(.+)=(.+)$/.exec(pair) ?? [];
    if (!key || !value) throw new InvalidArgumentError('Write it as key=value,key=value.');
    return [key.trim(), value.trim()];
  });
  return { ...earlier, ...Object.fromEntries(pairs) };
}

export function problemLines(path: string, problems: { line: number; message: string }[]) {
  return problems.map(({ line, message }) => `  ${path}:${line}: ${message}`);
}
