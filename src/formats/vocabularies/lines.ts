/** Visits each line that is not blank, trimmed, without holding all of them at once. */
export function forEachLine(text: string, visit: (content: string, line: number) => void): void {
  for (let start = 0, line = 1; start < text.length; line++) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    const content = text.slice(start, end).trim();
    if (content) visit(content, line);
    start = end;
  }
}
