/** A sample of articles has few of a large library's words, and what is fitted to it needs no others. */
import { heightOf, multiply, type Dense, type Sparse } from './sparse';

/** Some of a matrix's columns, numbered anew. */
export interface Narrowing {
  /** Each column's new number, or -1. */
  places: Int32Array;
  width: number;
}

const ROWS_AT_ONCE = 4096;

/** The columns that have a value other than 0. */
export function usedColumns({ columns, values, width }: Sparse): Narrowing {
  const places = new Int32Array(width).fill(-1);
  let used = 0;
  for (let at = 0; at < columns.length; at++) {
    if (values[at] !== 0 && places[columns[at]!]! < 0) places[columns[at]!] = used++;
  }
  return { places, width: used };
}

/** The same rows, with only these columns. */
export function narrow(matrix: Sparse, { places, width }: Narrowing): Sparse {
  const { starts: old } = matrix;
  const starts = new Uint32Array(old.length);
  const columns = new Uint32Array(old.at(-1)! - old[0]!);
  const values = new Float32Array(columns.length);
  let length = 0;
  for (let row = 0; row < heightOf(matrix); row++) {
    for (let at = old[row]!, end = old[row + 1]!; at < end; at++) {
      const place = places[matrix.columns[at]!]!;
      if (place < 0) continue;
      columns[length] = place;
      values[length++] = matrix.values[at]!;
    }
    starts[row + 1] = length;
  }
  return { starts, columns: columns.subarray(0, length), values, width };
}

/** `narrow(left, narrowing)` times `right`, without a second copy of all of `left`. */
export function multiplyNarrowed(left: Sparse, narrowing: Narrowing, right: Dense): Dense {
  const values = new Float32Array(heightOf(left) * right.width);
  for (let first = 0; first < heightOf(left); first += ROWS_AT_ONCE) {
    const part = { ...left, starts: left.starts.subarray(first, first + ROWS_AT_ONCE + 1) };
    values.set(multiply(narrow(part, narrowing), right).values, first * right.width);
  }
  return { values, width: right.width };
}
