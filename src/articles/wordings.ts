import { packTexts, type Texts } from '../base/packed';
import { BREAK, FIELDS, type TermStream } from './term-stream';
import type { WordCounts } from './word-counts';

/** Which word each article has for each of its stems: "transit" and "transition" share one. */
export interface Wordings {
  /** For each stem, its words, parted by line breaks. */
  words: Texts;
  /** For each entry of the word counts, the place of the article's first word among those. */
  places: Uint8Array;
}

export function wordingsOf(stream: TermStream, { starts, terms }: WordCounts): Wordings {
  const { words, termOfWord } = stream;
  const known = stream.stems.map((): string[] => []);
  const placeOfWord = Uint8Array.from(
    stream.spellings,
    (spelling, word) => known[termOfWord[word]!]!.push(spelling) - 1,
  );
  const placeOfTerm = new Uint8Array(known.length);
  const places = new Uint8Array(terms.length);
  for (let article = 0; article < starts.length - 1; article++) {
    const first = stream.starts[FIELDS * article]!;
    for (let at = stream.starts[FIELDS * (article + 1)]! - 1; at >= first; at--) {
      const word = words[at]!;
      if (word !== BREAK) placeOfTerm[termOfWord[word]!] = placeOfWord[word]!;
    }
    for (let at = starts[article]!, end = starts[article + 1]!; at < end; at++) {
      places[at] = placeOfTerm[terms[at]!]!;
    }
  }
  return { words: packTexts(known.map((own) => own.join('\n'))), places };
}
