import type { Message } from '../../text/catalogue/message.js';
import { cellsAt, isLineEnd, lowestBit, OTHERS, textIn, wholeOf } from '../cells.js';
import { shapeFault } from '../grid.js';
import { BoardFault, type Span } from '../puzzle.js';
import { say } from '../say.js';

export const SYMBOLS = '.#RBO';
export const SMALLEST = 3;
export const LARGEST = 10;

/** The inside of the border, at most 8 by 8. A cell is row * 8 + column, counted from the inner corner. */
export interface MarbleBoard {
  /** The walls of each lane as bits: rows at 0 to 7, columns at 8 to 15. The far border is one of the walls. */
  readonly lanes: readonly number[];
  readonly red: number;
  readonly blue: number;
  readonly hole: number;
}

const [RED_CODE, BLUE_CODE, HOLE_CODE] = [...'RBO'].map((symbol) => symbol.charCodeAt(0));
const PIECE_NAMES = [say('red-marble-symbol'), say('blue-marble-symbol'), say('hole-symbol')];
const NOWHERE = -99;

export function parseMarble(text: string, span = wholeOf(text)): MarbleBoard | BoardFault {
  const gapAt = endOfNumber(text, span.start);
  const sizeEnd = text[gapAt] === ' ' ? endOfNumber(text, gapAt + 1) : -1;
  if (sizeEnd === -1 || !isLineEnd(text, sizeEnd, span)) return new BoardFault(1, 1, say('no-size-line'));
  const height = numberIn(text, span.start, gapAt);
  const width = numberIn(text, gapAt + 1, sizeEnd);
  if (height < SMALLEST || height > LARGEST) return sizeFault(1, 'rows-out-of-range', height);
  if (width < SMALLEST || width > LARGEST) return sizeFault(gapAt + 2, 'columns-out-of-range', width);
  return parseRows(text, sizeEnd + span.lineEnd.length, height, width, span);
}

function parseRows(
  text: string,
  start: number,
  height: number,
  width: number,
  span: Span,
): MarbleBoard | BoardFault {
  const lanes = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  const pieces = [NOWHERE, NOWHERE, NOWHERE];
  // A wrong size shows as a gap in the border first, so the gap is reported only if the size is right.
  let gap: BoardFault | undefined;
  let at = start;
  for (let row = 0; row < height; row++, at += width + span.lineEnd.length) {
    const cells = cellsAt(text, at, width);
    for (let others = cells >> OTHERS; others !== 0; others &= others - 1) {
      const column = lowestBit(others);
      const piece = pieceOf(text.charCodeAt(at + column));
      if (piece === -1) return rowFault(textIn(text, span), height, width, row, column);
      if (pieces[piece] !== NOWHERE) return pieceFault(row + 2, column + 1, piece, say('second-piece'));
      pieces[piece] = (row - 1) * 8 + column - 1;
    }
    if (!isLineEnd(text, at + width, span)) return rowFault(textIn(text, span), height, width, row, width);
    const border = row === 0 || row === height - 1 ? (1 << width) - 1 : 1 | (1 << (width - 1));
    if (border & ~cells) gap ??= gapFault(row, border & ~cells);
    if (row > 0 && row <= 8) lanes[row - 1] = (cells & 0xffff) >> 1;
  }
  if (at < span.end) return rowFault(textIn(text, span), height, width, height, 0);
  if (gap) return gap;
  const missing = pieces.indexOf(NOWHERE);
  if (missing !== -1) return pieceFault(1, 1, missing, say('no-such-piece'));
  addColumns(lanes, height - 2);
  return { lanes, red: pieces[0]!, blue: pieces[1]!, hole: pieces[2]! };
}

function pieceOf(code: number): number {
  return code === RED_CODE ? 0 : code === BLUE_CODE ? 1 : code === HOLE_CODE ? 2 : -1;
}

/** -1 unless one to nine digits start there. */
function endOfNumber(text: string, start: number): number {
  let at = start;
  while (at < text.length && text.charCodeAt(at) >= 0x30 && text.charCodeAt(at) <= 0x39) at++;
  return at > start && at - start <= 9 ? at : -1;
}

function numberIn(text: string, start: number, end: number): number {
  let value = 0;
  for (let at = start; at < end; at++) value = value * 10 + text.charCodeAt(at) - 0x30;
  return value;
}

/** Fills in the columns' lanes from the rows', four columns at a time: one in each byte of a word. */
function addColumns(lanes: number[], rows: number): void {
  let left = 0;
  let right = 0;
  for (let row = 0; row < rows; row++) {
    left |= bitsToBytes(lanes[row]!) << row;
    right |= bitsToBytes(lanes[row]! >> 4) << row;
  }
  for (let column = 0; column < 4; column++) {
    lanes[8 + column] = ((left >> (8 * column)) & 0xff) | (1 << rows);
    lanes[12 + column] = ((right >> (8 * column)) & 0xff) | (1 << rows);
  }
}

/** Moves each of the four lowest bits to the bottom of a byte of its own. */
function bitsToBytes(bits: number): number {
  return ((bits & 0xf) * 0x204081) & 0x01010101;
}

function rowFault(text: string, height: number, width: number, row: number, column: number): BoardFault {
  return shapeFault(text, { height, width, symbols: SYMBOLS, firstLine: 2 }, row, column);
}

function sizeFault(
  column: number,
  code: 'rows-out-of-range' | 'columns-out-of-range',
  found: number,
): BoardFault {
  return new BoardFault(1, column, say(code, { least: SMALLEST, most: LARGEST, found }));
}

function pieceFault(line: number, column: number, piece: number, found: Message): BoardFault {
  return new BoardFault(line, column, say('not-exactly-one', { piece: PIECE_NAMES[piece]!, found }));
}

function gapFault(row: number, gaps: number): BoardFault {
  return new BoardFault(row + 2, lowestBit(gaps) + 1, say('open-border'));
}
