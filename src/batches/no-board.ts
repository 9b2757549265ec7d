// A file that shows no board is ignored, unless it holds answers or was meant to hold cases.
import { showsAnswers } from './answers/grammar.js';
import { type BatchFile, showsAnywhere } from './batch-file.js';
import { type Format, namesAnswers, namesTestData, readTextName } from './planning/naming.js';
import { type Field, fieldNamed, hasRecordKey, isOwnNameOf } from './readers/fields.js';
import type { Sheet } from './readers/rows.js';
import { findHeaderLine, headingsOn } from './readers/table.js';

const ANSWER_IN_JSON = /\[\s*"?-?\d|"(\d+|answer|output|expected)"\s*:\s*"?-?\d/i;

/** A name such as `2.out` settles it. One such as `answer_format.txt` needs answers in the file too. */
export async function holdsAnswers(file: BatchFile, format: Format, start: string): Promise<boolean> {
  const name = readTextName(file.path);
  if (format === 'table' && beginsWithAnswerHeader(start)) return true;
  if (!namesAnswers(name)) return false;
  if (format === 'text') return namesTestData(name) || showsAnywhere(file, showsAnswers);
  return (
    name.place === 'word' && showsAnywhere(file, (text) => showsAnswers(text) || ANSWER_IN_JSON.test(text))
  );
}

/** Such a header has `expected`, and no heading but those of a case's other fields. */
function beginsWithAnswerHeader(start: string): boolean {
  const headings = headingsOn(start.split(/[\r\n]/, 1)[0] ?? '');
  return (
    headings.every((heading) => (fieldNamed(heading)?.field ?? 'board') !== 'board') &&
    headings.some((heading) => isOwnNameOf('expected', heading))
  );
}

export async function promisesCases(file: BatchFile, format: Format, start: string): Promise<boolean> {
  if (format === 'text') return namesTestData(readTextName(file.path));
  if (start.trim() === '' || (format === 'jsonLines' && !/^\s*[[{]/.test(start))) return true;
  return showsAnywhere(
    file,
    format === 'table' ? (text) => findHeaderLine(text)?.hasOwnName === true : hasRecordKey,
  );
}

export function sheetPromisesCases(sheet: Sheet): boolean {
  return hasHeading(sheet, 'board') && hasHeading(sheet, 'expected');
}

/** Beside a sheet with boards, its own name or heading tells. Otherwise the workbook's name does. */
export function sheetHoldsAnswers(sheet: Sheet, isBesideBoards: boolean): boolean {
  const isNamed = isBesideBoards
    ? namesAnswers(readTextName(sheet.name)) || hasHeading(sheet, 'expected')
    : namesAnswers(readTextName(sheet.path));
  return isNamed && /\d/.test(sheet.text);
}

function hasHeading({ rows }: Sheet, field: Field): boolean {
  return rows.some(({ cells }) => cells.some((cell) => isOwnNameOf(field, cell)));
}
