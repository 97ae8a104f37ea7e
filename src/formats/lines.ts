import { endless, MAX_ENTRY_LENGTH } from './limits';

/** Gives the line of each offset in `text`. Offsets must come in rising order. */
export function lineCounter(text: string, firstLine = 1): (offset: number) => number {
  let line = firstLine;
  let lineEnd = text.indexOf('\n');
  return (offset) => {
    for (; lineEnd !== -1 && lineEnd < offset; line++) lineEnd = text.indexOf('\n', lineEnd + 1);
    return line;
  };
}

/** The offset of the line break after `offset`, or the end of the text. */
export function endOfLine(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end === -1 ? text.length : end;
}

/** The offset of the last line that `fits`, among those that have their line break, or else 0. */
export function lastLineThat(text: string, fits: (line: string) => boolean): number {
  for (let end = text.lastIndexOf('\n'); end > 0;) {
    const start = text.lastIndexOf('\n', end - 1) + 1;
    if (fits(text.slice(start, end))) return start;
    end = start - 1;
  }
  return 0;
}

/** Visits each line that is not blank, trimmed, without holding all of them at once. */
export function forEachLine(text: string, visit: (content: string, line: number) => void): void {
  for (let start = 0, line = 1; start < text.length; line++) {
    const end = endOfLine(text, start);
    if (end - start > MAX_ENTRY_LENGTH) throw endless(line);
    const content = text.slice(start, end).trim();
    if (content) visit(content, line);
    start = end + 1;
  }
}
