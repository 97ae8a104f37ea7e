/**
 * Fictional PubMed records of about the size and skew of real ones. Laboratories keep to a subject
 * and grow slowly, a quarter of their people have one of a few dozen family names, and one record in
 * a hundred comes again without its identifiers.
 */
import { pick, seededRandom } from '../../src/base/random';
import { COMMON_FAMILIES } from '../../src/library/authors/common-families';
import { between, chanceOf, inventedName, inventedWord, skewed, times } from './skew';

const STOP_WORDS = 'the of and in to a with for was were by that is on as from at'.split(' ');
const COMMON = [...COMMON_FAMILIES].map((name) => name[0]!.toUpperCase() + name.slice(1));
const ARTICLES_A_LAB = 4;
const SUBJECTS = 300;
const [FIRST_YEAR, LAST_YEAR] = [1990, 2025];

/** Returns a function that writes the next of `total` records, which name some of the compounds. */
export function articleWriter(total: number, compounds: string[], seed: number): () => string {
  const random = seededRandom(seed);
  const words: string[] = [];
  const wordAt = (rank: number) =>
    rank < 200_000 ? (words[rank] ??= inventedWord(rank)) : inventedWord(rank);
  /** The subject's own favourites are scattered over the ranks. */
  const ofSubject = (subject: number, median: number, range: number) =>
    Math.floor(range * chanceOf(subject, skewed(median, random())) ** 3);

  const sentence = (subject: number, items: string[]) => {
    const text = times(between(12, 26, random), () => {
      const kind = random();
      if (kind < 0.35) return pick(STOP_WORDS, random);
      if (kind < 0.37 && items.length > 0) return pick(items, random);
      return wordAt(kind < 0.55 ? ofSubject(subject, 30, 30_000) : skewed(400, random()));
    }).join(' ');
    return `${text[0]!.toUpperCase()}${text.slice(1)}.`;
  };

  const labs = Math.ceil(total / ARTICLES_A_LAB);
  const anyLab = () => Math.floor(labs * random() ** 2);
  const memberOf = (lab: number) => lab * 1000 + (skewed(6, random()) % 1000);

  let number = 0;
  let repeat: string | undefined;
  return () => {
    number++;
    if (repeat && number % 100 === 0) return repeat;
    const lab = anyLab();
    const subject = skewed(60, chanceOf(lab, 0)) % SUBJECTS;
    const items = times(between(0, 4, random), () => {
      const rank = random() < 0.5 ? ofSubject(subject, 8, compounds.length) : skewed(150, random());
      return compounds[rank % compounds.length]!;
    });
    const people = new Set(
      times(2 + Math.min(skewed(4, random()), between(5, 30, random)), () =>
        memberOf(random() < 0.85 ? lab : anyLab()),
      ),
    );
    const withAddresses = random() < 0.2;
    const citation = [
      `DP  - ${Math.round(FIRST_YEAR + (LAST_YEAR - FIRST_YEAR) * random() ** 0.3)}`,
      `TI  - ${sentence(subject, items)}`,
      `VI  - ${between(1, 300, random)}`,
      `PG  - ${between(1, 9000, random)}`,
      `JT  - Journal of ${inventedName(ofSubject(subject, 10, 6000))}`,
      ...[...people].map((person) => {
        const address = `\nAD  - Department of ${inventedName(subject)}, University of ${inventedName(Math.floor(person / 20_000))}`;
        return `FAU - ${nameOf(person)}${withAddresses ? address : ''}`;
      }),
    ].join('\n');
    repeat = `PMID- \n${citation}\n\n`;
    const id = seed * 10_000_000 + number;
    return [
      `PMID- ${id}`,
      citation,
      `AID - 10.5555/bench.${id} [doi]`,
      `AB  - ${times(between(9, 23, random), () => sentence(subject, items)).join(' ')} α`,
      ...times(
        between(0, 12, random),
        () => `MH  - ${inventedName(skewed(200, random()) % 30_000)}`,
      ),
      '\n',
    ].join('\n');
  };
}

function nameOf(person: number): string {
  const family =
    chanceOf(person, 1) < 0.25
      ? COMMON[skewed(10, chanceOf(person, 2)) % COMMON.length]!
      : inventedName(skewed(20_000, chanceOf(person, 2)) % 5_000_000);
  return `${family}, ${inventedName(skewed(2000, chanceOf(person, 3)) % 1_000_000)}`;
}
