interface Atom {
  element: string;
  /** Aromatic, or with a double or triple bond. */
  unsaturated: boolean;
  inRing: boolean;
  /** The atom that it hangs from in the written string, or -1. */
  parent: number;
  neighbours: number[];
}

const TOKEN =
  /\[\d*([A-Z][a-z]?|[a-z]{1,2}|\*)[^\]]*\]|(Cl|Br|[BCNOPSFIbcnops*])|%(\d\d)|(\d)|(.)/g;
const RADIUS = 2;

/** The heavy atoms of a SMILES string and their bonds; none if it is not well formed. */
function atomsOf(smiles: string): Atom[] {
  const atoms: Atom[] = [];
  const branches: number[] = [];
  const openRings = new Map<string, number>();
  let previous = -1;
  let multiple = false;
  const bond = (a: number, b: number) => {
    atoms[a]!.neighbours.push(b);
    atoms[b]!.neighbours.push(a);
    if (multiple) atoms[a]!.unsaturated = atoms[b]!.unsaturated = true;
  };
  for (const [, bracketed, bare, longRing, shortRing, mark = ''] of smiles.matchAll(TOKEN)) {
    const symbol = bracketed ?? bare;
    const ring = longRing ?? shortRing;
    if (symbol) {
      const unsaturated = /^[a-z]/.test(symbol);
      const atom = { element: symbol.toUpperCase(), unsaturated, inRing: false, parent: previous };
      const index = atoms.push({ ...atom, neighbours: [] }) - 1;
      if (previous >= 0) bond(previous, index);
      previous = index;
    } else if (ring) {
      const start = openRings.get(ring);
      if (previous < 0) return [];
      if (multiple) atoms[previous]!.unsaturated = true;
      if (start === undefined) openRings.set(ring, previous);
      else {
        openRings.delete(ring);
        bond(start, previous);
        markRing(atoms, start, previous);
      }
    } else if (mark === '(') branches.push(previous);
    else if (mark === ')') previous = branches.pop() ?? -1;
    else if (mark === '.') previous = -1;
    else if (!'-=#$:/\\'.includes(mark)) return [];
    multiple = mark === '=' || mark === '#';
  }
  return branches.length > 0 || openRings.size > 0 ? [] : atoms;
}

/** A closing bond makes a ring of the path between its two ends. */
function markRing(atoms: Atom[], a: number, b: number): void {
  while (a >= 0 && b >= 0) {
    atoms[a]!.inRing = atoms[b]!.inRing = true;
    if (a === b) return;
    if (a > b) a = atoms[a]!.parent;
    else b = atoms[b]!.parent;
  }
}

const mix = (hash: number, value: number) => {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
};

/**
 * A circular (Morgan) fingerprint: the distinct surroundings of the atoms, up to two bonds away.
 * Bond orders are seen only as unsaturated carbons, so Kekulé and aromatic spellings agree, as do
 * charge states and stereoisomers.
 */
export function fingerprintOf(smiles: string): number[] {
  const atoms = atomsOf(smiles);
  const isHeavy = (index: number) => atoms[index]!.element !== 'H';
  const neighbours = atoms.map((atom) => atom.neighbours.filter(isHeavy));
  let surroundings = atoms.map(({ element, unsaturated, inRing }, i) =>
    [
      element.charCodeAt(0),
      element.charCodeAt(1) || 0,
      neighbours[i]!.length,
      Number(inRing),
      Number(unsaturated && element === 'C'),
    ].reduce(mix, 1),
  );
  const features = new Set<number>();
  for (let radius = 0; ; radius++) {
    surroundings.forEach((hash, i) => isHeavy(i) && features.add(hash));
    if (radius === RADIUS) return [...features];
    const inner = surroundings;
    surroundings = inner.map((hash, i) =>
      neighbours[i]!.map((neighbour) => inner[neighbour]!)
        .sort((a, b) => a - b)
        .reduce(mix, mix(hash, radius + 2)),
    );
  }
}
