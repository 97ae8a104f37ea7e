import { endless, MAX_ENTRY_LENGTH } from './limits';
import { lineCounter } from './lines';

/** A stretch of a file's text that holds whole entries. */
export interface Part {
  text: string;
  /** The file's line on which it starts. */
  line: number;
  isLast: boolean;
}

/** How a format's text is divided into parts. */
export interface Division {
  /** The characters to gather before a part is cut off. */
  partLength: number;
  /** The last offset in an unfinished text at which no entry is open, or 0. */
  lastBreak: (text: string) => number;
}

/** Gathers text as it arrives, and gives it out in parts, so that a file is never held whole. */
export class Parts {
  /** What has not been given out yet, and its line. */
  text = '';
  line = 1;
  private searched = 0;

  cut({ partLength, lastBreak }: Division): Part | undefined {
    // After a search in vain the text must grow by half, or the searches would take quadratic time.
    if (this.text.length < Math.max(partLength, 1.5 * this.searched)) return undefined;
    const end = lastBreak(this.text);
    if (end <= 0) {
      this.searched = this.text.length;
      if (this.searched > partLength + MAX_ENTRY_LENGTH) throw endless(this.line);
      return undefined;
    }
    const part = { text: this.text.slice(0, end), line: this.line, isLast: false };
    this.line = lineCounter(part.text, part.line)(end);
    this.text = this.text.slice(end);
    this.searched = 0;
    return part;
  }

  last(): Part {
    return { text: this.text, line: this.line, isLast: true };
  }
}

const PIECE_LENGTH = 1_000_000;

/** A text that is held whole, as if it were arriving. No character is cut in two. */
export function* piecesOf(text: string): Generator<string> {
  for (let start = 0, end; start < text.length; start = end) {
    end = start + PIECE_LENGTH;
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    yield text.slice(start, end);
  }
}

export function* partsOf(pieces: Iterable<string>, division: Division): Generator<Part> {
  const parts = new Parts();
  for (const piece of pieces) {
    parts.text += piece;
    const part = parts.cut(division);
    if (part) yield part;
  }
  yield parts.last();
}
