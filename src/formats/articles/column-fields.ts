import { UserError } from '../../base/errors';
import { quoted } from '../../base/wording';

/** What a user can say that a column holds. */
export const COLUMN_FIELDS = [
  'title',
  'authors',
  'year',
  'date',
  'abstract',
  'doi',
  'pmid',
  'pmcid',
  'bibcode',
  'arxiv',
  'link',
  'key',
  'venue',
  'volume',
  'issue',
  'pages',
  'type',
  'keywords',
  'mesh',
  'substances',
  'objects',
  'affiliations',
  'ignore',
] as const;

export type ColumnField = (typeof COLUMN_FIELDS)[number];

/** A table has no column that is known to hold titles or identifiers. Ask which is which. */
export class UnknownColumnsError extends UserError {
  override name = 'UnknownColumnsError';

  constructor(
    file: string,
    readonly columns: { name: string; example: string }[],
  ) {
    const names = columns.slice(0, 6).map(({ name }) => quoted(name));
    super(
      `${file} has no column that is known to hold titles or article identifiers (it has ` +
        `${names.join(', ')}${columns.length > 6 ? ' and more' : ''}). ` +
        'If it lists articles, say which column holds the title.',
    );
  }
}
