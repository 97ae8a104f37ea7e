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

/** A stretch of a list, as `slice` takes it. */
export interface Page {
  from: number;
  to: number;
}

export async function listArticles(folder: Folder, page?: Page): Promise<Article[]> {
  const { articles, contents } = await readContents(folder);
  return [...articles.keys()].slice(page?.from, page?.to).map(contents.at);
}

export function summaryOf({ id, ids, title, year, venue, byline }: Entry): ArticleSummary {
  const [scheme = '', value = ''] = id.split(/:(.*)/);
  const site = LINKS[scheme];
  const link = site && site + value.split('/').map(encodeURIComponent).join('/');
  return { id, ids, title, year, venue, byline, link };
}
