import type { Entry } from '../library/catalogue';
import type { Article } from '../library/library';
import type { Folder } from './folder';
import { readContents } from './library-file';

/** As much of an article as a list shows. */
export interface ArticleSummary extends Omit<Entry, 'date'> {
  link?: string;
}

const LINKS: Record<string, string> = {
  pmid: 'https://pubmed.ncbi.nlm.nih.gov/',
  doi: 'https://doi.org/',
  bibcode: 'https://ui.adsabs.harvard.edu/abs/',
  arxiv: 'https://arxiv.org/abs/',
};

export async function listArticles(folder: Folder): Promise<Article[]> {
  return [...(await readContents(folder)).contents];
}

export function summaryOf({ id, ids, title, year, venue, byline }: Entry): ArticleSummary {
  const [scheme = '', value = ''] = id.split(/:(.*)/);
  const site = LINKS[scheme];
  const link = site && site + value.split('/').map(encodeURIComponent).join('/');
  return { id, ids, title, year, venue, byline, link };
}
