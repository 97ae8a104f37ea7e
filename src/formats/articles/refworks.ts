import { gather, type Layout } from './draft';
import { namesIn } from './name-lists';
import type { Dialect } from './tagged';

const LAYOUT: Layout = {
  title: ['T1'],
  authors: ['A1'],
  affiliations: ['AD'],
  abstract: ['AB'],
  year: ['YR'],
  date: ['FD'],
  type: ['RT'],
  venue: ['JF', 'JO', 'T2'],
  volume: ['VO'],
  issue: ['IS'],
  pages: ['SP'],
  lastPage: ['OP'],
  keywords: ['K1'],
  pmid: ['PMID'],
  pmcid: ['PMCID'],
  isbn: ['SN'],
  key: ['ID'],
  link: ['DO', 'LK', 'UL', 'AN'],
};

export const REFWORKS: Dialect = {
  format: 'RefWorks tagged',
  tag: /([A-Z][A-Z\d]|PMC?ID)(?=\s|$)/my,
  start: 'RT',
  titles: ['T1'],
  draftOf: ({ get }) => {
    const draft = gather(LAYOUT, get);
    draft.authors &&= namesIn(draft.authors);
    draft.link &&= draft.link.map((link) => link.replace(/^eprintid: /, ''));
    return draft;
  },
};
