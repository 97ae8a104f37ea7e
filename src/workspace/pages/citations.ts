import { UserError } from '../../base/errors';
import type { ArticleRecord } from '../../formats/record';
import { textOf } from '../../formats/source';
import { findArticle, type Entry } from '../../library/catalogue';
import { compact } from '../../library/fold';
import { workIds } from '../../library/ids';
import { readIfPresent, replaceFile } from '../disk';
import type { Folder } from '../folder';
import { readContents } from '../library-file';

/** A `.bib` file. `unsaved` is its text in an editor, which then counts in place of the file's. */
export interface Bibliography {
  path: string;
  unsaved?: string;
}

export interface Citation {
  key: string;
  /** What the first bibliography gains at its end. Nothing, if one of them has the article. */
  addition?: string;
}

/**
 * The key by which to cite an article. One that no bibliography has is appended to the first, whose
 * other bytes are not touched. To unsaved text, the caller appends it.
 */
export async function cite(
  folder: Folder,
  { id, bibliographies }: { id: string; bibliographies: [Bibliography, ...Bibliography[]] },
): Promise<Citation> {
  const { bibtexEntry, citationKey } = await import('../../formats/writers/bibtex');
  const { articles, contents } = await readContents(folder);
  const article = contents.at(findArticle(articles, id));
  const files = await Promise.all(bibliographies.map(readBibliography));
  const entries = files.flatMap((file) => file.entries);
  const known = entries.find(({ record }) => record && isSameWork(record, article));
  if (known) return { key: known.key };

  const taken = entries.map((entry) => entry.key);
  const key = citationKey(article, taken);
  const [{ path, unsaved }] = bibliographies;
  const { bytes } = files[0]!;
  const raw = bytes.toString('latin1');
  if (raw.includes('\0')) {
    throw new UserError(`${path} is not plain text that BibTeX reads. Save it as UTF-8.`);
  }
  const gap = !raw.trim() || /\n\r?\n$/.test(raw) ? '' : raw.endsWith('\n') ? '\n' : '\n\n';
  const lineEnd = raw.includes('\r\n') ? '\r\n' : '\n';
  const addition = (gap + bibtexEntry(article, key)).replaceAll('\n', lineEnd);
  if (unsaved === undefined) await replaceFile(path, [bytes, addition]);
  return { key, addition };
}

/** What a citation key stands for: the id of an article of the library, or else its words. */
export async function citedWork(
  folder: Folder,
  { key, bibliographies }: { key: string; bibliographies: Bibliography[] },
): Promise<string> {
  const { articles, contents } = await readContents(folder);
  const files = await Promise.all(bibliographies.map(readBibliography));
  const record = files.flatMap((file) => file.entries).find((entry) => entry.key === key)?.record;
  if (!record) return articles[findArticle(articles, key)]!.id;
  const title = compact(record.title);
  const isNear = ({ ids, year, title: own }: Entry) =>
    ids.some((id) => record.ids.includes(id)) || (year === record.year && compact(own) === title);
  const article = articles.find((one, n) => isNear(one) && isSameWork(record, contents.at(n)));
  return article?.id ?? [record.title, record.abstract].filter(Boolean).join('. ');
}

async function readBibliography({ path, unsaved }: Bibliography) {
  const { bibEntries } = await import('../../formats/articles/bibtex-syntax');
  const { readExport } = await import('../../formats/articles/read');
  const bytes = unsaved === undefined ? await readIfPresent(path) : Buffer.from(unsaved);
  const source = { name: path, bytes: bytes ?? Buffer.alloc(0) };
  const keys = [...bibEntries(textOf(source))].flatMap((e) => ('key' in e && e.key ? e.key : []));
  const records = keys.length > 0 ? (await readExport(source)).records : [];
  const byId = new Map(records.flatMap(({ record }) => record.ids.map((id) => [id, record])));
  const entries = keys.map((key) => ({ key, record: byId.get(`key:${key}`) }));
  return { bytes: source.bytes, entries };
}

function isSameWork(a: ArticleRecord, b: ArticleRecord): boolean {
  const shared = b.ids.some((id) => a.ids.includes(id) && workIds(a).includes(id));
  if (shared || a.year !== b.year || !a.title) return shared;
  const signature = ({ title, authors }: ArticleRecord) =>
    compact(`${authors[0]?.family ?? ''} ${title}`);
  const doiOf = ({ ids }: ArticleRecord) => ids.find((id) => id.startsWith('doi:'));
  return !(doiOf(a) && doiOf(b)) && signature(a) === signature(b);
}
