import { type Draft, gather, type Layout } from './draft';
import type { Dialect, Tags } from './tagged';
import { oneLine } from './text';

/** Web of Science's tags, which are also the headers of its tab-delimited files. */
export const WOS_LAYOUT = {
  title: ['TI'],
  authors: ['AF', 'AU'],
  groups: ['CA', 'GP'],
  authorIds: ['OI', 'RI'],
  affiliations: ['C1'],
  abstract: ['AB'],
  year: ['PY'],
  date: ['PD', 'EA'],
  type: ['DT', 'PT'],
  venue: ['SO', 'JI'],
  volume: ['VL'],
  issue: ['IS'],
  pages: ['BP', 'AR'],
  lastPage: ['EP'],
  keywords: ['DE', 'ID'],
  doi: ['DI'],
  pmid: ['PM'],
  isbn: ['BN'],
  link: ['UT'],
} satisfies Layout;

/** Tags that give a line to each value. In the others, a line break only wraps the text. */
const LISTS = new Set(['AF', 'AU', 'CA', 'GP', 'C1']);

export const WOS: Dialect = {
  format: 'Web of Science plain text',
  tag: /([A-Z][A-Z\d])(?=\s|$)/my,
  start: 'PT',
  end: 'ER',
  titles: ['TI'],
  draftOf: ({ get }: Tags): Draft =>
    gather(WOS_LAYOUT, (tag) =>
      get(tag)?.flatMap((value) => {
        if (!LISTS.has(tag)) return oneLine(value);
        // Each address ends in a full stop.
        return tag === 'C1' ? `${value}\n`.split('.\n').map(oneLine) : value.split('\n');
      }),
    ),
};
