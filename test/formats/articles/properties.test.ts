import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { read } from './reading';
import { WRITERS } from './writers';

const word = fc.constantFrom(
  'moss',
  'frost,',
  'émbar',
  '1,2-glimmerol',
  'p<0.05',
  '5%',
  '&',
  '"new"',
  'β-dust',
  '(cold);',
  '星',
  "moon's",
  'ER',
  'a=b',
  'x>y',
);
const sentence = fc.array(word, { maxLength: 14 }).map((words) => ['Some', ...words].join(' '));
const author = fc.record(
  {
    family: fc.constantFrom('Quill', 'van Tarn', "O'Fenn", 'Müllan-Réed', 'Ortoz Vale', 'Xo'),
    given: fc.constantFrom('Zoë', 'J. Q.', 'Ida Mae', 'J.-P.', 'Bo A.', 'Xin-Lo'),
  },
  { noNullPrototype: true },
);
const works = fc.array(
  fc.record({
    title: sentence,
    abstract: sentence,
    authors: fc.array(author, { minLength: 1, maxLength: 4 }),
    year: fc.integer({ min: 1800, max: 2030 }),
    venue: fc.constantFrom('Imaginary Letters', 'Moss & Frost'),
    doi: fc.nat().map((n) => `10.5555/made_up(${n})`),
  }),
  { minLength: 1, maxLength: 4 },
);

describe.each(Object.entries(WRITERS))('%s', (format, write) => {
  it('gives back what was written', async () => {
    const property = fc.asyncProperty(works, async (written) => {
      const result = await read(write(written));
      expect(result).toMatchObject({ format, entries: written.length, problems: [] });
      const found = result.records.map(
        ({ record: { title, abstract, authors, year, venue, ids } }) => {
          const doi = ids.find((id) => id.startsWith('doi:'))?.slice(4);
          return { title, abstract, authors, year, venue, doi };
        },
      );
      expect(found).toEqual(written);
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });
});
