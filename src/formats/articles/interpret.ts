import { unique } from '../../base/collections';
import type { ArticleRecord } from '../record';
import { tieAffiliations, tieAuthorIds } from './author-details';
import { dateIn } from './dates';
import { type Draft, ID_FIELDS } from './draft';
import { completed, evidentIdentifier, identifierIn, schemeOf } from './identifiers';
import { kindOf } from './kinds';
import { authorList } from './name-lists';
import { collective, isImplausible } from './names';
import { descriptorsIn, substancesIn, termsIn } from './terms';
import { oneLine, plainText, quoted, withoutEntities } from './text';

const NO_TEXT =
  /^\[?(?:no abstract|(?:abstract |title )?not available|n\/a)[\w ]{0,20}\]?[.\\ ]*$/i;
const LABELLED_LINE =
  /(?<=^|PMID: \d{1,9} )(?:PMC?ID|DOI|arXiv|ADS Bibcode): ?\S+(?=$| PMCID| \[)/gim;
const ID_NAMES = {
  pmid: 'a PMID',
  pmcid: 'a PMCID',
  doi: 'a DOI',
  bibcode: 'a bibcode',
  arxiv: 'an arXiv id',
  embase: 'an Embase number',
};

type Doubt = (message: string) => void;

/** Makes a record of a draft, the same way for every format. */
export function interpret(draft: Draft, doubt: Doubt): ArticleRecord {
  const venue = firstText(draft.venue);
  const ids = idsIn(draft, doubt);
  const kind = kindOf(draft.type ?? [], ids, venue);
  // A chapter carries the ISBN of its book, which is another work.
  if (kind === 'book') for (const isbn of isbnsIn(draft.isbn ?? [])) ids.push(isbn);

  const { authors, cut } = authorList(draft.authors ?? []);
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

  const record: ArticleRecord = { ids, title: firstText(draft.title) ?? '', authors };
  const set = <K extends keyof ArticleRecord>(key: K, value: ArticleRecord[K] | undefined) => {
    if (Array.isArray(value) ? value.length > 0 : value) record[key] = value!;
  };
  set('moreAuthors', cut || draft.moreAuthors || undefined);
  set('abstract', draft.abstract && unique(draft.abstract.map(plainText).filter(isText)).join(' '));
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

function idsIn(draft: Draft, doubt: Doubt): string[] {
  const ids: string[] = [];
  for (const scheme of ID_FIELDS) {
    for (const value of draft[scheme] ?? []) {
      const texts = withoutEntities(value).split(/\n|[;,] (?=10\.|http)/);
      const found = texts.flatMap((text) => identifierIn(scheme, oneLine(text)) ?? []);
      for (const id of found) ids.push(id);
      if (found.length === 0 && /[1-9]/.test(value)) {
        doubt(`${quoted(value)} is not ${ID_NAMES[scheme]}, and was left out.`);
      }
    }
  }
  // What a field of its own states is surer than what a link or a note suggests.
  const stated = new Set(completed(ids).map(schemeOf));
  const keys = draft.key?.map(oneLine).filter(Boolean) ?? [];
  const hints = [
    ...(draft.link ?? []).flatMap((links) =>
      links.split(/[\n|]|[;,] |[ ;](?=http)|,(?=[A-Z]+ \d)/),
    ),
    ...(draft.notes ?? []).flatMap((note) => note.match(LABELLED_LINE) ?? []),
    // "arXiv preprint arXiv:2101.00001" stands for a journal, and "arXiv:2101.00001" for pages.
    ...[draft.venue, draft.pages].flatMap((texts) => texts?.[0]?.match(/arXiv: ?\S+/i) ?? []),
    ...keys,
  ];
  for (const hint of hints) {
    const id = evidentIdentifier(hint.trim());
    if (id && !/^(?:key|isbn):/.test(id) && !stated.has(schemeOf(id))) ids.push(id);
  }
  return completed([...ids, ...keys.map((key) => `key:${key}`)]);
}

function isbnsIn(fields: readonly string[]): string[] {
  const numbers = fields.flatMap((field) => field.match(/\d[\d-]{8,15}[\dX]/gi) ?? []);
  return unique(numbers.flatMap((number) => identifierIn('isbn', number) ?? []));
}

/** "145–57" is "145-157", and "35-35" is "35". */
function pageRange(pages = '', lastPage = ''): string | undefined {
  const text = pages.replace(/^pp?\. ?/, '').replace(/ ?[-‐-―−]+ ?/g, '-');
  if (!/\d|^[ivxlc-]+$/i.test(text) || /^arxiv:|\/\d{7}$/i.test(text)) return undefined;
  const [first = '', last = lastPage, ...more] = text.split('-');
  if (more.length > 0) return text;
  if (!last || last === first || last === '+') return first;
  const isShortened = /^\d+-\d+$/.test(`${first}-${last}`) && last.length < first.length;
  return `${first}-${isShortened ? first.slice(0, -last.length) : ''}${last}`;
}
