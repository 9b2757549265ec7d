// Decides what a file is, from its name and its content, and which reader gets it.

import { sentences } from '../text/catalogue/message.js';
import { say } from '../text/catalogue/say.js';
import { decode, SAVE_AS_UTF8 } from '../text/decode.js';
import { sizeInWords } from '../text/figures.js';
import { showsAnswers } from './answers/grammar.js';
import { type Unit, usesContent } from './batch.js';
import {
  type BatchFile,
  isText,
  notText,
  readStart,
  readText,
  START_BYTES,
  showsAnywhere,
  type TextFile,
} from './batch-file.js';
import { showsBoard } from './boards-shown.js';
import { type Flaw, type Ignored, ignored, noBoard } from './entries.js';
import { BatchError, emptyFile, FileError } from './errors.js';
import {
  binaryFile,
  couldHoldAnything,
  type ForeignKind,
  foreignFile,
  foreignKindOf,
} from './foreign-files.js';
import { LIMITS, NUMBERED_BYTES } from './limits.js';
import {
  documentHoldsAnswers,
  holdsAnswers,
  holdsSecondAnswers,
  promisesCases,
  sheetHoldsAnswers,
  sheetPromisesCases,
} from './no-board.js';
import type { OpenFile } from './open-files.js';
import { isOwnReport } from './own-reports.js';
import {
  type FileFormat,
  isAmbiguousAnswerName,
  isDataName,
  isDocument,
  isReadme,
  mayHoldCases,
  namesTestData,
  readTextName,
  unreadKindOf,
} from './planning/naming.js';
import { joinSheets } from './readers/answer-sheets.js';
import type { Section } from './readers/index.js';
import { beginsWithRecord, isJsonDocument } from './readers/json.js';
import type { Sheet } from './readers/rows.js';
import { findHeaderLine, hasSeparator } from './readers/table.js';

/** What there is to read of a file, or why there is nothing. */
export type Classification = readonly (Section | Flaw)[] | Ignored;

/** How to take a file, given where it lies and who hears of what cannot be read in it. */
export interface ReadPolicy {
  /** It is the whole batch, and so is test data whatever it looks like. */
  readonly isAlone?: boolean;
  /** A file that shows no board is read too, for its answers to boards that are elsewhere. */
  readonly readsAnswersAlone?: boolean;
  /**
   * A person looks at whatever cannot be read, so that is returned as `Ignored` with its kind, and fails nothing.
   * Such a person's README is read, too.
   */
  readonly hasReviewer?: boolean;
  readonly mostWorkbookCells?: number;
}

/** Among other files, and with nobody to look at it. */
function isUnattended({ isAlone, hasReviewer }: ReadPolicy): boolean {
  return !isAlone && !hasReviewer;
}

export async function classify(unit: Unit, open: OpenFile, policy: ReadPolicy): Promise<Classification> {
  const { format, setAside, answerFiles, range } = unit;
  if (setAside) return setAside;
  const file = open(unit.file);
  if (unit.missingBoard !== undefined && (await holdsAnyData(file, format)))
    return [noBoard({ file: file.path }, unit.missingBoard)];
  if (unit.isAmongAnswers && isDocument(format) && !isReadme(file.path) && (await mayBeAnswerFile(file)))
    throw new FileError(say('answers-in-unread-format', { path: file.path }));
  const partners: TextFile[] = [];
  for (const answerFile of answerFiles.map(open)) {
    if (isAmbiguousAnswerName(answerFile.path) && !(await mayBeAnswerFile(answerFile))) continue;
    partners.push(await readText(answerFile));
  }
  if (partners.length > 0) {
    // Spreading the file into the section would take a twentieth of the time of a folder of pairs.
    const { path, text, untidiness } = await readText(file);
    return [{ path, text, untidiness, reader: 'text', partners }];
  }
  if (format === 'other' && !policy.isAlone) return ignored(file.path, undefined, unreadKindOf(file.path));
  if (!usesContent(format)) throw unsupported(file.path, format);
  if (format === 'workbook') return classifyWorkbook(file, policy);

  const startBytes = await readStart(file, START_BYTES);
  const start = decode(startBytes);
  // Each piece of a large file comes to the same view. What its start does not settle is left to the first.
  if (range && beginsWithCases(start)) return [{ reader: 'jsonStream', file, range }];
  if (range && range.start > 0) return [];
  const foreign = foreignKindOf(startBytes);
  const isOpaque = couldHoldAnything(file.path, startBytes);
  if (foreign) return classifyForeign(file, format, foreign, isOpaque, policy);
  if (isOpaque && !policy.hasReviewer && (!isDocument(format) || mayHoldCases(format, file.path)))
    throw isText(start) || !isDataName(file.path) ? binaryFile(file.path) : notText(file.path);
  if (await isOwnReport(file)) {
    if (!policy.isAlone) return ignored(file.path);
    throw new FileError(say('file-is-report', { path: file.path }));
  }
  return isDocument(format)
    ? classifyDocument(file, format, policy)
    : classifyData(file, format, start, policy);
}

/** A file such as `1.res` may as well hold a judge's note, and `1.sol` a program. */
async function mayBeAnswerFile(file: BatchFile): Promise<boolean> {
  const start = await readStart(file, START_BYTES);
  return (
    foreignKindOf(start) === 'lfsPointer' ||
    showsAnywhere(file, (text) => showsAnswers(text) || showsBoard(text))
  );
}

/** A folder of answers may have notes in it too. */
async function holdsAnyData(file: BatchFile, format: FileFormat): Promise<boolean> {
  return format !== 'text' || namesTestData(file.path) || mayBeAnswerFile(file);
}

function unsupported(path: string, format: FileFormat): FileError {
  if (format === 'archive') return foreignFile(path, 'archive');
  return new FileError(
    format === 'spreadsheet' ? say('unsupported-spreadsheet', { path }) : say('unsupported-file', { path }),
  );
}

function beginsWithCases(start: string): boolean {
  return beginsWithRecord(start) && showsBoard(start) && !start.includes('"verdict"');
}

/** An archive or an office file could hold anything. The other kinds are ignored, unless they seem meant as cases. */
async function classifyForeign(
  file: BatchFile,
  format: FileFormat,
  kind: ForeignKind,
  isOpaque: boolean,
  policy: ReadPolicy,
): Promise<Ignored> {
  const isNeverRead = kind === 'lfsPointer' && isDocument(format) && !mayHoldCases(format, file.path);
  if (policy.isAlone || (isOpaque && !isNeverRead)) throw foreignFile(file.path, kind);
  if (kind === 'program' || kind === 'lfsPointer') return ignored(file.path);
  if (kind === 'zip' || kind === 'archive' || kind === 'office') throw foreignFile(file.path, kind);
  const seemsMeant =
    !policy.readsAnswersAlone &&
    !isDocument(format) &&
    ((await showsAnywhere(file)) || (await promisesCases(file, format, '')));
  if (seemsMeant) throw foreignFile(file.path, kind);
  return ignored(file.path, undefined, kind);
}

/** Markdown and HTML are read, and so is a README that has a reviewer. YAML or XML that shows a board cannot be. */
async function classifyDocument(
  file: BatchFile,
  format: FileFormat,
  policy: ReadPolicy,
): Promise<Classification> {
  const { path } = file;
  const lacksBoard = !(await showsAnywhere(file));
  const readme = policy.hasReviewer && isReadme(path) ? 'markdown' : undefined;
  const reader = format === 'markdown' || format === 'html' ? format : readme;
  const counts = !isUnattended(policy) || mayHoldCases(format, path);
  if (reader && counts && (!lacksBoard || policy.readsAnswersAlone)) {
    const content = await readText(file);
    return [{ ...content, reader, lacksBoard, mayHavePictures: isUnattended(policy) }];
  }
  if (isUnattended(policy) && counts) {
    if (!lacksBoard) throw new FileError(say('board-in-unread-format', { path }));
    if (
      holdsSecondAnswers(path, format, decode(await readStart(file, START_BYTES))) ||
      (await documentHoldsAnswers(file))
    )
      return [noBoard({ file: path })];
  }
  if (!policy.isAlone)
    return ignored(
      path,
      lacksBoard ? undefined : { why: 'documentWithBoard', name: path },
      reader ? undefined : 'other',
    );
  if (!reader) throw unsupported(path, format);
  throw new FileError(say('document-without-board', { path }));
}

async function classifyData(
  file: BatchFile,
  format: FileFormat,
  start: string,
  policy: ReadPolicy,
): Promise<Classification> {
  const { path, size } = file;
  const lacksBoard = !(await showsAnywhere(file));
  if (lacksBoard && !policy.readsAnswersAlone && (await holdsAnswers(file, format, start)))
    return [noBoard({ file: path }, readTextName(path).id)];
  if (lacksBoard && isUnattended(policy) && holdsSecondAnswers(path, format, start))
    return [noBoard({ file: path })];
  // What cannot be decoded could hold anything.
  if (!isText(start) && isDataName(path)) throw notText(path);
  const needsBoard = !policy.isAlone && (!policy.readsAnswersAlone || start.trim() === '' || !isText(start));
  if (lacksBoard && needsBoard && !(await promisesCases(file, format, start)))
    return ignored(path, undefined, isText(start) ? undefined : 'other');

  if (format === 'jsonLines' && size > NUMBERED_BYTES && !(await isOneLargeDocument(file, start))) {
    await refuseUtf16(file);
    return [{ reader: 'jsonStream', file, range: { start: 0, end: size }, lacksBoard }];
  }
  const content = await readText(file);
  if (content.text.trim() === '' && (policy.isAlone || format !== 'text')) throw emptyFile(path);
  return [{ ...content, reader: readerFor(content, format), lacksBoard }];
}

/** The endings .json and .jsonl are often swapped. Excel saves "Unicode Text" as .txt, and Notepad anything. */
function readerFor(file: TextFile, format: FileFormat): 'json' | 'jsonLines' | 'table' | 'text' {
  const { text } = file;
  if (format === 'table') return 'table';
  if (format === 'json') return beginsWithRecord(text.trim()) ? 'jsonLines' : 'json';
  if (format === 'jsonLines' || /^\s*(\[\s*)?\{/.test(text))
    return !beginsWithRecord(`${text}\n`) && isJsonDocument(file) ? 'json' : 'jsonLines';
  const header = hasSeparator(text) ? findHeaderLine(text) : undefined;
  return header?.hasTwoFields && (header.hasOwnName || text.includes('"')) ? 'table' : 'text';
}

async function isOneLargeDocument(file: BatchFile, start: string): Promise<boolean> {
  return (
    file.size <= LIMITS.wholeFileBytes && !beginsWithRecord(start) && isJsonDocument(await readText(file))
  );
}

/** Lines are found among the bytes, which works in UTF-8 alone. */
async function refuseUtf16(file: BatchFile): Promise<void> {
  if (!(await readStart(file, 4)).includes(0)) return;
  const limit = sizeInWords(NUMBERED_BYTES);
  throw new BatchError(sentences(say('utf16-too-large', { path: file.path, size: limit }), SAVE_AS_UTF8));
}

/** Each sheet is taken as a CSV file would be, and one of notes is ignored. */
async function classifyWorkbook(file: BatchFile, policy: ReadPolicy): Promise<Classification> {
  const { path } = file;
  const { openWorkbook } = await import('./readers/workbook.js');
  const { sheets, unread, notes, isMarkedUp } = await openWorkbook(
    file,
    policy.mostWorkbookCells ?? LIMITS.workbookCells,
    {
      showsErrors: !policy.hasReviewer,
    },
  );
  const withBoards = new Set(sheets.filter(({ text }) => showsBoard(text)));
  const hasCases = (sheet: Sheet): boolean =>
    withBoards.has(sheet) || policy.readsAnswersAlone === true || sheetPromisesCases(sheet);
  const { answersById, matched, unmatched } = joinSheets(
    [...withBoards],
    policy.hasReviewer ? [] : sheets.filter((sheet) => !hasCases(sheet)),
  );
  const sections = sheets.flatMap((sheet): (Section | Flaw)[] => {
    if (hasCases(sheet))
      return [
        {
          ...sheet,
          reader: 'sheet',
          lacksBoard: !withBoards.has(sheet),
          unread,
          notes,
          isMarkedUp,
          answersById,
        },
      ];
    const hasLooseAnswers =
      unmatched.has(sheet) || (!matched.has(sheet) && sheetHoldsAnswers(sheet, withBoards.size > 0));
    return hasLooseAnswers ? [noBoard({ file: path, sheet: sheet.name })] : [];
  });
  if (sections.length > 0) return sections;
  if (!policy.isAlone) return ignored(path);
  throw new FileError(say('workbook-without-board', { path }));
}
