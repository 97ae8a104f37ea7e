import { addEntry } from '../limits';
import type { Contributor } from '../record';
import { type BibEntry, bibEntries, startsIn } from './bibtex-syntax';
import { type Draft, type Entry, gather, type Layout, type Reader } from './draft';
import { identifierIn } from './identifiers';
import { expandJournals } from './journal-macros';
import { authorList, namesIn } from './name-lists';
import { person, undivided } from './names';
import { fromTex } from './tex';
import { oneLine, plainText, splitList } from './text';

const TEXT: Layout = {
  title: ['title'],
  abstract: ['abstract'],
  year: ['year'],
  date: ['date'],
  venue: ['journal', 'journaltitle', 'booktitle', 'shortjournal'],
  volume: ['volume'],
  issue: ['number', 'issue'],
  pages: ['pages', 'eid', 'art_number', 'article-number', 'articleno'],
  keywords: ['keywords', 'keyword', 'author_keywords', 'keywords-plus'],
  substances: ['chemicals_cas'],
  objects: ['objects'],
  affiliations: ['affiliation', 'affiliations'],
  groups: ['group-author'],
};
/** Fields in which `~` and `--` are what they seem. */
const VERBATIM: Layout = {
  doi: ['doi'],
  pmid: ['pmid', 'pubmed_id', 'pubmed-id'],
  pmcid: ['pmcid', 'pmc'],
  bibcode: ['bibcode'],
  arxiv: ['arxivid', 'arxiv'],
  isbn: ['isbn'],
  link: ['adsurl', 'url', 'unique-id', 'howpublished', 'eprint'],
  notes: ['note', 'annotation', 'annote'],
  authorIds: ['orcid-numbers', 'researcherid-numbers'],
};
const INHERITED = ['year', 'date', 'month', 'volume', 'journal', 'booktitle'];
const DAMAGED = 'The braces or quotes of this entry do not pair up. Check its title and authors.';

/** An entry finds its `crossref` only in its own part, so parts are longer than any real .bib file. */
const PART_LENGTH = 100_000_000;

export function bibtexReader(): Reader {
  const abbreviations = new Map<string, string>();
  return {
    format: 'BibTeX',
    partLength: PART_LENGTH,
    lastBreak: (text) => startsIn(text).at(-1) ?? 0,
    *entriesIn({ text, line }) {
      const entries: (BibEntry | (Entry & { fault: string }))[] = [];
      for (const entry of bibEntries(text, line, abbreviations)) addEntry(entries, entry);
      const byKey = new Map(entries.flatMap((one) => ('key' in one ? [[one.key, one]] : [])));
      for (const entry of entries) yield 'fault' in entry ? entry : entryOf(entry, byKey);
    },
  };
}

function entryOf(entry: BibEntry, byKey: Map<string, BibEntry>): Entry {
  const crossref = entry.fields.get('crossref');
  const draft = draftOf(entry, crossref ? byKey.get(crossref)?.fields : undefined);
  return { line: entry.line, draft, ...(entry.damaged && { doubt: DAMAGED }) };
}

function draftOf({ type, key, fields }: BibEntry, parent?: Map<string, string>): Draft {
  const inherited = (name: string) =>
    (parent?.get(name) ?? (name === 'booktitle' ? parent?.get('title') : undefined))?.slice(0, 500);
  const texOf = (name: string) => fields.get(name) ?? (INHERITED.includes(name) && inherited(name));
  const textAt = (name: string) => {
    const tex = texOf(name);
    if (!tex) return undefined;
    return [fromTex(oneLine(/journal|booktitle/.test(name) ? expandJournals(tex) : tex), true)];
  };
  const verbatimAt = (name: string) => {
    const value = fields
      .get(name)
      ?.replace(/\\url|\\textunderscore ?|[\\{}]/g, (tex) => (tex.includes('under') ? '_' : ''));
    return value ? [value.trim()] : undefined;
  };
  const draft: Draft = { ...gather(TEXT, textAt), ...gather(VERBATIM, verbatimAt) };

  draft.key = [key];
  draft.type = [type, ...(textAt('type') ?? []).filter((name) => /preprint/i.test(name))];
  draft.authors = splitAtTopLevel(oneLine(fields.get('author') ?? ''), / and /iy).flatMap(nameOf);
  draft.keywords &&= draft.keywords.flatMap(splitList);
  draft.objects &&= draft.objects.flatMap(splitList);
  const [title, subtitle] = [draft.title?.[0], textAt('subtitle')?.[0]];
  if (title && subtitle) draft.title = [`${title}: ${subtitle}`];
  if (!title && /book$|^proceedings$/.test(type)) draft.title = textAt('booktitle');
  const month = textAt('month')?.[0];
  if (month && draft.year) draft.date ??= [`${draft.year[0]!} ${month}`];

  const eprint = verbatimAt('eprint')?.[0];
  const archive = fields.get('eprinttype') ?? fields.get('archiveprefix') ?? 'arxiv';
  const scheme = /pubmed|pmid/i.test(archive) ? 'pmid' : /arxiv/i.test(archive) && 'arxiv';
  if (eprint && scheme && identifierIn(scheme, eprint)) draft[scheme] ??= [eprint];
  if (fields.has('unique-id')) Object.assign(draft, webOfScienceDetails(fields, draft));
  return draft;
}

/** Braces hold a name together: `{Gaia Collaboration}` is a body, `A. {Castro Ginard}` a person. */
function nameOf(tex: string): (string | Contributor)[] {
  const plain = (part: string) => plainText(fromTex(part, true));
  if (!tex.endsWith('}') || splitAtTopLevel(tex, /,/y).length > 1) return namesIn([plain(tex)]);
  const words = splitAtTopLevel(tex, /[ ~]/y);
  const last = words.pop()!;
  if (!/^\{(?!\\.\{?\w?\}).*\}$/.test(last)) return [plain(tex)];
  const name = plain(last);
  return [words.length > 0 ? person(name, plain(words.join(' '))) : undivided(name)];
}

function splitAtTopLevel(tex: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let start = 0;
  for (let i = 0, depth = 0; i < tex.length; i++) {
    const char = tex[i];
    if (char === '{') depth++;
    else if (char === '}') depth--;
    else if (depth <= 0 && (char === ' ' || char === ',' || char === '~') && tex[i - 1] !== '\\') {
      separator.lastIndex = i;
      if (!separator.test(tex)) continue;
      parts.push(tex.slice(start, i).trim());
      start = separator.lastIndex;
      i = start - 1;
    }
  }
  parts.push(tex.slice(start).trim());
  return parts;
}

/** Web of Science gives a line to each author's id, and to each address with its authors. */
function webOfScienceDetails(fields: Map<string, string>, { authors, authorIds }: Draft): Draft {
  const lines = (fields.get('affiliation') ?? '').split(/\.\n/);
  const families = new Set(authorList(authors ?? []).authors.map(({ family }) => family));
  const affiliations = lines
    .map((line) => fromTex(oneLine(line), true))
    .filter((line) => !/\((?:Corresponding|Reprint) Author\)/i.test(line))
    .map((line) => {
      // "Doe, Jane; Roe, Ray, address": the address follows the last name's second comma.
      const family = line.indexOf(',', line.lastIndexOf(';'));
      const given = line.indexOf(',', family + 1);
      const isNamed = given > 0 && families.has(line.split(',', 1)[0]!);
      return isNamed ? `[${line.slice(0, given)}]${line.slice(given + 1)}` : line;
    });
  return { affiliations, authorIds: authorIds?.map((list) => list.replace(/(?<=[\dX/])\n/g, ';')) };
}
