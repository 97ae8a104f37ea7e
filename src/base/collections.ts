/** Adds `value` to the list that `map` holds for `key`. */
export function append<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  const list = map.get(key);
  if (list) list.push(value);
  else map.set(key, [value]);
}

export function groupBy<K, V>(values: Iterable<V>, keyOf: (value: V) => K): Map<K, V[]> {
  const groups = new Map<K, V[]>();
  for (const value of values) append(groups, keyOf(value), value);
  return groups;
}

export function increment<K>(counts: Map<K, number>, key: K, by = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + by);
}

export function unique<T>(values: Iterable<T>): T[] {
  return [...new Set(values)];
}

/** Caches a pure function of one argument, for as long as the returned function lives. */
export function memoize<K, V>(compute: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = compute(key)));
    return value;
  };
}

/** The indexes of the `count` largest scores, best first. Ties go to the lower index. */
export function topIndexes(
  scores: ArrayLike<number>,
  count: number,
  allowed: (index: number) => boolean = () => true,
): number[] {
  let best: number[] = [];
  let floor = -Infinity;
  const trim = () => {
    best = best.sort((a, b) => scores[b]! - scores[a]! || a - b).slice(0, count);
  };
  for (let i = 0; i < scores.length; i++) {
    if (!(scores[i]! > floor) || !allowed(i)) continue;
    if (best.push(i) > 2 * count) {
      trim();
      floor = scores[best[count - 1]!] ?? Infinity;
    }
  }
  trim();
  return best;
}

/** Caches a pure function of one object, for as long as that object lives. */
export function memoizeWeakly<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key)!;
  };
}

/** The place of each value in a list that does not change. */
export const placesIn = memoizeWeakly(
  (values: readonly string[]) => new Map(values.map((value, place) => [value, place])),
);

/**
 * A counting sort: the indexes with key `k` are `members[starts[k]..starts[k + 1]]`, rising. Those
 * with a negative key are in no group.
 */
export function groupIndexes(keys: Int32Array, keyCount: number) {
  const starts = new Int32Array(keyCount + 1);
  for (let i = 0; i < keys.length; i++) if (keys[i]! >= 0) starts[keys[i]! + 1]!++;
  for (let key = 0; key < keyCount; key++) starts[key + 1]! += starts[key]!;
  const next = starts.slice();
  const members = new Int32Array(starts[keyCount]!);
  for (let i = 0; i < keys.length; i++) if (keys[i]! >= 0) members[next[keys[i]!]!++] = i;
  return { starts, members };
}
