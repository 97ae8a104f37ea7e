import { unique } from '../../base/collections';
import { count, quoted } from '../../base/wording';
import { MAX_AUTHORS } from '../limits';
import type { ArticleRecord } from '../record';
import { tieAffiliations, tieAuthorIds } from './author-details';
import { dateIn } from './dates';
import type { Doubt, Draft } from './draft';
import { idsIn, isbnsIn } from './entry-ids';
import { kindOf } from './kinds';
import { authorList } from './name-lists';
import { collective, isImplausible } from './names';
import { descriptorsIn, substancesIn, termsIn } from './terms';
import { plainText } from './text';

const NO_TEXT =
  /^\[?(?:no abstract|(?:abstract |title )?not available|n\/a)[\w ]{0,20}\]?[.\\ ]*$/i;

const CROWDED = `Only the first ${count(MAX_AUTHORS, 'author')} were kept, the limit for one entry.`;

/** Makes a record of a draft, the same way for every format. */
export function interpret(draft: Draft, doubt: Doubt): ArticleRecord {
  const venue = firstText(draft.venue);
  const ids = idsIn(draft, doubt);
  const kind = kindOf(draft.type ?? [], ids, venue);
  // A chapter carries the ISBN of its book, which is another work.
  if (kind === 'book') for (const isbn of isbnsIn(draft.isbn ?? [])) ids.push(isbn);

  const names = draft.authors ?? [];
  const { authors, cut } = authorList(names.slice(0, MAX_AUTHORS));
  const isCrowded = names.length > MAX_AUTHORS;
  if (isCrowded) doubt(CROWDED);
  if (draft.authorIds) tieAuthorIds(authors, draft.authorIds);
  const untied = draft.affiliations && tieAffiliations(authors, draft.affiliations);
  if (draft.groups) {
    const named = new Set(authors.map(({ family }) => family));
    for (const name of termsIn(draft.groups)) if (!named.has(name)) authors.push(collective(name));
  }
  const odd = authors.find(isImplausible);
  if (odd) doubt(`${quoted(odd.family)} is an unlikely family name. Check this entry's authors.`);

  const dated = dateIn([...(draft.year ?? []), ...(draft.date ?? [])]);
  const undated = dated
    ? undefined
    : (draft.year ?? draft.date)?.find((text) => /[1-9]/.test(text));
  if (undated) doubt(`${quoted(undated)} has no four-digit year, so this entry is undated.`);

  const paragraphs = draft.abstract?.map(plainText).filter(isText);
  const record: ArticleRecord = { ids, title: firstText(draft.title) ?? '', authors };
  const set = <K extends keyof ArticleRecord>(key: K, value: ArticleRecord[K] | undefined) => {
    if (Array.isArray(value) ? value.length > 0 : value) record[key] = value!;
  };
  set('moreAuthors', cut || isCrowded || draft.moreAuthors || undefined);
  set('abstract', paragraphs?.length === 1 ? paragraphs[0] : unique(paragraphs ?? []).join(' '));
  set('year', dated?.year);
  set('date', dated?.date);
  set('kind', kind);
  set('venue', venue);
  set('volume', firstText(draft.volume));
  set('issue', firstText(draft.issue));
  set('pages', pageRange(firstText(draft.pages), firstText(draft.lastPage)));
  set('keywords', draft.keywords && termsIn(draft.keywords));
  set('mesh', draft.mesh && descriptorsIn(draft.mesh));
  set('substances', draft.substances && substancesIn(draft.substances));
  set('objects', draft.objects && termsIn(draft.objects));
  set('affiliations', untied && termsIn(untied));
  return record;
}

function firstText(values: readonly string[] | undefined): string | undefined {
  return values?.map(plainText).find(isText);
}

function isText(text: string): boolean {
  return text !== '' && !NO_TEXT.test(text);
}

/** "145–57" is "145-157", and "35-35" is "35". */
function pageRange(pages = '', lastPage = ''): string | undefined {
  if (!pages) return undefined;
  const text = pages
    .split(';', 1)[0]!
    .replace(/^(?:pp?\.|UNSP|ARTN) ?|-?[+&]$/g, '')
    .replace(/ ?[-‐-―−]{1,3} ?/g, '-');
  if (!/\d|^[ivxlc-]+$/i.test(text) || /^arxiv:|\/\d{7}$/i.test(text)) return undefined;
  const [first = '', last = lastPage, ...more] = text.split('-');
  if (more.length > 0) return text;
  if (!last || last === first || !/\w/.test(last)) return first;
  const isShortened = /^\d+-\d+$/.test(`${first}-${last}`) && last.length < first.length;
  return `${first}-${isShortened ? first.slice(0, -last.length) : ''}${last}`;
}
