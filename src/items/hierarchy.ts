import type { Lists } from '../base/packed';

/**
 * Returns a function that lists a term and its ancestors, each once and after all of its own
 * ancestors, so the term itself comes last. A cycle in a faulty ontology does no harm.
 */
export function ancestorLister({ values, starts }: Lists): (term: number) => number[] {
  const visitedIn = new Int32Array(starts.length);
  const nextParent = new Uint32Array(starts.length);
  let walk = 0;
  return (term) => {
    const ancestors: number[] = [];
    const path = [term];
    visitedIn[term] = ++walk;
    nextParent[term] = starts[term]!;
    while (path.length > 0) {
      const current = path[path.length - 1]!;
      if (nextParent[current] === starts[current + 1]) {
        ancestors.push(path.pop()!);
        continue;
      }
      const parent = values[nextParent[current]!++]!;
      if (visitedIn[parent] === walk) continue;
      visitedIn[parent] = walk;
      nextParent[parent] = starts[parent]!;
      path.push(parent);
    }
    return ancestors;
  };
}

/** For each term, the sum of the weights of its distinct descendants and itself. */
export function sumOverDescendants(parents: Lists, weightOf: (term: number) => number) {
  const ancestorsOf = ancestorLister(parents);
  const sums = new Float64Array(parents.starts.length - 1);
  for (let term = 0; term < sums.length; term++) {
    const weight = weightOf(term);
    if (weight > 0) for (const ancestor of ancestorsOf(term)) sums[ancestor]! += weight;
  }
  return sums;
}
