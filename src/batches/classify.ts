// The one place that decides what a file is, from its name and all of its content. A reader only reads.
import { decode, SAVE_AS_UTF8 } from '../text/decode.js';
import { sizeInWords } from '../text/figures.js';
import { type Unit, usesContent } from './batch.js';
import { type BatchFile, isText, notText, readStart, readText, stretchesOf } from './batch-file.js';
import { showsBoard } from './boards-shown.js';
import { type Flaw, type Ignored, ignored, noBoard } from './entries.js';
import { BatchError, emptyFile, FileError } from './errors.js';
import { LIMITS, NUMBERED_BYTES } from './limits.js';
import type { OpenFile } from './open-files.js';
import { isOwnReport } from './own-reports.js';
import {
  type Format,
  isDataName,
  isDocument,
  isReadme,
  namesAnswers,
  namesTestData,
  readTextName,
} from './planning/naming.js';
import { fieldNamed, hasRecordKey } from './readers/fields.js';
import type { Section } from './readers/index.js';
import { beginsWithRecord, isJsonDocument } from './readers/json.js';
import { findHeader } from './readers/table.js';
import { showsAnswers } from './readers/text/answer-lines.js';

/** What there is to read of a file, or why there is nothing. */
export type Classification = readonly (Section | Flaw)[] | Ignored;

const START_BYTES = 16 * 1024;

/** How a compiler's `a.out` begins on Linux, macOS and Windows, in hexadecimal. */
const EXECUTABLE = /^(7f454c46|c[ef]faedfe|cafebabe|4d5a..00)/;

/**
 * `alone`: named outright, and so test data whatever it looks like. `batch`: among other files.
 * `tests`: in a student's hand-in. `answers`: in a hand-in of answers, which need show no board.
 */
export type Setting = 'alone' | 'batch' | 'tests' | 'answers';

export async function classify(unit: Unit, open: OpenFile, setting: Setting): Promise<Classification> {
  const alone = setting === 'alone';
  const { format, setAside, answerFiles } = unit;
  if (setAside) return setAside;
  const file = open(unit.file);
  if (answerFiles.length > 0) {
    const content = await readText(file);
    const partners = [];
    for (const answerFile of answerFiles) partners.push(await readText(open(answerFile)));
    return [{ ...content, reader: 'text', partners }];
  }
  if (format === 'other' && !alone) return ignored(file.path);
  if (!usesContent(format)) throw unsupported(file.path, format);
  if (format === 'workbook') return classifyWorkbook(file, setting);

  const startBytes = await readStart(file, START_BYTES);
  if (!alone && EXECUTABLE.test(startBytes.toString('hex', 0, 4))) return ignored(file.path);
  const start = decode(startBytes);
  if (unit.range) {
    // Each piece of a large file comes to the same view. What its start does not settle is left to the first.
    if (beginsPlainly(start)) return [{ reader: 'jsonStream', file, range: unit.range }];
    if (unit.range.start > 0) return [];
  }
  if (await isOwnReport(file)) {
    if (!alone) return ignored(file.path);
    throw new FileError(`${file.path} holds verdicts, not cases. Grade the batch that they came from.`);
  }
  return isDocument(format)
    ? classifyDocument(file, format, setting)
    : classifyData(file, format, start, setting);
}

export async function showsAnywhere(file: BatchFile, shows = showsBoard): Promise<boolean> {
  for await (const text of stretchesOf(file)) if (shows(text)) return true;
  return false;
}

function unsupported(path: string, format: Format): FileError {
  if (format === 'spreadsheet')
    return new FileError(
      `${path} is a kind of spreadsheet that is not supported. Save it as "CSV UTF-8" or .xlsx.`,
    );
  return new FileError(
    format === 'archive'
      ? `${path} is an archive of a kind that is not supported. Unpack it, or make a zip of its files.`
      : `${path} is not a supported kind of file. Use text, JSON, CSV, .xlsx, Markdown, HTML or a zip.`,
  );
}

function beginsPlainly(start: string): boolean {
  return beginsWithRecord(start) && showsBoard(start) && !start.includes('"verdict"');
}

async function classifyDocument(file: BatchFile, format: Format, setting: Setting): Promise<Classification> {
  const { path } = file;
  const lacksBoard = !(await showsAnywhere(file));
  const isHandin = setting === 'tests' || setting === 'answers';
  const reader =
    format === 'markdown' || format === 'html' ? format : isHandin && isReadme(path) ? 'markdown' : undefined;
  if (reader && setting !== 'batch' && (!lacksBoard || setting === 'answers'))
    return [{ ...(await readText(file)), reader, lacksBoard }];
  if (setting !== 'alone')
    return ignored(path, lacksBoard ? undefined : { why: 'documentWithBoard', name: path });
  if (!reader) throw unsupported(path, format);
  throw new FileError(`${path} shows no board. Put each in a code block, with its answer below it.`);
}

async function classifyData(
  file: BatchFile,
  format: Format,
  start: string,
  setting: Setting,
): Promise<Classification> {
  const { path, size } = file;
  const alone = setting === 'alone';
  const lacksBoard = !(await showsAnywhere(file));
  const needsBoard = setting !== 'answers' || start.trim() === '' || !isText(start);
  if (lacksBoard && setting !== 'answers' && (await holdsAnswers(file, format, start)))
    return [noBoard({ file: path }, readTextName(path).id)];
  // What cannot be decoded could hold anything.
  if (!isText(start) && isDataName(path)) throw notText(path);
  if (lacksBoard && needsBoard && !alone && !(await promisesCases(file, format, start))) return ignored(path);

  if (format === 'jsonLines' && size > NUMBERED_BYTES) {
    const mayBeDocument = size <= LIMITS.wholeFileBytes && !beginsWithRecord(start);
    if (!mayBeDocument || !isJsonDocument(await readText(file))) {
      await refuseUtf16(file);
      return [{ reader: 'jsonStream', file, range: { start: 0, end: size }, lacksBoard }];
    }
  }
  const content = await readText(file);
  const { text } = content;
  if (text.trim() === '' && (alone || format !== 'text')) throw emptyFile(path);
  // The endings .json and .jsonl are often swapped. Excel saves "Unicode Text" as .txt, and Notepad anything.
  const isJson =
    format === 'json' || format === 'jsonLines' || (format === 'text' && /^\s*(\[\s*)?\{/.test(text));
  if (isJson) {
    const isDocument =
      format === 'json'
        ? !beginsWithRecord(text.trim())
        : !beginsWithRecord(`${text}\n`) && isJsonDocument(content);
    return [{ ...content, reader: isDocument ? 'json' : 'jsonLines', lacksBoard }];
  }
  const isTable = format === 'table' || findHeader(text)?.isPlain;
  return [{ ...content, reader: isTable ? 'table' : 'text', lacksBoard }];
}

/** `2.out` does, whatever is in it. `answer_format.txt` and `out/timing.csv` need more than their names. */
async function holdsAnswers(file: BatchFile, format: Format, start: string): Promise<boolean> {
  const name = readTextName(file.path);
  if (format === 'table' && isAnswerHeader(start)) return true;
  if (!namesAnswers(name)) return false;
  if (format === 'text') return namesTestData(name) || showsAnywhere(file, showsAnswers);
  const showsAny = (text: string): boolean => showsAnswers(text) || ANSWER_IN_JSON.test(text);
  return name.place === 'word' && showsAnywhere(file, showsAny);
}

const ANSWER_IN_JSON = /\[\s*"?-?\d|"(\d+|answer|output|expected)"\s*:\s*"?-?\d/i;

/** It has `expected`, and no heading but those of a case's fields. */
function isAnswerHeader(start: string): boolean {
  const names = (start.split(/[\r\n]/, 1)[0] ?? '')
    .replaceAll('"', '')
    .split(/[,;\t]/)
    .map(fieldNamed);
  return (
    names.every((name) => name && name.field !== 'board') &&
    names.some((name) => name?.released === 'expected')
  );
}

/** Whether a file that shows no board was still meant to hold cases. */
async function promisesCases(file: BatchFile, format: Format, start: string): Promise<boolean> {
  if (format === 'text') return namesTestData(readTextName(file.path));
  if (start.trim() === '' || (format === 'jsonLines' && !/^\s*[[{]/.test(start))) return true;
  return showsAnywhere(
    file,
    format === 'table' ? (text) => findHeader(text)?.isReleased === true : hasRecordKey,
  );
}

/** Lines are found among the bytes, which works in UTF-8 alone. */
async function refuseUtf16(file: BatchFile): Promise<void> {
  if (!(await readStart(file, 4)).includes(0)) return;
  const limit = sizeInWords(NUMBERED_BYTES);
  throw new BatchError(
    `${file.path} is UTF-16, in which JSON Lines may be ${limit} at most. ${SAVE_AS_UTF8}`,
  );
}

/** Each sheet is taken as a CSV file would be, and one of notes is nothing. */
async function classifyWorkbook(file: BatchFile, setting: Setting): Promise<Classification> {
  const { path } = file;
  const sheets = await (await import('./readers/workbook.js')).openWorkbook(file);
  const hasBoards = sheets.some(({ text }) => showsBoard(text));
  const sections = sheets.flatMap((sheet): (Section | Flaw)[] => {
    const lacksBoard = !showsBoard(sheet.text);
    const hasHeading = (field: string): boolean =>
      sheet.rows.some(({ cells }) => cells.some((cell) => fieldNamed(cell)?.released === field));
    if (!lacksBoard || setting === 'answers' || (hasHeading('board') && hasHeading('expected')))
      return [{ ...sheet, reader: 'sheet', lacksBoard }];
    const isAnswers = hasBoards
      ? namesAnswers(readTextName(sheet.name)) || hasHeading('expected')
      : namesAnswers(readTextName(path));
    return isAnswers && /\d/.test(sheet.text) ? [noBoard({ file: path, sheet: sheet.name })] : [];
  });
  if (sections.length > 0) return sections;
  if (setting !== 'alone') return ignored(path);
  throw new FileError(
    `No sheet of ${path} shows a board. Put each board in one cell, below the heading "board".`,
  );
}
