import { unique } from '../../base/collections';

const ARXIV = String.raw`(\d{4}\.\d{4,5}|[a-z-]{2,10}(?:\.[a-z]{2})?/\d{7})(?:v\d{1,3})?`;
const BARE_ARXIV = new RegExp(String.raw`^(?:arxiv: ?|abs/)?${ARXIV}(?: ?\[[\w.-]+\])?$`, 'i');
const MAX_LENGTH = 2000;

/** How each scheme writes an identifier. Each gives undefined for text that is not one. */
const SCHEMES = {
  pmid: (text: string) => /^0*([1-9]\d{0,8})(?:\.0+)?$/.exec(text)?.[1],
  pmcid: (text: string) => /^(?:PMC)?(\d{1,9})(?:\.\d+)?$/i.exec(text)?.[1]?.replace(/^/, 'PMC'),
  doi: (text: string) => {
    const doi = /^10\.\d{1,9}(?:\.\d+)*(?:\/|%2f)\S+/i.exec(text)?.[0];
    return doi && withoutPunctuation(unescaped(doi)).toLowerCase();
  },
  bibcode: (text: string) => /^[12]\d{3}[A-Za-z][\w&.+-]{13}[A-Za-z.:]$/.exec(text)?.[0],
  arxiv: (text: string) =>
    BARE_ARXIV.exec(text)?.[1]
      ?.toLowerCase()
      .replace(/\.[a-z]{2}\//, '/'),
  wos: (text: string) => /^[\dA-Z]{15}$/i.exec(text)?.[0].toUpperCase(),
  scopus: (text: string) => /^(?:2-s2\.0-)?(\d{8,12})$/.exec(text)?.[1],
  openalex: (text: string) => /^W\d{2,12}$/i.exec(text)?.[0].toUpperCase(),
  embase: (text: string) => /^L?(\d{5,12})$/i.exec(text)?.[1],
  cochrane: (text: string) => /^CN-\d{8}$/i.exec(text)?.[0].toUpperCase(),
  dimensions: (text: string) => /^pub\.\d{10}$/.exec(text)?.[0],
  lens: (text: string) => /^(?:\d{3}-){4}\d\d[\dX]$/.exec(text)?.[0],
  europepmc: (text: string) => /^PPR\d{1,9}$/i.exec(text)?.[0].toUpperCase(),
  isbn: (text: string) => isbn13(text.replace(/[- ]/g, '').toUpperCase()),
  key: (text: string) => text || undefined,
};

export type Scheme = keyof typeof SCHEMES;

const LABELS = new Map<string, Scheme>([
  ...(Object.keys(SCHEMES) as Scheme[]).map((scheme) => [scheme, scheme] as const),
  ['pubmed', 'pmid'],
  ['medline', 'pmid'],
  ['pmc', 'pmcid'],
  ['isi', 'wos'],
  ['eid', 'scopus'],
]);

/** Library proxies write a host's dots as hyphens, and add a domain of their own. */
const LINKS: [Scheme, RegExp][] = [
  ['doi', /\bdoi[.-]org[\w.:-]{0,80}\/(10\.[^\s?#]+)/i],
  ['arxiv', new RegExp(String.raw`\barxiv[.-]org[\w.-]{0,80}/(?:abs|pdf|html)/${ARXIV}`, 'i')],
  ['bibcode', /\badsabs[\w.-]{1,80}\/(?:#?abs|link_gateway|full|pdf)\/([^/\s?#]{19})/i],
  ['bibcode', /\bscixplorer\.org\/abs\/([^/\s?#]{19})/i],
  ['pmcid', /\b(?:ncbi|europepmc)[\w./-]{1,80}\/(PMC\d+)/i],
  ['pmid', /\b(?:pubmed[.-]ncbi[\w.-]{1,80}|ncbi[\w.-]{1,80}\/pubmed)\/(\d+)/i],
  ['pmid', /\beuropepmc\.org\/(?:abstract|article)\/med\/(\d+)/i],
  ['openalex', /\bopenalex\.org\/(?:works\/)?(W\d+)/i],
  ['scopus', /[?&]eid=(2-s2\.0-\d+)/],
  ['embase', /\bembase[.-]com\S{1,120}[?&]id=(L\d+)/],
  ['wos', /\/full-record\/WOS:(\w+)/],
  [
    'doi',
    /\/(?:doi(?:\/[a-z]{3,8})?|article|chapter)\/(10\.\d+\/[^\s?#/]+)(?:\/[a-z]{0,8})?(?:[?#]|$)/,
  ],
];

/** Schemes whose identifiers look like nothing else. */
const DISTINCTIVE: Scheme[] = ['doi', 'bibcode', 'cochrane', 'dimensions', 'lens', 'europepmc'];

/**
 * The canonical id for what a user types or pastes: a PMID, DOI, bibcode or arXiv id, bare, with a
 * prefix or in a link. An arXiv DOI or bibcode gives the `arxiv:` id.
 */
export function identifierOf(text: string): string | undefined {
  const typed = text.trim();
  const id =
    evidentIdentifier(typed) ??
    bare('arxiv', typed) ??
    bare('pmid', typed) ??
    bare('openalex', typed);
  return id && (arxivIdIn(id) ?? id);
}

/** The id in a text that says what it is, by a label, a link or its very shape. */
export function evidentIdentifier(text: string): string | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const [, label = '', value = ''] =
    /^(?:ADS )?([a-z]+)(?: ID)?(?: ?: *| +)(\S.*)$/i.exec(text) ?? [];
  const scheme = LABELS.get(label.toLowerCase());
  if (scheme) return bare(scheme, value) ?? linked(value);
  const [, number = '', tag = ''] = /^(\S+) \[([a-z]+)\]$/i.exec(text) ?? [];
  const tagged = LABELS.get(tag.toLowerCase());
  if (tagged) return bare(tagged, number);
  if (/^PMC\d/i.test(text)) return bare('pmcid', text);
  if (text.startsWith('2-s2.0-')) return bare('scopus', text);
  for (const distinctive of DISTINCTIVE) {
    const id = bare(distinctive, text);
    if (id) return id;
  }
  return linked(text);
}

/** The id in a field that is meant for `scheme`. */
export function identifierIn(scheme: Scheme, text: string): string | undefined {
  return text.length > MAX_LENGTH ? undefined : (bare(scheme, text) ?? evidentIdentifier(text));
}

export function schemeOf(id: string): string {
  return id.slice(0, id.indexOf(':'));
}

/** Without repeats, with the arXiv ids that others imply, and with arXiv's own DOI last. */
export function completed(ids: string[]): string[] {
  if (ids.length === 1 && !arxivIdIn(ids[0]!)) return ids;
  const aliases = ids.filter(arxivIdIn);
  if (aliases.length === 0) return unique(ids);
  const others = ids.filter((id) => !arxivIdIn(id));
  return unique([...others, ...aliases.map((id) => arxivIdIn(id)!), ...aliases]);
}

/** The `arxiv:` id that an arXiv DOI or bibcode stands for. */
export function arxivIdIn(id: string): string | undefined {
  if (id.startsWith('doi:'))
    return id.startsWith('doi:10.48550/arxiv.') ? bare('arxiv', id.slice(19)) : undefined;
  if (!id.startsWith('bibcode:')) return undefined;
  const [, month, number] = /^bibcode:\d{4}arXiv(\d{4})\.?(\d{4,5}).$/.exec(id) ?? [];
  if (month) return `arxiv:${month}.${number!}`;
  // Before 2007: 1999astro.ph..5116H is astro-ph/9905116.
  const [, year, archive, serial] =
    /^bibcode:\d\d(\d\d)(astro\.ph|(?:hep|nucl)\.(?:th|ph|ex|lat)|gr\.qc|quant\.ph|cond\.mat|physics)\.*(\d{4,5}).$/.exec(
      id,
    ) ?? [];
  return year && `arxiv:${archive!.replace('.', '-')}/${year}${serial!.padStart(5, '0')}`;
}

function bare(scheme: Scheme, text: string): string | undefined {
  const value = SCHEMES[scheme](text);
  return value && `${scheme}:${value}`;
}

function linked(text: string): string | undefined {
  if (!text.includes('/')) return undefined;
  const link = unescaped(text);
  for (const [scheme, pattern] of LINKS) {
    const value = pattern.exec(link)?.[1];
    if (value) return bare(scheme, value);
  }
  return undefined;
}

function unescaped(link: string): string {
  return link.replace(/%[2-7][\da-f]/gi, decodeURIComponent);
}

/** Drops what a sentence or a link adds to a DOI, which may hold brackets of its own. */
function withoutPunctuation(doi: string): string {
  const trimmed = doi.replace(/(?:\/(?:full|abs|abstract|meta|e?pdf)|\.pdf)?[/.,;"]{0,3}$/, '');
  return trimmed.endsWith(')') && !trimmed.includes('(') ? trimmed.slice(0, -1) : trimmed;
}

function isbn13(digits: string): string | undefined {
  if (/^97[89]\d{10}$/.test(digits)) return digits;
  if (!/^\d{9}[\dX]$/.test(digits)) return undefined;
  const stem = `978${digits.slice(0, 9)}`;
  const sum = Array.from(stem, Number).reduce((total, n, i) => total + n * (i % 2 ? 3 : 1), 0);
  return `${stem}${(10 - (sum % 10)) % 10}`;
}
