const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = new RegExp(`(?<![a-z])(?:${MONTHS.join('|')})`, 'i');
const YEAR = /(?<!\d)(?:1[4-9]|2[01])\d\d(?=\D|$|[01]\d[0-3]\d(?!\d))/;

/**
 * The year of the first text that has one, and the most precise date that any text gives within
 * that year. Texts such as "SEP 22" have no year of their own.
 */
export function dateIn(texts: readonly string[]): { year: number; date: string } | undefined {
  const year = texts.map(yearIn).find(Boolean);
  if (!year) return undefined;
  let date = year;
  for (const text of texts) {
    if (text === year || (yearIn(text) ?? year) !== year) continue;
    const [month = 0, day = 0] = monthAndDay(text.slice(0, 100).replace(year, 'Y'));
    if (month < 1 || month > 12) continue;
    const isDay = day >= 1 && day <= new Date(Date.UTC(Number(year), month, 0)).getUTCDate();
    const parts = isDay ? [month, day] : [month];
    const precise = [year, ...parts.map((n) => String(n).padStart(2, '0'))].join('-');
    if (precise.length > date.length) date = precise;
  }
  return { year: Number(year), date };
}

export function yearIn(text: string): string | undefined {
  return YEAR.exec(text)?.[0];
}

/** In `text`, a Y stands for the year. */
function monthAndDay(text: string): number[] {
  const name = MONTH.exec(text);
  if (name) {
    const day = /(?<![\d:])\d\d?(?![\d:])/.exec(text)?.[0];
    return [MONTHS.indexOf(name[0].toLowerCase()) + 1, Number(day ?? 0)];
  }
  const descending = /^Y[-/. ]?(\d\d?)(?:[-/. ]?(\d\d?))?/.exec(text);
  if (descending) return [Number(descending[1]), Number(descending[2] ?? 0)];
  const [, first, second] = /^(?:(\d\d?)[-/.])?(\d\d?)[-/.]Y/.exec(text) ?? [];
  const [a, b] = [Number(first ?? 0), Number(second ?? 0)];
  if (!first || a > 12 || a === b || text.includes('.')) return [b, a];
  // 4/3/2024 is in March or in April, so only its year is kept.
  return b > 12 ? [a, b] : [];
}
