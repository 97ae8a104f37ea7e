/** Disjoint sets over 0..size-1, each named by its smallest member. */
export class Partition {
  private readonly parents: Int32Array;

  constructor(size: number) {
    this.parents = new Int32Array(size).map((_, index) => index);
  }

  find(member: number): number {
    const { parents } = this;
    while (parents[member] !== member) {
      parents[member] = parents[parents[member]!]!;
      member = parents[member]!;
    }
    return member;
  }

  /** Joins two sets, and returns the name of their union. */
  join(a: number, b: number): number {
    const [x, y] = [this.find(a), this.find(b)];
    return (this.parents[Math.max(x, y)] = Math.min(x, y));
  }
}
