import { unique } from '../../base/collections';
import { withoutOverlaps, type Mention } from '../../items/mentions/mention';
import { fullName } from '../../library/authors/names';
import { findArticle } from '../../library/catalogue';
import { summaryOf, type ArticleSummary } from '../articles';
import type { Folder } from '../folder';
import { readContents } from '../library-file';
import { taggerOf } from '../mentions';
import { fieldsOf } from '../vocabularies';
import type { ItemLink } from './holdings';

/** A stretch of text, which may be a mention. One that is not `counted` is in no dataset. */
export interface Stretch {
  text: string;
  item?: ItemLink & { counted: boolean };
}

export interface ArticlePage extends ArticleSummary {
  /** A collective author has no id. */
  authors: { id?: string; name: string }[];
  marked: { title: Stretch[]; abstract: Stretch[] };
  keywords: string[];
  /** With those that only its headings or tags name. */
  items: ItemLink[];
}

type Found = Mention & { vocabulary: string };

export async function articlePage(folder: Folder, { id }: { id: string }): Promise<ArticlePage> {
  const { articles, people, contents } = await readContents(folder);
  const index = findArticle(articles, id);
  const article = contents.at(index);
  const mentions: Found[] = [];
  for (const vocabulary of await fieldsOf(folder)) {
    const tag = await taggerOf(folder, vocabulary);
    mentions.push(...tag(article).map((mention) => ({ ...mention, vocabulary })));
  }
  const marked = (field: 'title' | 'abstract') =>
    stretchesOf(
      article[field] ?? '',
      mentions.filter((mention) => mention.field === field && mention.specific),
    );
  const counted = mentions.filter(({ recommendable }) => recommendable).map(linkTo);
  return {
    ...summaryOf(article),
    authors: article.authors.map((author, position) => {
      const person = people.at({ article: index, position });
      return { id: person === undefined ? undefined : people.idOf(person), name: fullName(author) };
    }),
    marked: { title: marked('title'), abstract: marked('abstract') },
    keywords: unique([...(article.keywords ?? []), ...(article.mesh ?? []).map((h) => h.name)]),
    items: [...new Map(counted.map((item) => [item.id, item])).values()],
  };
}

function linkTo({ item, name, vocabulary }: Found): ItemLink {
  return { id: item, name, vocabulary };
}

function stretchesOf(text: string, mentions: Found[]): Stretch[] {
  const stretches: Stretch[] = [];
  let at = 0;
  for (const mention of withoutOverlaps(mentions)) {
    const item = { ...linkTo(mention), counted: mention.recommendable };
    stretches.push({ text: text.slice(at, mention.start) }, { text: mention.text, item });
    at = mention.end;
  }
  return [...stretches, { text: text.slice(at) }].filter((stretch) => stretch.text);
}
