import { listOf } from '../../base/wording';
import { overlap } from '../fold';
import { schemeOf } from '../ids';
import {
  agree,
  agreeOnAuthors,
  agreeOnPage,
  agreeOnScheme,
  agreeOnVenue,
  type Agreement,
  type Citation,
} from './citation';
import { isGeneric, matchTitles, type TitleMatch } from './titles';

export interface Match {
  /** For the user: "same title, authors and year". */
  reason: string;
  /** Surer matches are made first, so a doubtful one cannot keep them from being made. */
  certainty: number;
}

type Fields = Record<'authors' | 'year' | 'journal' | 'volume' | 'issue' | 'pages', Agreement>;

/** Why two records are one work, or undefined if they are not known to be. */
export function compare(a: Citation, b: Citation): Match | undefined {
  const title = matchTitles(a.title, b.title);
  const fields: Fields = {
    authors: agreeOnAuthors(a, b),
    year: agree(a.year, b.year),
    journal: agreeOnVenue(a, b),
    volume: agree(a.volume, b.volume),
    issue: agree(a.issue, b.issue),
    pages: agreeOnPage(a, b),
  };
  return (
    byIdentifier(a, b, title, fields) ??
    (a.preprint === b.preprint ? byCitation(a, b, title, fields) : asVersions(a, b, title, fields))
  );
}

/** Two records that registries list as two works, whatever else they share. */
export function areRegisteredApart(a: Citation, b: Citation): boolean {
  const [arxiv, pmid, doi] = ['arxiv', 'pmid', 'doi'].map((s) => agreeOnScheme(a.ids, b.ids, s));
  // One PMID or one arXiv number outweighs a mistyped DOI.
  if (arxiv === true || pmid === true) return false;
  // A preprint has identifiers of its own, and may be posted on several servers.
  return arxiv === false || (!a.preprint && !b.preprint && (pmid === false || doi === false));
}

function byIdentifier(a: Citation, b: Citation, title: TitleMatch, fields: Fields) {
  const shared = a.ids.filter((id) => b.ids.includes(id));
  if (shared.length === 0) return undefined;
  // A book's chapters and a meeting's abstracts share a DOI, so there the titles must agree too.
  const onlyDoi = shared.every((id) => schemeOf(id) === 'doi');
  const holds = onlyDoi
    ? title === 'same' ||
      (title === 'different' ? isTranslation(a, b, fields) : fields.pages !== false)
    : title !== 'different' || fields.authors !== false;
  return holds ? { reason: `same identifier (${shared[0]!})`, certainty: 10 } : undefined;
}

/** Two translations of a title may have little in common, but they fill the same pages. */
function isTranslation(a: Citation, b: Citation, { authors }: Fields): boolean {
  const sameSpan = a.page === b.page && agree(a.lastPage, b.lastPage) === true;
  // Meeting abstracts are short enough for two to share a page break.
  return sameSpan && spanOf(a) > 1 && authors === true && a.title.notice === b.title.notice;
}

/** How many page breaks a work crosses. */
function spanOf({ page, lastPage = page }: Citation): number {
  return Number(lastPage ?? 0) - Number(page ?? 0);
}

function byCitation(a: Citation, b: Citation, title: TitleMatch, fields: Fields) {
  const { authors, year, journal, volume, pages } = fields;
  const yearsApart = a.year && b.year ? Math.abs(a.year - b.year) : 0;
  const samePlace = pages === true && (volume ?? (journal && year)) === true;
  const otherPlace = pages === false || volume === false || (journal === false && !volume);
  const distinctive = !isGeneric(a.title) && !isGeneric(b.title);

  let holds: boolean;
  if (title === 'same' && samePlace) {
    holds = distinctive || (authors !== false && fields.issue !== false);
  } else if (title === 'same' && !otherPlace && yearsApart <= 1) {
    // A year apart: online first, then in print.
    holds = distinctive
      ? (authors ?? (year === true || volume === true))
      : authors === true && year === true && fields.issue !== false;
  } else if (title === 'same') {
    // A journal does not print one work twice in an issue. One database has the wrong page, or the
    // number of a meeting abstract in its place.
    const sameIssue = fields.issue ?? (spanOf(a) <= 1 && spanOf(b) <= 1);
    holds = distinctive && [authors, year, journal, volume, sameIssue].every(Boolean);
  } else if (title === 'close' || title === 'unknown') {
    holds = samePlace && authors !== false && (authors === true || title === 'close');
  } else {
    holds = samePlace && journal !== false && isTranslation(a, b, fields);
  }
  if (!holds) return undefined;
  const agreed = Object.entries(fields).flatMap(([name, agrees]) => (agrees ? [name] : []));
  const reason = `same ${listOf(title === 'same' ? ['title', ...agreed] : agreed)}`;
  return {
    reason: title === 'close' ? `similar title; ${reason}` : reason,
    certainty: agreed.length + (title === 'same' ? 2 : 0),
  };
}

function asVersions(a: Citation, b: Citation, title: TitleMatch, { authors }: Fields) {
  const [preprint, published] = a.preprint ? [a, b] : [b, a];
  const delay = preprint.year && published.year ? published.year - preprint.year : 0;
  if (!authors || delay < -1 || delay > 4 || isGeneric(a.title)) return undefined;
  // Reviewers change titles, but a sequel has a close title too, so little else may differ.
  const retitled =
    title === 'close' &&
    a.firstAuthor === b.firstAuthor &&
    overlap(a.authors, b.authors) >= 0.8 &&
    overlap(a.title.words, b.title.words) >= 0.8 &&
    a.title.designators.join() === b.title.designators.join();
  if (title !== 'same' && !retitled) return undefined;
  return { reason: 'a preprint and its published version', certainty: retitled ? 0 : 1 };
}
