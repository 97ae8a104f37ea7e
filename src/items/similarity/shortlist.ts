/** The best few of the candidates offered. Of equally similar ones, the lower position wins. */
export class Shortlist {
  private size = 0;
  /** The last similarity of a full list, by which most candidates are turned away at once. */
  private least = 0;

  /** The list is kept, best first, in the two arrays, which are as long as it may grow. */
  constructor(
    private readonly positions: Int32Array,
    private readonly similarities: Float32Array,
  ) {}

  /** Whether this candidate would get in. One with nothing in common never does. */
  wants(position: number, similarity: number): boolean {
    if (!(similarity > 0) || Math.fround(similarity) < this.least) return false;
    return this.size < this.positions.length || this.beats(this.size - 1, position, similarity);
  }

  offer(position: number, similarity: number): void {
    if (!this.wants(position, similarity)) return;
    const { positions, similarities } = this;
    let place = this.size < positions.length ? this.size++ : this.size - 1;
    for (; place > 0 && this.beats(place - 1, position, similarity); place--) {
      positions[place] = positions[place - 1]!;
      similarities[place] = similarities[place - 1]!;
    }
    positions[place] = position;
    similarities[place] = similarity;
    this.least = similarities[similarities.length - 1]!;
  }

  private beats(place: number, position: number, similarity: number): boolean {
    const difference = Math.fround(similarity) - this.similarities[place]!;
    return difference > 0 || (difference === 0 && position < this.positions[place]!);
  }
}

/** A way of comparing the items of one vocabulary, which it takes by index. */
export interface Measure {
  between: (a: number, b: number) => number;
  /**
   * A search among `items` that is quicker than trying every pair. It offers the shortlist the
   * positions of all that could be among the nearest to the item at `position`.
   */
  searchAmong?: (items: number[]) => (position: number, shortlist: Shortlist) => void;
}
