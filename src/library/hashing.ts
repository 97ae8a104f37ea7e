/** Numbers in place of strings as keys. A `Map` with a million strings is many times slower. */

export const EMPTY_HASH = 0x811c9dc5;

/** One step of FNV-1a. */
export function mix(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

/** The hash of what `hash` stands for, followed by a text. */
export function hashOf(text: string, hash = EMPTY_HASH): number {
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return mix(hash, 0);
}

/** Numbers hashes from 0, in order of first appearance. */
export class Numbering {
  count = 0;
  /** An open hash table. Each slot is a hash and its number plus one. */
  private slots: Int32Array;

  constructor(expected = 0) {
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(3 * expected + 16)));
  }

  numberOf(hash: number): number {
    if (this.count * 3 > this.slots.length) this.grow();
    const at = this.slotOf(hash);
    this.slots[at] = hash;
    return (this.slots[at + 1] ||= ++this.count) - 1;
  }

  private slotOf(hash: number): number {
    const { slots } = this;
    const scattered = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
    let at = (scattered ^ (scattered >>> 13)) & (slots.length - 2);
    while (slots[at + 1] !== 0 && slots[at] !== hash) at = (at + 2) & (slots.length - 2);
    return at;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(4 * old.length);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      const at = this.slotOf(old[from]!);
      this.slots[at] = old[from]!;
      this.slots[at + 1] = old[from + 1]!;
    }
  }
}
