import type { Contributor } from '../../formats/record';
import { mix, Numbering } from '../hashing';
import { Field, forEachInList, forEachPerson, partsIn, type Sketch } from '../sketch';
import { readName, type Name } from './names';

/** Every personal name on every article, numbered in order, as columns. */
export class Signatures {
  readonly count: number;
  /** The signatures of article `a` are `start[a]` up to `start[a + 1]`. */
  readonly start: Int32Array;
  readonly article: Int32Array;
  /** Where its fields begin in the article's sketch. */
  readonly place: Int32Array;
  /** The same for all who write a name in one way. */
  readonly spelling: Int32Array;
  /** A family name with a first initial. Only names that share a block are compared. */
  readonly block: Int32Array;
  /** A double name is also in the blocks of its parts. */
  readonly partBlocks: { signature: number; block: number }[] = [];
  readonly spellingCount: number;
  readonly blockCount: number;
  private readonly names: (Name | undefined)[];

  /** `authorsOf` may be slow, and is called only for names that are really compared. */
  constructor(
    private readonly sketches: Sketch[],
    private readonly authorsOf: (article: number) => Contributor[],
  ) {
    let count = 0;
    this.start = new Int32Array(sketches.length + 1);
    sketches.forEach((sketch, article) => {
      forEachPerson(sketch, () => count++);
      this.start[article + 1] = count;
    });
    this.count = count;
    const column = () => new Int32Array(count);
    [this.article, this.place, this.spelling, this.block] = [
      column(),
      column(),
      column(),
      column(),
    ];

    const [spellings, blocks] = [new Numbering(count), new Numbering(count)];
    const familyOf = column();
    const spellingOf = (family: number, given: number, attempt = 1): number => {
      const known = spellings.count;
      const spelling = spellings.numberOf(mix(mix(family, attempt), given));
      if (spelling === known) familyOf[spelling] = family;
      // Two names whose joint hashes collide must not be taken for each other.
      return familyOf[spelling] === family ? spelling : spellingOf(family, given, attempt + 1);
    };
    let signature = 0;
    sketches.forEach((sketch, article) =>
      forEachPerson(sketch, (place) => {
        const [family, initial] = [sketch[place + Field.family]!, sketch[place + Field.initial]!];
        this.article[signature] = article;
        this.place[signature] = place;
        this.spelling[signature] = spellingOf(family, sketch[place + Field.given]!);
        this.block[signature] = blocks.numberOf(mix(family, initial));
        forEachInList(sketch, partsIn(place), (part) => {
          const block = blocks.numberOf(mix(part, initial));
          this.partBlocks.push({ signature, block });
        });
        signature++;
      }),
    );
    [this.spellingCount, this.blockCount] = [spellings.count, blocks.count];
    this.names = new Array<undefined>(spellings.count);
  }

  /** One object for all signatures of a spelling. */
  nameOf(signature: number): Name {
    return (this.names[this.spelling[signature]!] ??= readName(this.authorOf(signature)));
  }

  field(signature: number, field: (typeof Field)[keyof typeof Field]): number {
    return this.sketches[this.article[signature]!]![this.place[signature]! + field]!;
  }

  /** 0 if it is not known. */
  yearOf(signature: number): number {
    return this.sketches[this.article[signature]!]![0]!;
  }

  authorOf(signature: number): Contributor {
    return this.authorsOf(this.article[signature]!)[this.field(signature, Field.position)]!;
  }
}
