import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { areCompatible, readName } from '../../src/library/authors/names';
import { NOBODY } from '../../src/library/authors/resolve';
import { correct } from '../../src/library/corrections';
import { recordId } from '../../src/library/ids';
import { resolveRecords } from '../../src/library/resolve';
import { authors, noDecisions, record, resolve, shelf } from './fiction';

const ORCID = ['0000-0002-1825-0097', '0000-0001-5109-3700'];
/** Articles with nothing in common but what the test gives them. */
const papers = (...lists) =>
  lists.map((list, n) =>
    record({ ids: [`pmid:${n + 1}`], title: `T${n}`, venue: undefined, authors: list }),
  );
/** The people behind the first authors, as letters: "aab" if the first two are one person. */
function firstAuthors(records, decisions) {
  const people = resolve(records, decisions).authorship.map(([first]) => first);
  return people.map((person) => 'abcdef'[[...new Set(people)].indexOf(person)]).join('');
}
const person = (name, fields) => [{ ...authors(name)[0], ...fields }];

it.each([
  ['Quibble, Ada B.', 'QUIBBLE, A.', true],
  ['Quibble, Ada B.', 'Quibble, Ada C.', false],
  ['Quibble, Ada', 'Quibble, Ava', false],
  ['Zhou, Xiao-Ming', 'Zhou, Xiaoming', true],
  ['Zhou, Xiao-Ming', 'Zhou, X. M.', true],
  ['Zhou, Xiao-Ming', 'Zhou, Xiao', false],
  ['Müller, Jörg', 'Mueller, J.', true],
  ['Xue, Li', 'Xu, Li', false],
  ['van der Wobble, Jan', 'Wobble, Jan van der', true],
  ['Quibble-Wobble, Ada', 'Quibble, Ada', true],
  ['Quibble Wobble, Ada', 'Quibble Bobble, Ada', false],
])('%s and %s may be one person: %s', (a, b, expected) => {
  const [x, y] = authors(`${a}; ${b}`).map(readName);
  expect([areCompatible(x, y), areCompatible(y, x)]).toEqual([expected, expected]);
});

describe('authors', () => {
  it.each([
    [
      'a rare name is one person in every spelling',
      ['Quibble, Ada B.', 'Quibble, A.', 'QUIBBLE, ADA'],
      'aaa',
    ],
    ['a common name is not', ['Wang, Y.', 'Wang, Y.'], 'ab'],
    [
      'unless co-authors agree',
      ['Wang, Y.; Quibble, A.', 'Wang, Y.; Wobble, B.', 'Wang, Yi; Quibble, Ada'],
      'aba',
    ],
    [
      'or addresses do',
      [0, 1].map(() =>
        person('Wang, Y.', { affiliations: ['Zorbamine Institute, Nowhere Polytechnic, Erewhon'] }),
      ),
      'aa',
    ],
    [
      'an initial does not bridge two given names',
      ['Quibble, Ada', 'Quibble, A.', 'Quibble, Ava'],
      'abc',
    ],
    [
      'but goes with its co-authors',
      ['Quibble, Ada; Wobble, B.', 'Quibble, Ava; Other, C.', 'Quibble, A.; Other, C.'],
      'abb',
    ],
    [
      'half a double name needs a co-author',
      ['Quibble Wobble, Ada; Other, C.', 'Quibble, Ada; Other, C.', 'Wobble, Ada'],
      'aab',
    ],
    [
      'an ORCID outlasts a change of name',
      [person('Quibble, Ada', { orcid: ORCID[0] }), person('Wobble, Ada', { orcid: ORCID[0] })],
      'aa',
    ],
    ['two ORCIDs are two people', ORCID.map((orcid) => person('Quibble, Ada', { orcid })), 'ab'],
    [
      'a misplaced ORCID joins nobody',
      ['Quibble, Ada', 'Wobble, Bo'].map((name) => person(name, { orcid: ORCID[0] })),
      'ab',
    ],
    [
      'father and son differ',
      ['Jr.', 'Sr.'].map((suffix) => person('Quibble, Al', { suffix })),
      'ab',
    ],
  ])('%s', (_, lists, expected) => expect(firstAuthors(papers(...lists))).toBe(expected));

  it('a collective is nobody, and nobody signs twice', () => {
    const list = [
      { family: 'The Zorbamine Group', collective: true },
      ...authors('Quibble, A.; Quibble, A.'),
    ];
    expect(resolve(papers(list)).authorship).toEqual([[NOBODY, 0, 1]]);
  });

  it('never joins conflicting given names or ORCIDs', () => {
    const author = fc.record({
      family: fc.constantFrom('Quibble', 'Wang'),
      given: fc.constantFrom('A.', 'A. B.', 'Ada', 'Ava', 'Ada C.'),
      orcid: fc.constantFrom(undefined, undefined, ...ORCID),
    });
    const lists = fc.array(fc.array(author, { minLength: 1, maxLength: 3 }), { maxLength: 10 });
    fc.assert(
      fc.property(lists, (all) => {
        const { library, articles } = resolve(papers(...all));
        for (const one of library.people.output.keys()) {
          const slots = library.people.slotsOf(one);
          const own = slots.map(({ article, position }) => articles[article].authors[position]);
          expect(new Set(own.flatMap(({ orcid }) => orcid ?? [])).size).toBeLessThan(2);
          expect(
            new Set(own.flatMap(({ given }) => /^A[dv]a/.exec(given) ?? [])).size,
          ).toBeLessThan(2);
          expect(new Set(slots.map(({ article }) => article)).size).toBe(slots.length);
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('a few more articles in a large library join the people who are there', () => {
    const letters = (n) =>
      [...n.toString(20)].map((digit) => 'bcdfghjklmnpqrstvwxz'[parseInt(digit, 20)]).join('');
    const many = Array.from(
      { length: 6000 },
      (_, n) => `Wang, Y.; Fam${letters(n >> 1)}, A.; Kin${letters(n >> 1)}, B.`,
    );
    const records = papers(...many, many[0], 'Wang, Y.', 'Famb, Ada');
    const stored = resolveRecords(shelf(records.slice(0, 6000)), noDecisions());
    const grown = resolveRecords(shelf(records), noDecisions(), stored);
    expect(grown.resolution.afreshAt).toBe(6000);
    expect(grown.resolution.authorship).toEqual(resolve(records).authorship);
    expect(grown.resolution.authorship.slice(6000)).toEqual([[0, 1, 2], [9000], [1]]);
  });
});

describe('finding a person', () => {
  const { people } = resolve(
    papers(person('Quibble, Ada', { orcid: ORCID[0] }), 'Quibble, Ava; Wobble, Bo'),
  ).library;
  it.each(['Quibble, Ada', 'ada quibble', 'pmid:1#1', `https://orcid.org/${ORCID[0]}`])(
    'by %s',
    (text) => {
      expect(people.nameOf(people.find(text))).toBe('Quibble, Ada');
    },
  );
  it('by the starts of words, without accents, and never across two names', () => {
    const names = resolve(papers('Müller-Quibble, Jörg; Wobble, Bo', 'Wobble, Jo')).library.people;
    const found = (text) => names.search(text).map((one) => names.nameOf(one));
    expect(found('jo qui')).toEqual(['Müller-Quibble, Jörg']);
    expect(found('MULLER')).toEqual(['Müller-Quibble, Jörg']);
    expect(found('jorg wobble')).toEqual([]);
    expect(found('obble')).toEqual([]);
  });
  it('knows that a group at the end of an author list is nobody', () => {
    const list = [...authors('Quibble, A.'), { family: 'The Zorbamine Group', collective: true }];
    const { library } = resolve(papers(list, 'Wobble, Bo'));
    expect(library.people.at({ article: 0, position: 1 })).toBeUndefined();
    expect(library.people.authorsOf(0)).toEqual([0]);
  });
  it('lists namesakes', () =>
    expect(() => people.find('Quibble')).toThrow(/could be 2 people.*pmid:2#1/));
  it('doubts an impossible career', () => {
    const records = papers(...Array(2).fill(person('Quibble, Ada', { orcid: ORCID[0] })));
    records[0].year = 1920;
    expect(resolve(records).library.people.describe(0).doubt).toBe('a career of 100 years');
  });
});

describe('a correction', () => {
  const after = (records, ...corrections) =>
    corrections.reduce(
      (decisions, one) => correct(resolve(records, decisions).library, decisions, one),
      noDecisions(),
    );

  it('merges authors, and lasts through other imports in another order', () => {
    const records = papers('Quibble, A.', 'Wobble, Bo', 'Other, Cy');
    const decisions = after(records, { kind: 'mergeAuthors', authors: ['Quibble', 'Wobble'] });
    const fuller = { ...records[0], authors: authors('Quibble, Ada') };
    expect(firstAuthors([records[2], records[1], fuller], decisions)).toBe('abb');
  });

  it('splits an author, and a later merge takes its place', () => {
    const records = papers('Quibble, Ada', 'Quibble, Ada', 'Quibble, Ada');
    const split = { kind: 'splitAuthor', author: 'Quibble', articles: ['2'] };
    const merge = { kind: 'mergeAuthors', authors: ['pmid:1#1', 'pmid:2#1'] };
    expect(firstAuthors(records, after(records, split))).toBe('aba');
    expect(firstAuthors(records, after(records, split, merge))).toBe('aaa');
  });

  it('undoes a merge, even of records with one identifier', () => {
    const records = [record({ ids: ['pmid:1'] }), record({ ids: ['pmid:1'], year: 2021 })];
    const decisions = after(records, { kind: 'undoMerge', record: recordId(records[1]) });
    expect(resolve(records.toReversed(), decisions).articles).toHaveLength(2);
  });
});
