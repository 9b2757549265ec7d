import { zipOf } from './files.js';

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cell(value, column, row) {
  const address = `${String.fromCharCode(65 + column)}${row}`;
  if (value === undefined) return '';
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  const text = value.replace(/[&<]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<c r="${address}" t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
}

/** An .xlsx of `sheets`, each an array of rows or the XML of its rows. */
export function workbookOf(sheets, parts = {}) {
  const each = (write) => Object.keys(sheets).map((name, index) => write(index + 1, name));
  const rowsOf = (rows) =>
    typeof rows === 'string'
      ? rows
      : rows
          .map(
            (cells, row) =>
              `<row r="${row + 1}">${cells.map((value, column) => cell(value, column, row + 1)).join('')}</row>`,
          )
          .join('');
  return zipOf({
    ...parts,
    'xl/workbook.xml': `<workbook xmlns:r="${OFFICE}"><sheets>${each((n, name) => `<sheet name="${name}" sheetId="${n}" r:id="r${n}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${OFFICE}/worksheet" Target="worksheets/sheet${n}.xml"/>`).join('')}</Relationships>`,
    ...Object.fromEntries(
      each((n, name) => [
        `xl/worksheets/sheet${n}.xml`,
        `<worksheet><sheetData>${rowsOf(sheets[name])}</sheetData></worksheet>`,
      ]),
    ),
  });
}
