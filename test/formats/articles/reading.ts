import { strToU8, zipSync } from 'fflate';
import { readExport } from '../../../src/formats/articles/read';

export function read(content, options?) {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  return readExport({ name: 'export.txt', bytes }, options);
}

export async function records(content, options?) {
  return (await read(content, options)).records.map(({ record }) => record);
}

export async function first(content, options?) {
  return (await records(content, options))[0];
}

/** One RIS entry with these lines. */
export function ris(...lines) {
  return ['TY  - JOUR', ...lines, 'ER  - ', ''].join('\n');
}

export function escapeXml(text) {
  return String(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** An .xlsx file with a sheet for each list of rows. A sheet given as text is its XML. */
export function workbook(...sheets) {
  const cell = (value, at) =>
    typeof value === 'number'
      ? `<c r="${at}"><v>${value}</v></c>`
      : `<c r="${at}" t="inlineStr"><is><t>${escapeXml(value)}</t></is></c>`;
  const row = (cells, r) =>
    `<row r="${r + 1}">${cells.map((value, c) => cell(value, String.fromCharCode(65 + c) + (r + 1))).join('')}</row>`;
  const each = (write) => sheets.map((_, i) => write(i + 1)).join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${each((n) => `<sheet name="S${n}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${type}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
  };
  sheets.forEach((rows, i) => {
    const data = typeof rows === 'string' ? rows : rows.map(row).join('');
    files[`xl/worksheets/sheet${i + 1}.xml`] =
      `<worksheet><sheetData>${data}</sheetData></worksheet>`;
  });
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])),
  );
}
