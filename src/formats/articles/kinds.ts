import type { ArticleRecord } from '../record';
import { arxivIdIn } from './identifiers';

type Kind = NonNullable<ArticleRecord['kind']>;

/** The type names and codes of every format. The first pattern that any of them fits decides. */
const TYPES: [Kind, RegExp][] = [
  ['preprint', /preprint|^eprint$|posted.content|^PPR$/i],
  ['thesis', /thes[ie]s|dissertation|^THES$/i],
  ['chapter', /chapter|book.?(?:section|part)|^in(?:book|collection)$|^CHAP$/i],
  ['conference', /conference|proceedings|congress|meeting|^(?:CONF|CPAPER|abstract)$/i],
  ['book', /^(?:e|edited.|electronic.|mv)?book(?:, \w+)?$|^(?:EDBOOK|monograph)$/i],
  ['article', /journal|article|review|letter|editorial|erratum|^(?:E?JOUR|JFULL|J)$/i],
  ['other', /./],
];
const SERVER =
  /^(?:eprint )?(?:\w{0,8}rxiv|corr$|research square|res sq$|ssrn|preprints?\b|osf preprints|authorea)/i;
/** bioRxiv and medRxiv, ChemRxiv, Research Square, Preprints.org and SSRN. */
const SERVER_DOI = /^doi:10\.(?:1101\/\d|64898\/|26434\/|21203\/rs|20944\/|2139\/ssrn)/;

export function kindOf(types: readonly string[], ids: string[], venue = ''): Kind | undefined {
  const stated = TYPES.find(([, pattern]) => types.some((type) => pattern.test(type)))?.[0];
  if (stated && stated !== 'article' && stated !== 'other') return stated;
  if (venue) return SERVER.test(venue) ? 'preprint' : stated;
  const published = ids.some(
    (id) => /^(?:doi|bibcode):/.test(id) && !SERVER_DOI.test(id) && !arxivIdIn(id),
  );
  const onServer = ids.some((id) => SERVER_DOI.test(id) || id.startsWith('arxiv:'));
  return onServer && !published ? 'preprint' : stated;
}
