// Whether a file with an unremarkable name is test data. A yes costs a row at worst, and a wrong no
// would skip cases, so these lean toward yes.
import { plainCharacters } from '../text/characters.js';
import { decode } from '../text/decode.js';
import { MB } from '../text/figures.js';
import { type BatchFile, readStart } from './batch-file.js';
import { type Entry, ignored } from './entries.js';
import { FileError } from './errors.js';
import { isOwnReport } from './own-reports.js';
import { ROW_SYMBOLS } from './readers/text/lines.js';

const ROW = `[.#][${ROW_SYMBOLS}]{2,19}`;
/** Three rows running, a size and a row of walls, or one row with spaces between its cells. */
const BOARD = new RegExp(` (${ROW} ){3}| \\d+ \\d+ ###+ | ([${ROW_SYMBOLS}] ){8}`, 'i');

/** The start of a file, without the NULs that UTF-16 leaves when it has no byte-order mark. */
export async function glimpse(file: BatchFile, length = MB): Promise<string> {
  return decode(await readStart(file, length)).replaceAll('\0', '');
}

export function showsBoards(text: string): boolean {
  return BOARD.test(
    ` ${plainCharacters(text)
      .replace(/\\[rn]/g, ' ')
      .replace(/[\s"',;/[\]]+/g, ' ')} `,
  );
}

export function showsRecords(text: string): boolean {
  return /["'](board|expected)["']\s*:/i.test(text) || showsBoards(text);
}

/**
 * What becomes of a file that is no test data: it is listed, unless it is the whole batch.
 * Undefined for one that has to be read.
 */
export function setAside(
  { path }: BatchFile,
  start: string,
  alone: boolean,
  showsData: boolean,
): Entry[] | undefined {
  const isOwn = isOwnReport(start);
  if (alone && isOwn)
    throw new FileError(`${path} holds verdicts, not cases. Grade the batch that they came from.`);
  return !alone && (isOwn || !showsData) ? [ignored(path)] : undefined;
}
