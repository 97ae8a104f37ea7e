/** `count(1200, 'article')` is "1,200 articles". */
export function count(n: number, singular: string, plural = `${singular}s`): string {
  return `${n.toLocaleString('en-US')} ${n === 1 ? singular : plural}`;
}

/** "a, b and c", or "a, b or c". */
export function listOf(words: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  if (words.length < 2) return words.join('');
  return `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)!}`;
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).trimEnd()}…` : text;
}

/** Cuts a value down to what a message can quote. */
export function quoted(value: string): string {
  return `"${shorten(value.slice(0, 200).replace(/\s+/g, ' ').trim(), 60)}"`;
}
