/** Characters in one entry. A paper with 5,000 authors and their addresses takes about 4 million. */
export const MAX_ENTRY_LENGTH = 20_000_000;

/** Levels of XML elements or JSON brackets. Real records stay under 30. */
export const MAX_NESTING = 100;

/** A workbook's size after decompression. */
export const MAX_WORKBOOK_BYTES = 200 * 2 ** 20;

export const TOO_LONG = `it is longer than ${MAX_ENTRY_LENGTH / 1e6} million characters, the limit for one entry`;
export const TOO_DEEP = `it is nested more than ${MAX_NESTING} levels deep, the limit for one entry`;
export const CUT_SHORT = 'it breaks off before its end';
