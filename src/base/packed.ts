/** Many strings as one, which V8 serialises far faster than an array of them. */
export interface Texts {
  joined: string;
  starts: Uint32Array;
}

/** Many lists of indexes as one array. */
export interface Lists {
  values: Int32Array;
  starts: Uint32Array;
}

export function startsOf(parts: readonly { length: number }[]): Uint32Array {
  const starts = new Uint32Array(parts.length + 1);
  parts.forEach((part, i) => (starts[i + 1] = starts[i]! + part.length));
  return starts;
}

export function packTexts(texts: readonly string[]): Texts {
  return { joined: texts.join(''), starts: startsOf(texts) };
}

export function textAt({ joined, starts }: Texts, index: number): string {
  return joined.slice(starts[index], starts[index + 1]);
}

export function packLists(lists: readonly number[][]): Lists {
  const starts = startsOf(lists);
  const values = new Int32Array(starts.at(-1)!);
  lists.forEach((list, i) => values.set(list, starts[i]));
  return { values, starts };
}

export function listAt({ values, starts }: Lists, index: number): Int32Array {
  return values.subarray(starts[index], starts[index + 1]);
}

/** Which part holds the value at this offset. */
export function partAt(starts: ArrayLike<number>, offset: number): number {
  let [low, high] = [0, starts.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if (starts[middle]! <= offset) low = middle;
    else high = middle;
  }
  return low;
}
