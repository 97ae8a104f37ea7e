import { count } from '../base/wording';
import type { Scores } from './evaluation';

const SHOWN = ['hr@1', 'hr@5', 'hr@10', 'ndcg@5', 'ndcg@10'] as const;

/** Scores as Markdown, aligned so that it reads in a terminal too. At rank 1, nDCG equals HR. */
export function scoreTable({ protocol, year, results }: Scores): string[] {
  const rows = [
    ['Model', ...SHOWN.map((metric) => metric.toUpperCase().replace('N', 'n'))],
    ...results.map((score) => [
      score.model,
      ...SHOWN.map((metric) => `${score[metric].toFixed(3)} ±${score.margins[metric].toFixed(3)}`),
    ]),
  ];
  const widths = rows[0]!.map((_, n) => Math.max(...rows.map((row) => row[n]!.length)));
  const line = (cells: string[]) =>
    `| ${cells.map((cell, n) => cell.padEnd(widths[n]!)).join(' | ')} |`;
  const [header, ...body] = rows.map(line);
  const cases = count(results[0]?.cases ?? 0, 'user');
  return [
    `Protocol: ${protocol}${year ? `, from ${year}` : ''}; ${cases}. Means with 95% intervals.`,
    '',
    header!,
    line(widths.map((width) => '-'.repeat(width))),
    ...body,
  ];
}
