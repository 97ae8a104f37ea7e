import { memoize } from '../base/collections';
import { checkpoint, type Task } from '../base/task';
import type { ArticleRecord } from '../formats/record';
import { fold } from '../library/fold';
import { Spellings } from './spellings';
import { stemOf, tieNames, TIES, untie, withoutCopyright } from './words';

export type ArticleText = Pick<ArticleRecord, 'title' | 'abstract' | 'keywords' | 'mesh'>;
export type ArticleTexts = Iterable<ArticleText> & { length: number };

/** The text of some articles, as the numbers of its words in order. */
export interface TermStream {
  /** `BREAK` stands for punctuation and stop words, and ends each field. No phrase spans one. */
  words: Int32Array;
  /** Field `f` of article `a` starts at `starts[FIELDS * a + f]`, and ends where the next starts. */
  starts: Uint32Array;
  /** For each word, its usual upper and lower case, and the number of its stem: its term. */
  spellings: string[];
  termOfWord: Int32Array;
  /** For each term, its stem, and its usual word to show in its place. */
  stems: string[];
  labels: string[];
}

export const BREAK = -1;
/** The title, the abstract, and the keywords with the MeSH headings. */
export const FIELDS = 3;

const ARTICLES_PER_REPORT = 4000;
/** Titles and headings capitalise ordinary words, so a spelling in lower case counts for more. */
const LOWER_CASE_VOTES = 8;

const PUNCTUATION = 0;
const JOINER = 1;
const LETTER = 2;
const KINDS = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  if (TIES.includes(character) || /[a-z0-9]/i.test(character)) return LETTER;
  return /[\s'-]/.test(character) ? JOINER : PUNCTUATION;
});

/** `visit` is shown each article too, since going through them again would mean parsing them again. */
export async function streamTerms(
  articles: ArticleTexts,
  task: Task,
  visit?: (article: ArticleText, index: number) => void,
): Promise<TermStream> {
  const reader = new TermReader();
  let index = 0;
  for (const article of articles) {
    if (index % ARTICLES_PER_REPORT === 0) {
      await checkpoint(task, 'Reading the text', index / articles.length);
    }
    reader.add(article);
    visit?.(article, index);
    index++;
  }
  return reader.finish();
}

/** The stream of one article, such as a query. */
export function streamOf(article: ArticleText): TermStream {
  const reader = new TermReader();
  reader.add(article);
  return reader.finish();
}

class TermReader {
  private words = new Int32Array(1 << 10);
  private length = 0;
  private bytes = Buffer.alloc(0);
  private readonly starts = [0];
  private readonly lowerCase: string[] = [];
  private readonly stemOfWord: string[] = [];
  private readonly numberOf = memoize((word: string) => {
    const stem = stemOf(word);
    if (!stem) return BREAK;
    this.stemOfWord.push(stem);
    return this.lowerCase.push(word) - 1;
  });
  private readonly spellings = new Spellings((spelling) => this.numberOf(spelling.toLowerCase()));
  private readonly folded = memoize((run: string) => untie(fold(run)));

  add({ title, abstract = '', keywords = [], mesh = [] }: ArticleText): void {
    const headings = [...keywords, ...mesh.map(({ name }) => name)].join(';');
    for (const field of [title, withoutCopyright(abstract), headings]) {
      this.read(field);
      this.starts.push(this.length);
    }
  }

  finish(): TermStream {
    const stems: string[] = [];
    const termOf = memoize((stem: string) => stems.push(stem) - 1);
    const termOfWord = new Int32Array(this.stemOfWord.map(termOf));
    const [spellings, labels] = [election(termOfWord.length), election(stems.length)];
    for (const { spelling, number, uses } of this.spellings.list()) {
      if (number === BREAK) continue;
      const votes = uses * (spelling === this.lowerCase[number] ? LOWER_CASE_VOTES : 1);
      spellings.stand(number, spelling, votes);
      labels.stand(termOfWord[number]!, spelling, votes);
    }
    return {
      words: this.words.subarray(0, this.length),
      starts: Uint32Array.from(this.starts),
      spellings: spellings.winners.map(untie),
      termOfWord,
      stems,
      labels: labels.winners.map(untie),
    };
  }

  private read(field: string): void {
    const ascii = `${tieNames(field.replace(/[^ -~]+/g, this.folded))}.`;
    if (ascii.length > this.bytes.length) this.bytes = Buffer.alloc(2 * ascii.length);
    if (this.length + ascii.length > this.words.length) {
      const larger = new Int32Array(2 * (this.length + ascii.length));
      larger.set(this.words);
      this.words = larger;
    }
    this.scan(this.bytes.write(ascii, 'latin1'));
  }

  /** Reads `bytes` up to `end`, before which stands punctuation. */
  private scan(end: number): void {
    const { bytes, words, spellings } = this;
    let { length } = this;
    // The compiler keeps locals in registers, but reloads what the module holds.
    const [kinds, letter] = [KINDS, LETTER];
    let last = BREAK;
    for (let at = 0; at < end; at++) {
      const start = at;
      let hash = 0;
      let check = 0;
      let code = bytes[at]!;
      for (; kinds[code] === letter; code = bytes[++at]!) {
        hash = Math.imul(hash ^ code, 0x2c1b3c6d);
        check = Math.imul(check ^ (check >> 15) ^ code, 0x297a2d39);
      }
      if (at > start) {
        const word = spellings.use(bytes, start, at, hash, check);
        if (word !== BREAK || last !== BREAK) words[length++] = last = word;
      }
      if (kinds[code] === PUNCTUATION && last !== BREAK) words[length++] = last = BREAK;
    }
    this.length = length;
  }
}

/** Keeps for each seat the spelling with the most votes. */
function election(seats: number) {
  const winners = new Array<string>(seats).fill('');
  const most = new Float64Array(seats);
  const stand = (seat: number, spelling: string, votes: number) => {
    if (votes > most[seat]!) [winners[seat], most[seat]] = [spelling, votes];
  };
  return { winners, stand };
}
