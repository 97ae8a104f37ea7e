import type { Fields } from './draft';

/** What R, pandas and people write in an empty cell. */
const BLANK = /^(?:NA|[Nn]\/[Aa]|#N\/A|[Nn]a[Nn]|None|null|NULL|-{1,2}|—|\[\])?$/;
/** Spreadsheets count days from here. */
const EPOCH = Date.UTC(1899, 11, 30);
const DAY = 86_400_000;

export function isBlank(cell: string): boolean {
  return BLANK.test(cell);
}

/** Undoes what a spreadsheet's formats do to the whole numbers and dates in a row's fields. */
export function undoFormats(fields: Fields): void {
  for (const field of ['year', 'volume', 'issue', 'pages', 'lastPage', 'pmid'] as const) {
    fields[field] &&= fields[field].map(wholeNumber);
  }
  fields.date &&= fields.date.map((cell) =>
    /^[1-6]\d{4}(?:\.\d+)?$/.test(cell)
      ? new Date(EPOCH + Number(cell) * DAY).toISOString().slice(0, 10)
      : cell,
  );
}

/** "1,004", "1004.0" and "1.004E+03" are 1004. "9.1E+07" has lost digits, and stays as it is. */
export function wholeNumber(cell: string): string {
  const text = cell.normalize('NFKC');
  const grouped = /^([1-9]\d{0,2}(?:[,.'’ ]\d{3})+)(?:[.,]00?)?$/.exec(text)?.[1];
  if (grouped) return grouped.replace(/\D/g, '');
  const [, decimals, exponent] = /^\d(?:\.(\d+))?e\+?(\d\d?)$/i.exec(text) ?? [];
  const isExact = exponent && (decimals ?? '').length >= Number(exponent);
  return isExact ? String(Number(text)) : text.replace(/^(\d+)[.,]0+$/, '$1');
}
