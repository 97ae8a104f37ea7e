import { MAX_ENTRY_LENGTH, MAX_NESTING } from '../limits';
import type { Division, Part } from '../parts';
import type { Contributor, Heading } from '../record';

/** The fields that hold an identifier of the scheme that they are named for. */
export const ID_FIELDS = ['pmid', 'pmcid', 'doi', 'bibcode', 'arxiv', 'embase'] as const;

export type Field =
  | (typeof ID_FIELDS)[number]
  | 'title'
  | 'abstract'
  /** One name in each value. */
  | 'authors'
  /** Collective authors. */
  | 'groups'
  /** Lists of ORCIDs or database ids that name the authors or run parallel to them. */
  | 'authorIds'
  | 'affiliations'
  | 'year'
  | 'date'
  | 'type'
  | 'venue'
  | 'volume'
  | 'issue'
  /** A range, or its first page. */
  | 'pages'
  | 'lastPage'
  | 'keywords'
  | 'mesh'
  | 'substances'
  | 'objects'
  | 'isbn'
  | 'key'
  /** Links and accession numbers, read only if they say what they are. */
  | 'link'
  /** Free text, in which a line such as "PMID: 1" names the work itself. */
  | 'notes';

export type Fields = Partial<Record<Field, string[]>>;

/**
 * An entry as its format has it, with the values sorted into fields but not yet interpreted. Where
 * a record has room for one value, the first is taken.
 */
export interface Draft extends Omit<Fields, 'authors' | 'mesh' | 'substances'> {
  authors?: (string | Contributor)[];
  mesh?: (string | Heading)[];
  substances?: (string | Heading)[];
  moreAuthors?: boolean;
}

/** Takes a problem with an entry that is read all the same. */
export type Doubt = (message: string) => void;

export type Entry =
  /** `doubt` is a problem with an entry that was read all the same. */
  | { line: number; draft: Draft; doubt?: string }
  /** `fault` completes "This entry was skipped, since …". */
  | { line: number; fault: string };

export const TOO_LONG = `it is longer than ${MAX_ENTRY_LENGTH / 1e6} million characters, the limit for one entry`;
export const TOO_DEEP = `it is nested more than ${MAX_NESTING} levels deep, the limit for one entry`;
export const CUT_SHORT = 'it breaks off before its end';

/** Reads one file, a part at a time and in order. */
export interface Reader {
  format: string;
  lastBreak: Division['lastBreak'];
  /** If it needs longer parts than others. */
  partLength?: number;
  entriesIn: (part: Part) => Iterable<Entry>;
  unusedColumns?: string[];
}

/** Where a format keeps each field (tags, paths or columns), best place first. */
export type Layout<Place = string> = Partial<Record<Field, readonly Place[]>>;

/** Fields whose places repeat each other, so that only the best one that is filled counts. */
const EXCLUSIVE = new Set<Field>(['authors', 'abstract']);

export function gather<Place>(
  layout: Layout<Place>,
  valuesAt: (place: Place) => string[] | undefined,
): Fields {
  const fields: Fields = {};
  for (const field of Object.keys(layout) as Field[]) {
    for (const place of layout[field]!) {
      const values = valuesAt(place);
      if (!values?.length) continue;
      fields[field] = fields[field]?.concat(values) ?? values;
      if (EXCLUSIVE.has(field)) break;
    }
  }
  return fields;
}
