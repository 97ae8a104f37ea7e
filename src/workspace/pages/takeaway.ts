/** Lists of recommendations as files for other programs. */
import { extname, resolve } from 'node:path';
import { memoize, unique } from '../../base/collections';
import { UserError } from '../../base/errors';
import { listOf } from '../../base/wording';
import { writeTable } from '../../formats/table';
import { writeRis } from '../../formats/writers/ris';
import { writeSmiles } from '../../formats/writers/smiles';
import { writeVoTable } from '../../formats/writers/votable';
import { articlesNamed } from '../../library/catalogue';
import type { Article } from '../../library/library';
import { summaryOf } from '../articles';
import { replaceFile, stampOf } from '../disk';
import type { Folder } from '../folder';
import { readContents } from '../library-file';
import { itemCards } from './card';
import { TAKEAWAY_FORMATS, type TakeawayFormat } from './takeaway-formats';

interface Destination {
  /** Its extension chooses the format. */
  path: string;
  overwrite?: boolean;
}

/** As `recommend` gives them. */
interface Recommended {
  item: string;
  name: string;
  reasons: { text: string; articles: string[] }[];
}

/** `leftOut` names the items that the format cannot hold: compounds without a structure. */
export interface Takeaway {
  path: string;
  entries: number;
  leftOut: string[];
}

/** BibTeX and RIS hold the articles that speak for the items. */
export async function saveItems(
  folder: Folder,
  request: Destination & { items: Recommended[]; vocabulary?: string },
): Promise<Takeaway> {
  const format = formatOf(request, ['csv', 'smi', 'vot', 'bib', 'ris']);
  if (format === 'bib' || format === 'ris') {
    const ids = request.items.flatMap(({ reasons }) => reasons.flatMap((r) => r.articles));
    return saveArticles(folder, { ...request, articles: ids.map((id) => ({ id })) });
  }
  const items = request.items.map(({ item }) => item);
  const cards = await itemCards(folder, { items, vocabulary: request.vocabulary });
  const rows = request.items.map(({ item: id, name, reasons }, n) => {
    const { features, smiles, link } = cards[id] ?? {};
    const { ra, dec, distance, logAge } = features ?? {};
    const reason = reasons.map(({ text }) => text).join(' ');
    return { rank: n + 1, id, name, smiles, ra, dec, distance, logAge, reason, link: link?.url };
  });
  if (format === 'smi') {
    const drawn = rows.flatMap(({ smiles, name }) => (smiles ? { smiles, name } : []));
    const leftOut = rows.filter(({ smiles }) => !smiles).map(({ name }) => name);
    if (drawn.length === 0) throw new UserError('None of these has a structure. Save them as CSV.');
    return save(request, writeSmiles(drawn), drawn.length, leftOut);
  }
  if (format === 'vot' && rows.every(({ ra }) => ra === undefined)) {
    throw new UserError('None of these has a place on the sky. Save them as CSV.');
  }
  return save(request, format === 'vot' ? writeVoTable(rows) : asCsv(rows), rows.length);
}

export async function saveArticles(
  folder: Folder,
  request: Destination & { articles: { id: string; reasons?: string[] }[] },
): Promise<Takeaway> {
  const format = formatOf(request, ['csv', 'bib', 'ris']);
  const { articles: all, contents } = await readContents(folder);
  const articleAt = memoize(contents.at);
  const found = request.articles.flatMap(({ id, reasons = [] }) => {
    const [index] = articlesNamed(all, id);
    return index === undefined ? [] : { article: articleAt(index), reasons };
  });
  if (found.length === 0) throw new UserError('This list has no article of the library to save.');
  if (format === 'csv') return save(request, asCsv(found.map(articleRow)), found.length);
  const { writeBibtex } = await import('../../formats/writers/bibtex');
  const articles = unique(found.map(({ article }) => article));
  return save(request, (format === 'bib' ? writeBibtex : writeRis)(articles), articles.length);
}

function articleRow({ article, reasons }: { article: Article; reasons: string[] }, n: number) {
  const { id, title, byline: authors, year, venue, link } = summaryOf(article);
  return { rank: n + 1, id, title, authors, year, venue, reason: reasons.join(' '), link };
}

/** A column without any value is left out. The byte-order mark tells Excel that this is UTF-8. */
function asCsv(rows: Record<string, string | number | undefined>[]): string {
  const names = Object.keys(rows[0] ?? {}).filter((n) => rows.some((r) => r[n] !== undefined));
  const cells = rows.map((row) => names.map((name) => row[name]));
  return `\ufeff${writeTable(names, cells)}`;
}

function formatOf({ path }: Destination, allowed: TakeawayFormat[]): TakeawayFormat {
  const format = allowed.find((extension) => extname(path).toLowerCase() === `.${extension}`);
  if (format) return format;
  const endings = allowed.map((extension) => `.${extension} (${TAKEAWAY_FORMATS[extension]})`);
  throw new UserError(`End the file's name in ${listOf(endings, 'or')}.`);
}

async function save(to: Destination, text: string, entries: number, leftOut: string[] = []) {
  const path = resolve(to.path);
  if (!to.overwrite && (await stampOf(path))) {
    throw new UserError(`${path} exists. Choose another name, or overwrite it.`);
  }
  await replaceFile(path, text);
  return { path, entries, leftOut };
}
