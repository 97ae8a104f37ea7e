import { expect, it } from 'vitest';
import { authorList, splitNames } from '../../../src/formats/articles/name-lists';
import { isImplausible, parseName } from '../../../src/formats/articles/names';

const shown = ({ family, given, suffix, collective }) =>
  collective ? `[${family}]` : [family, given, suffix].filter(Boolean).join('|');

it.each([
  ['Quill, JQ', 'Quill|J. Q.'],
  ['Quill, J.Q.', 'Quill|J. Q.'],
  ['Quill, J Q', 'Quill|J. Q.'],
  ['Quill JQ', 'Quill|J. Q.'],
  ['QUILL JQ', 'QUILL|J. Q.'],
  ['J.Q. Quill', 'Quill|J. Q.'],
  ['Quill, Jane QR', 'Quill|Jane Q. R.'],
  ['Quill, EMWJ', 'Quill|E. M. W. J.'],
  ['Quill, J-P', 'Quill|J.-P.'],
  ['Quill, J. -P.', 'Quill|J.-P.'],
  ['Quill, ÉA', 'Quill|É. A.'],
  ['XO, WEI', 'XO|WEI'],
  ['Jane QUILL', 'QUILL|Jane'],
  ['Xo, Xin-gui', 'Xo|Xin-gui'],
  ['Bo van der Tarn', 'van der Tarn|Bo'],
  ['Tarn, Bo van der', 'van der Tarn|Bo'],
  ['van der Tarn B', 'van der Tarn|B.'],
  ['Xo, Bin', 'Xo|Bin'],
  ['Quill, Jr., John', 'Quill|John|Jr.'],
  ['Quill, John, III', 'Quill|John|III'],
  ['Quill JQ Jr', 'Quill|J. Q.|Jr.'],
  ['John Quill, Jr.', 'Quill|John|Jr.'],
  ['Quill, IV', 'Quill|I. V.'],
  ['Prof. Dr. Ida O’Fenn', "O'Fenn|Ida"],
  ['Council, Ida', 'Council|Ida'],
  ['Moon Moss Study Group', '[Moon Moss Study Group]'],
  ['Collaboration, Émbar', '[Émbar Collaboration]'],
  ['Friends Against Frost,', '[Friends Against Frost]'],
])('parses %s', (name, expected) => {
  expect(shown(parseName(name))).toBe(expected);
});

it.each([
  'Quill JQ, van Tarn B.',
  'Quill J.Q., van Tarn B.',
  'Quill J.Q.; van Tarn B.',
  'Quill, J.Q., van Tarn, B.',
  'Quill, JQ; van Tarn, B; ',
  'Quill, J. Q., & van Tarn, B.',
  'Quill, J. Q. and van Tarn, B.',
  'J. Q. Quill, B. van Tarn',
  'J. Q. Quill, and B. van Tarn',
  'J. Q. Quill|B. van Tarn',
  'Quill, J.\nQ.; van Tarn, B.',
])('infers the layout of %j', (list) => {
  expect(authorList(splitNames(list)).authors.map(shown)).toEqual(['Quill|J. Q.', 'van Tarn|B.']);
});

it.each([
  ['Jane Quill, Bo Tarn', ['Quill|Jane', 'Tarn|Bo'], false],
  ['Ortoz Vale, Ida', ['Ortoz Vale|Ida'], false],
  ['Quill, Jane, Q.', ['Quill|Jane Q.'], false],
  [
    'Quill J, Tarn B; Moss and Frost Group.',
    ['Quill|J.', 'Tarn|B.', '[Moss and Frost Group]'],
    false,
  ],
  ['Quill J, et al.', ['Quill|J.'], true],
  ['Jane Quill and others', ['Quill|Jane'], true],
  ['[Anonymous]', [], false],
])('reads the list %j', (list, names, cut) => {
  const found = authorList(splitNames(list));
  expect([found.authors.map(shown), found.cut]).toEqual([names, cut]);
});

it.each([
  ['J. Q.', true],
  ['Q, J', true],
  ['quill@example.org', true],
  ['S, Kavitha', false],
  ['Xo, Y', false],
])('doubts %s: %s', (name, doubted) => {
  expect(isImplausible(parseName(name))).toBe(doubted);
});
