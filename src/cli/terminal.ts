import { once } from 'node:events';
import type { Progress } from '../base/task';
import { shorten } from '../base/wording';

/** Text from a file must not move the cursor or recolour the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ');
}

/** Rows as lines, with their columns aligned. Numbers stand to the right. */
export function table(rows: (string | number | undefined)[][]): string[] {
  const cells = rows.map((row) => row.map((cell) => String(cell ?? '')));
  const widths: number[] = [];
  for (const row of cells) row.forEach((c, n) => (widths[n] = Math.max(widths[n] ?? 0, c.length)));
  return cells.map((row, r) =>
    row
      .map((cell, n) =>
        typeof rows[r]![n] === 'number' ? cell.padStart(widths[n]!) : cell.padEnd(widths[n]!),
      )
      .join('  ')
      .trimEnd(),
  );
}

export function printLines(lines: string[]): Promise<void> {
  return print(lines.map((line) => `${printable(line)}\n`));
}

export function printJson(value: unknown): Promise<void> {
  return Array.isArray(value) ? printList([value]) : print([`${JSON.stringify(value)}\n`]);
}

/** One JSON list, an entry at a time, since all of it may not fit into one string. */
export async function printList(pages: Iterable<unknown[]> | AsyncIterable<unknown[]>) {
  let written = 0;
  function* entriesOf(page: unknown[]) {
    for (const entry of page) yield (written++ > 0 ? ',\n' : '[') + JSON.stringify(entry);
  }
  for await (const page of pages) await print(entriesOf(page));
  await print([written > 0 ? ']\n' : '[]\n']);
}

async function print(pieces: Iterable<string>): Promise<void> {
  let pending = '';
  for (const piece of pieces) {
    if ((pending += piece).length < 1 << 16) continue;
    if (!process.stdout.write(pending)) await once(process.stdout, 'drain');
    pending = '';
  }
  process.stdout.write(pending);
}

/** On a terminal, one line that is rewritten. In a log, a line now and then. */
export class ProgressLine {
  private shownAt = Date.now();

  show({ message, fraction }: Progress): void {
    const { stderr } = process;
    if (Date.now() - this.shownAt < (stderr.isTTY ? 80 : 5000)) return;
    this.shownAt = Date.now();
    const percent = fraction === undefined ? '' : `${Math.round(100 * fraction)}%  `;
    const text = percent + printable(message);
    this.clear();
    stderr.write(stderr.isTTY ? shorten(text, (stderr.columns || 80) - 1) : `${text}\n`);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}
