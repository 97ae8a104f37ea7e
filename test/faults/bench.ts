/** What every kind of fault is tried on. */
import { chmodSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SMALL_MODEL, SMALL_SEARCH } from './example';
import { SAVED, unpackSaved } from './saved';
import { copyFolder } from './state';

/** Each changes what the example stores. */
export const WRITERS = [
  'import in/more.ris',
  'imports remove 2',
  'merges undo record:9d2113660248',
  'authors merge doi:10.5555/6#1 doi:10.5555/7#1',
  'authors split doi:10.5555/8#1 10.5555/20',
  'authors me doi:10.5555/9#1',
  'vocabulary add in/spices.txt --name herbs',
  'vocabulary remove herbs',
  'vocabulary never herbs --item HERB:3',
  'build herbs --set fromYear=2012',
  'rate herbs fennate known',
  'similar 10.5555/7 --relevant 10.5555/10',
  'searches forget moss',
  'train herbs --model als --set factors=4',
  `train herbs --model bert4rec ${SMALL_MODEL} --seed 2`,
  `tune ${SMALL_SEARCH} --seed 2`,
  'export herbs out/herbs.csv --enrich 1',
  'save next herbs out/next.csv --items glimmerol',
  'cite 10.5555/7 in/paper.bib',
];

/** Between them, they read every stored file. */
export const READERS = [
  'articles',
  'mentions --vocabulary herbs',
  'recommend herbs --items glimmerol',
  'recommend herbs --items glimmerol --model als',
  'recommend herbs --items glimmerol --model bert4rec',
  'similar 10.5555/6',
];

/** A message says what to do if it has one of these words. */
export const CURE =
  /\b(?:again|restore|correct|copy|delete|free|move|change|update|build|train|tune|add)\b/i;

/** The example as the latest release saved it, and copies of it to spoil. */
export class Bench {
  readonly home = realpathSync(mkdtempSync(join(tmpdir(), 'sequitur faults ')));
  readonly example = join(this.home, 'example');
  private copies = 0;

  constructor() {
    chmodSync(this.home, 0o755);
    unpackSaved(SAVED.at(-1), this.example);
  }

  async withCopy<T>(use: (root: string) => Promise<T>, options?): Promise<T> {
    const root = copyFolder(this.example, join(this.home, String(++this.copies)), options);
    try {
      return await use(root);
    } finally {
      rmSync(root, { recursive: true, force: true, maxRetries: 5 });
    }
  }

  close(): void {
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
