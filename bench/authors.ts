/**
 * How well authors are told apart: given names are cut to initials, and the full names serve as rough
 * labels. Family names fall by their digest into a half for choosing settings and a held-out half.
 *
 *     npx tsx bench/authors.ts EXPORT...
 */
import { groupBy } from '../src/base/collections';
import { digestOf } from '../src/base/digest';
import { readExport } from '../src/formats/articles/read';
import type { ArticleRecord } from '../src/formats/record';
import { lettersOf, readName } from '../src/library/authors/names';
import { resolveAuthors } from '../src/library/authors/resolve';
import { sketchOf } from '../src/library/sketch';
import { readSource } from '../src/workspace/disk';

/** A full name is rare if the library has at most this many first names with its family name. */
const RARE_FAMILY = 10;

const records: ArticleRecord[] = [];
for (const path of process.argv.slice(2)) {
  const read = await readExport(await readSource(path));
  for (const { record } of read.records) records.push(record);
}

const initialsOf = (given: string[]) => given.map((word) => `${lettersOf(word)[0]!}.`).join(' ');
const shortened = records.map((record) => ({
  ...record,
  authors: record.authors.map(({ orcid, ids, ...author }) => ({
    ...author,
    given: initialsOf(readName(author).given).toUpperCase(),
  })),
}));
const authorship = resolveAuthors({
  sketches: shortened.map(sketchOf),
  authorsOf: (article) => shortened[article]!.authors,
  pins: [],
});

const labelled = records.flatMap(({ authors }, article) =>
  authors.flatMap((author, position) => {
    const { family, given } = readName(author);
    if (author.collective || (given[0]?.length ?? 0) < 2) return [];
    // Xiao-Ming and Xiaoming are one name, and so are John and John Q.
    const first = given[0]! + (given[1]?.startsWith('-') ? lettersOf(given[1]) : '');
    return {
      family,
      firstName: `${family} ${first}`,
      fullName: `${family} ${given.map(lettersOf).join('')}`,
      paperRule: `${family} ${initialsOf(given)}`,
      sequitur: String(authorship[article]![position]),
    };
  }),
);
type Signature = (typeof labelled)[number];

/** The pairs of signatures that agree on all of these. */
function pairs(signatures: Signature[], ...fields: (keyof Signature)[]): number {
  const groups = groupBy(signatures, (one) => fields.map((field) => one[field]).join('\n'));
  return [...groups.values()].reduce((sum, { length }) => sum + (length * (length - 1)) / 2, 0);
}

function scores(signatures: Signature[]) {
  const wrong = (rule: keyof Signature) =>
    pairs(signatures, rule) - pairs(signatures, rule, 'firstName');
  const joined = (some: Signature[]) =>
    (pairs(some, 'fullName', 'sequitur') / pairs(some, 'fullName')).toFixed(3);
  const rare = [...groupBy(signatures, ({ family }) => family).values()]
    .filter((family) => new Set(family.map(({ firstName }) => firstName)).size <= RARE_FAMILY)
    .flat();
  return {
    'wrong pairs': wrong('sequitur'),
    "by the paper's rule": wrong('paperRule'),
    'rare names joined': joined(rare),
    'all names joined': joined(signatures),
  };
}

const heldOut = ({ family }: Signature) => digestOf(family) >= '8';
console.table({
  'for settings': scores(labelled.filter((signature) => !heldOut(signature))),
  'held out': scores(labelled.filter(heldOut)),
  all: scores(labelled),
});
