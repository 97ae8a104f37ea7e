/** What a dataset's columns are called, and how the cells of a row are read. */
import { quoted } from '../base/wording';

export interface Interaction {
  user: string;
  item: string;
  userName?: string;
  itemName?: string;
  rating?: number;
  year?: number;
  article?: string;
}

/** What each column may be called, best first, without case, spaces or punctuation. */
const HEADINGS = {
  user: ['user', 'userid', 'author', 'authorid'],
  item: ['item', 'itemid'],
  rating: ['rating'],
  year: ['year'],
  article: ['article', 'articleid'],
  userName: ['username', 'authorname'],
  itemName: ['itemname'],
  inserted: ['inserted'],
};
type Column = keyof typeof HEADINGS;

export function columnIn(header: string[], column: Column): number {
  // RecBole writes `user_id:token`.
  const headings = header.map((cell) =>
    cell
      .slice(0, 100)
      .toLowerCase()
      .replace(/:\w+$|[^a-z\d]/g, ''),
  );
  return HEADINGS[column].map((name) => headings.indexOf(name)).find((at) => at >= 0) ?? -1;
}

type Complaint = (message: string) => void;
export type RowReader = (cells: string[], complain: Complaint) => Interaction | undefined;

function cellReader(header: string[], column: Column) {
  const at = columnIn(header, column);
  return (cells: string[]) => (at < 0 ? '' : (cells[at] ?? ''));
}

/** Tells the rows that enrichment inserted. */
export function markReader(header: string[]): (cells: string[]) => boolean {
  const markOf = cellReader(header, 'inserted');
  return (cells) => /^(1([.,]0+)?|true|yes)$/i.test(markOf(cells));
}

export function rowReader(header: string[]): RowReader {
  const reader = (column: Column) => cellReader(header, column);
  const [userOf, itemOf, ratingOf] = [reader('user'), reader('item'), reader('rating')];
  const [yearOf, articleOf] = [reader('year'), reader('article')];
  const [userNameOf, itemNameOf] = [reader('userName'), reader('itemName')];

  return (cells, complain) => {
    const [user, item, article] = [userOf(cells), itemOf(cells), articleOf(cells)];
    // Joined files repeat their header.
    if (user === userOf(header) && item === itemOf(header)) return undefined;
    if (!user || !item) {
      complain(`This row has no ${user ? 'item' : 'user'}, so it is left out.`);
      return undefined;
    }
    if (cells.length > header.length && cells.slice(header.length).some(Boolean)) {
      complain('This row has more cells than the header, so it is left out. Quote its text.');
      return undefined;
    }
    return {
      user,
      item,
      userName: userNameOf(cells),
      itemName: itemNameOf(cells),
      rating: parseRating(ratingOf(cells), complain),
      year: parseYear(yearOf(cells), complain),
      // pandas writes a column of PMIDs that has gaps as 5316872.0.
      article: article.endsWith('.0') ? article.replace(/^(\d+)\.0$/, '$1') : article,
    };
  };
}

const MISSING = /^(|-|n\/?a|#n\/a|nan|null|none)$/i;

function parseRating(cell: string, complain: Complaint): number | undefined {
  if (/^\d$/.test(cell)) return Number(cell);
  if (MISSING.test(cell)) return undefined;
  const rating = Number(cell.normalize('NFKC').replace(',', '.'));
  if (Number.isFinite(Math.fround(rating))) return rating;
  complain(`The rating ${quoted(cell)} is not a number, so it counts as 1.`);
  return undefined;
}

/** Takes 2004, 2004.0, a whole date, and 2,004 from a spreadsheet that groups digits. */
function parseYear(cell: string, complain: Complaint): number | undefined {
  if (/^[12]\d{3}$/.test(cell)) return Number(cell);
  const match = /(?<!\d)([12])[,.'\s]?(\d{3})(?!\d)/.exec(cell.normalize('NFKC'));
  if (match) return Number(match[1]! + match[2]!);
  if (!MISSING.test(cell))
    complain(`${quoted(cell)} holds no four-digit year, so this row has none.`);
  return undefined;
}
