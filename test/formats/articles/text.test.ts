import { expect, it } from 'vitest';
import { dateIn } from '../../../src/formats/articles/dates';
import { fromTex } from '../../../src/formats/articles/tex';
import { plainText } from '../../../src/formats/articles/text';

it.each([
  ['H<sub>2</sub>O in <i>Mossia</i>', 'H2O in Mossia'],
  ['10<SUP>5</SUP> stars', '10^5 stars'],
  ['&lt;i&gt;Moss&lt;/i&gt; &amp;amp; &beta;-dust', 'Moss & β-dust'],
  ['<h4>Aim</h4>Look.<P />Find.', 'Aim Look. Find.'],
  ['<mml:math><mml:mi>x</mml:mi></mml:math><tex-math>$x$</tex-math>', 'x'],
  ['e\u0301mbar\u00a0 dust\n', 'émbar dust'],
  ['$\\alpha$ Moss at $\\sim$5 $M_{\\odot}$', 'α Moss at ∼5 M⊙'],
  ['M\\"ullan', 'Müllan'],
  ['{beta}-dust', 'β-dust'],
  ['RR~Moss stars of NGC~2264 at 21~cm', 'RR Moss stars of NGC 2264 at 21 cm'],
])('makes %j plain', (text, plain) => {
  expect(plainText(text)).toBe(plain);
});

it.each([
  'a<b and c>d, p < 0.05',
  'from $5 to $10, or US$ 20 for each of the many that cost US$ 30',
  '2-{[(moss)oxy]methyl}glimmerol',
  'R&D at ~5 mg\\kg',
])('leaves %j alone', (text) => {
  expect(plainText(text)).toBe(text);
});

it.each([
  'z~1',
  'ages <~ 160 Myr',
  '[Fe/H]~-1.1',
  'Teff~25000 K',
  'L_s~L_th',
  'CI 0.28~0.52',
  'Yield~20%',
  '5 mg kg~(-1)',
  'example.org/~moss',
])('keeps the tilde of %j, with or without TeX beside it', (text) => {
  expect(plainText(text)).toBe(text);
  expect(plainText(`$x$ ${text}`)).toBe(`x ${text}`);
  expect(fromTex(text, true)).toBe(text);
});

it.each([
  ['{UBC}~274 in Fig.~2 of A.~B. Moss~(2020)', 'UBC 274 in Fig. 2 of A. B. Moss (2020)'],
  ['NGC~2264 is ~3 Myr old', 'NGC 2264 is ~3 Myr old'],
  ["{\\'E}mbar \\v{S}\\c ca \\'{\\i} Bj\\o rn {\\ss}", 'Émbar Šça í Bjørn ß'],
  ['{The \\emph{Moss} {\\it of} \\& 50% -- or 5\\%}', 'The Moss of & 50% – or 5%'],
  ['{\\ensuremath{\\mu}}m, 5$^\\circ$, \\ion{H}{II}, \\alpha Moss', 'μm, 5°, H II, α Moss'],
])('resolves the TeX %j', (tex, plain) => {
  expect(fromTex(tex, true)).toBe(plain);
});

it.each([
  [['2020 Mar 14'], '2020-03-14'],
  [['2020/03/14/'], '2020-03-14'],
  [['2020///'], '2020'],
  [['2020-03-00'], '2020-03'],
  [['20200314'], '2020-03-14'],
  [['2020', 'SEP 22'], '2020-09-22'],
  [['2020', '2019-12-01'], '2020'],
  [['1998 Dec-1999 Jan'], '1998-12'],
  [['Winter 2020'], '2020'],
  [['14.3.2020'], '2020-03-14'],
  [['3/14/2020'], '2020-03-14'],
  [['4/3/2020'], '2020'],
  [['06/2020'], '2020-06'],
  [['2021-02-30'], '2021-02'],
  [['in press'], undefined],
])('dates %j', (texts, date) => {
  expect(dateIn(texts)?.date).toBe(date);
});
