import { count } from '../../base/wording';
import { note } from '../markdown';
import type { NextItems, Section, View } from '../view';
import { action, group, iconOf, link, type Row } from './rows';

const LISTED = 8;
/** Without an icon, a row would begin to the left of its group's name. */
const BULLET = 'circle-small-filled';

export function nextRows(view: View): Row[] {
  if (view.stage !== 'ready') return [];
  const name = view.group
    ? view.sections.find(({ next }) => next.value)?.next.value!.name
    : view.author?.name;
  const who = name
    ? action(`For ${name}`, view.group ? 'organization' : 'account', 'recommendForAuthor')
    : action('Which author are you?', 'account', 'chooseMe');
  // A field in which the user has studied nothing folds away, if there is one in which they have.
  const own = view.sections.filter(({ next }) => next.value?.history?.length);
  const sections = [
    ...own.map((section) => sectionRow(section, view, true)),
    ...view.sections
      .filter((section) => !own.includes(section))
      .map((section) => sectionRow(section, view, own.length === 0)),
  ];
  return view.articles > 0 ? [who, ...newsRow(view), ...sections, similarRow(view)] : sections;
}

function newsRow({ news }: View): Row[] {
  if (!news?.relevant) return [];
  const label = `${count(news.relevant, 'new article')} on your items`;
  return [link(label, 'bell-dot', { kind: 'news' })];
}

/** A reason in the few words that fit beside a name. */
function gist({ kind, from, count: n }: NextItems['items'][number]['reasons'][number]): string {
  const gists: Record<typeof kind, string> = {
    followed: `after ${from?.name ?? ''}`,
    together: `with ${from?.name ?? ''}`,
    shared: `with ${from?.name ?? ''}`,
    similar: `like ${from?.name ?? ''}`,
    popular: count(n, 'author'),
    coauthors: count(n, 'co-author'),
    peers: count(n, 'peer'),
    text: 'near your work',
    words: 'on your topics',
    repeat: 'studied before',
    rising: 'rising',
    neglected: 'neglected',
  };
  return gists[kind];
}

function sectionRow({ dataset, options, next }: Section, view: View, open: boolean): Row {
  const { name, title, vocabulary } = dataset;
  const page = { kind: 'next', dataset: name } as const;
  const wait = view.indexing ? 'Indexing the library…' : 'Ranking…';
  const notes: Row[] = [];
  if (dataset.outdated && !view.busy) notes.push(action('Out of date: update', 'sync', 'build'));
  if (next.fault) notes.push(link(next.fault, 'warning', page));
  else if (!next.value) notes.push(link(wait, 'loading~spin', page));
  else if (next.value.items.length === 0) notes.push(link('Nothing to suggest', 'info', page));

  const items = (next.value?.items ?? [])
    .slice(0, LISTED)
    .map(({ item, name: label, reasons, verdict }): Row => ({
      ...link(label, verdict ? 'star-full' : BULLET, { kind: 'item', item, vocabulary }),
      id: `${name} ${item}`,
      description: reasons[0] && gist(reasons[0]),
      tooltip: note(label, ...reasons.map(({ text }) => text)),
      contextValue: verdict ? 'markedItem' : 'item',
      subject: [name, item],
    }));
  const isFiltered = Object.values(options.filters ?? {}).some(Boolean);
  const basis = [
    options.list !== 'new' && options.list,
    isFiltered && 'filtered',
    options.typed
      ? next.value && `after ${next.value.name}`
      : !view.author && !view.group && 'most studied lately',
  ];
  return {
    ...group(`Next ${title}`, iconOf(vocabulary), [...notes, ...items], open),
    id: `${name}: ${open ? 'open' : 'folded'}`,
    description: basis.filter(Boolean).join(', '),
    contextValue: 'list',
    subject: [name],
  };
}

function similarRow({ similar }: View): Row {
  const articles = (similar?.value?.articles ?? [])
    .slice(0, LISTED)
    .map(({ id, title, byline, year, reasons, relevant }): Row => ({
      ...link(title || id, relevant ? 'thumbsup-filled' : BULLET, { kind: 'article', id }),
      id,
      tooltip: note(title || id, [byline, year].filter(Boolean).join(', '), ...reasons),
      contextValue: relevant ? 'markedArticle' : 'article',
      subject: [id],
    }));
  const instead =
    similar && !similar.value && !similar.fault
      ? link('Comparing…', 'loading~spin', { kind: 'similar' })
      : action(similar?.fault ?? 'Find similar articles…', 'search', 'findSimilar');
  return {
    ...group('Similar articles', 'book', articles.length > 0 ? articles : [instead]),
    description: similar?.value && `like ${similar.value.subject}`,
    contextValue: 'articles',
    subject: [],
  };
}
