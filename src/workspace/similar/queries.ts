import type { Query } from '../../articles/ranking/ranker';
import { unique } from '../../base/collections';
import { digestOf } from '../../base/digest';
import { UserError } from '../../base/errors';
import { count, shorten } from '../../base/wording';
import { identifierOf } from '../../formats/articles/identifiers';
import { signatureAt } from '../../library/authors/pins';
import { articlesNamed, findArticle } from '../../library/catalogue';
import { wordsOf } from '../../library/fold';
import type { Library } from '../../library/library';
import type { Feedback } from './settings';

export type SimilarQuery =
  | { id: string }
  /** Articles like all of these together. */
  | { ids: string[] }
  /** Articles like this author's latest, without their own. */
  | { author: string }
  /** An identifier or a citation key if it is one, and otherwise any text: a few words, or a paragraph. */
  | { text: string };

export interface Understood extends Pick<Query, 'articles' | 'text'> {
  /** As it was asked. */
  query: string;
  /** What it turned out to mean: a title, a name or the text. */
  subject: string;
  /** The articles that cannot be its results. */
  own: number[];
  /** Its form in `sequitur.json`. */
  lasting: Feedback['query'];
}

const RECENT_ARTICLES = 10;
const SUBJECT_LENGTH = 120;
/** A longer text may be from an unpublished manuscript, and `sequitur.json` is a file that is shared. */
const LONGEST_KEPT = 80;
const LONGEST_TEXT = 1_000_000;

export function understand(library: Library, asked: SimilarQuery): Understood {
  const { articles } = library;
  if (articles.length === 0) throw new UserError('The library is empty. Import an export first.');
  if ('author' in asked) return understandAuthor(library, asked.author);
  if ('text' in asked) {
    const isKey = articlesNamed(articles, `key:${asked.text.trim()}`).length > 0;
    if (!isKey && !isIdentifier(asked.text)) return understandText(asked.text);
  }

  const ids = 'ids' in asked ? asked.ids : ['id' in asked ? asked.id : asked.text];
  if (ids.length === 0) throw new UserError('Name at least one article.');
  const own = unique(ids.map((id) => findArticle(articles, id)));
  const others = own.length > 1 ? ` and ${count(own.length - 1, 'other')}` : '';
  return {
    query: ids.join(' '),
    subject: `“${articles[own[0]!]!.title || ids[0]!}”${others}`,
    articles: own,
    own,
    lasting: { articles: own.map((article) => articles[article]!.id) },
  };
}

export function isIdentifier(text: string): boolean {
  const word = text.trim();
  // A paragraph may well cite a DOI, and is still a paragraph.
  return word.split(/\s+/, 3).length < 3 && (/^(record|key):/.test(word) || !!identifierOf(word));
}

/** Equal for texts that differ only in case, accents, spacing and punctuation. */
export function digestOfWords(text: string): string {
  return digestOf(wordsOf(text).join(' '));
}

function understandText(query: string): Understood {
  if (query.length > LONGEST_TEXT) {
    const limit = count(LONGEST_TEXT, 'character');
    throw new UserError(`The text has more than ${limit}. Choose a part of it.`);
  }
  const text = query.replace(/\s+/g, ' ').trim();
  const subject = `“${shorten(text, SUBJECT_LENGTH)}”`;
  const lasting = text.length > LONGEST_KEPT ? { textDigest: digestOfWords(text) } : { text };
  return { query, subject, text, own: [], lasting };
}

function understandAuthor(library: Library, query: string): Understood {
  const { people } = library;
  const person = people.find(query);
  const own = people.articlesOf(person);
  return {
    query,
    subject: `the recent work of ${people.nameOf(person)}`,
    articles: own.slice(-RECENT_ARTICLES),
    own,
    lasting: { author: signatureAt(library, people.slotsOf(person)[0]!) },
  };
}
