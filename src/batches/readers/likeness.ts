// Whether a file with an unremarkable name is test data. A yes costs a row at worst, and a wrong no
// would skip cases, so these lean toward yes.
import { plainCharacters } from '../../text/characters.js';
import { decode } from '../../text/decode.js';
import { MB } from '../../text/figures.js';
import { type BatchFile, readStart } from '../batch-file.js';
import { isObject } from './record.js';
import { ROW_SYMBOLS } from './text-lines.js';

const ROW = `[.#][${ROW_SYMBOLS}]{2,19}`;
/** Three rows running, a size and a row of walls, or one row with spaces between its cells. */
const BOARD = new RegExp(` (${ROW} ){3}| \\d+ \\d+ ###+ | ([${ROW_SYMBOLS}] ){8}`, 'i');

/** The start of a file, without the NULs that UTF-16 leaves when it has no byte-order mark. */
export async function glimpse(file: BatchFile): Promise<string> {
  return decode(await readStart(file, MB)).replaceAll('\0', '');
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

/** Our own rows have a `where` exactly when they have a board, which a user's record would not. */
export function isVerdictRow(value: unknown): boolean {
  return isObject(value) && 'verdict' in value && 'id' in value && ('where' in value || !('board' in value));
}

/** The start of a summary, an audit or a `--format json` report. */
export function isOwnJson(text: string): boolean {
  return /^\s*\{\s*"format":\s*\d+,\s*"batch":/.test(text);
}
