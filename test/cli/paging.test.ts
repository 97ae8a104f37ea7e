import { expect, it } from 'vitest';
import { pagesOf } from '../../src/cli/context';

it.each([0, 3, 10_000, 25_001])('pages give each of %i entries once, in order', async (length) => {
  const all = Array.from({ length }, (_, n) => n);
  const pages = [];
  for await (const page of pagesOf(async ({ from, to }) => all.slice(from, to))) pages.push(page);
  expect(pages.flat()).toEqual(all);
});
