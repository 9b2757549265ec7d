import { cellsAt, isLineEnd, lowestBit, OTHERS, shapeFault } from '../grid.js';
import { BoardFault } from '../puzzle.js';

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

const PIECES = 'RBO';
const PIECE_NAMES = ['red marble R', 'blue marble B', 'hole O'];
const NOWHERE = -99;

export function parseMarble(text: string): MarbleBoard | BoardFault {
  const gapAt = endOfNumber(text, 0);
  const sizeEnd = text[gapAt] === ' ' ? endOfNumber(text, gapAt + 1) : -1;
  if (sizeEnd === -1 || !isLineEnd(text, sizeEnd))
    return new BoardFault(1, 1, 'the first line must be the size "N M": the rows, then the columns');
  const height = numberIn(text, 0, gapAt);
  const width = numberIn(text, gapAt + 1, sizeEnd);
  if (height < SMALLEST || height > LARGEST) return sizeFault(1, 'rows', height);
  if (width < SMALLEST || width > LARGEST) return sizeFault(gapAt + 2, 'columns', width);
  return parseRows(text, sizeEnd + 1, height, width);
}

function parseRows(text: string, start: number, height: number, width: number): MarbleBoard | BoardFault {
  const lanes = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  const pieces = [NOWHERE, NOWHERE, NOWHERE];
  // A wrong size shows as a gap in the border first, so the gap is reported only if the size is right.
  let gap: BoardFault | undefined;
  let at = start;
  for (let row = 0; row < height; row++, at += width + 1) {
    const cells = cellsAt(text, at, width);
    for (let others = cells >> OTHERS; others !== 0; others &= others - 1) {
      const column = lowestBit(others);
      const piece = pieceOf(text[at + column]);
      if (piece === -1) return rowFault(text, height, width, row, column);
      if (pieces[piece] !== NOWHERE) return pieceFault(row + 2, column + 1, piece, 'this is a second one');
      pieces[piece] = (row - 1) * 8 + column - 1;
    }
    if (!isLineEnd(text, at + width)) return rowFault(text, height, width, row, width);
    const border = row === 0 || row === height - 1 ? (1 << width) - 1 : 1 | (1 << (width - 1));
    if (border & ~cells) gap ??= gapFault(row, border & ~cells);
    if (row > 0) addRow(lanes, row - 1, (cells & 0xffff) >> 1);
  }
  if (at < text.length) return rowFault(text, height, width, height, 0);
  if (gap) return gap;
  if (pieces.includes(NOWHERE)) return pieceFault(1, 1, pieces.indexOf(NOWHERE), 'this board has none');
  return { lanes, red: pieces[0]!, blue: pieces[1]!, hole: pieces[2]! };
}

function pieceOf(symbol: string | undefined): number {
  return symbol === PIECES[0] ? 0 : symbol === PIECES[1] ? 1 : symbol === PIECES[2] ? 2 : -1;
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

function addRow(lanes: number[], row: number, walls: number): void {
  if (row < 8) lanes[row] = walls;
  for (let column = 0; column < 8; column++) lanes[8 + column]! |= ((walls >> column) & 1) << row;
}

function rowFault(text: string, height: number, width: number, row: number, column: number): BoardFault {
  return shapeFault(text, { height, width, symbols: SYMBOLS, firstLine: 2 }, row, column);
}

function sizeFault(column: number, what: string, found: number): BoardFault {
  return new BoardFault(1, column, `a board has ${SMALLEST} to ${LARGEST} ${what}, not ${found}`);
}

function pieceFault(line: number, column: number, piece: number, found: string): BoardFault {
  return new BoardFault(line, column, `there must be exactly one ${PIECE_NAMES[piece]}, but ${found}`);
}

function gapFault(row: number, gaps: number): BoardFault {
  return new BoardFault(row + 2, lowestBit(gaps) + 1, 'the border must be walls (#) all round');
}
