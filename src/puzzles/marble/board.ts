import { shapeFault, wallsAt } from '../grid.js';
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

const PIECES = ['R', 'B', 'O'];
const PIECE_NAMES = ['red marble R', 'blue marble B', 'hole O'];
const SIZE_LINE = /^\d{1,9} \d{1,9}(?:\n|$)/;
const ZERO_CODE = 0x30;

export function parseMarble(text: string): MarbleBoard | BoardFault {
  if (!SIZE_LINE.test(text))
    return new BoardFault(1, 1, 'the first line must be the size "N M": the rows, then the columns');
  const widthAt = text.indexOf(' ') + 1;
  const height = numberAt(text, 0);
  const width = numberAt(text, widthAt);
  if (height < SMALLEST || height > LARGEST) return sizeFault(1, 'rows', height);
  if (width < SMALLEST || width > LARGEST) return sizeFault(widthAt + 1, 'columns', width);

  const shape = { height, width, symbols: SYMBOLS, firstLine: 2 };
  const lanes = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  const pieces = PIECES.map((piece) => text.indexOf(piece));
  const [red = -1, blue = -1, hole = -1] = pieces;
  // A wrong size shows as a gap in the border first, so the gap is reported only if the size is right.
  let gap: BoardFault | undefined;
  const start = text.indexOf('\n') + 1 || text.length;
  let at = start;
  for (let row = 0; row < height; row++) {
    const walls = wallsAt(text, at, width, pieces);
    if (walls < 0) {
      const piece = PIECES.indexOf(text.charAt(at + ~walls));
      return piece === -1
        ? shapeFault(text, shape, row, ~walls)
        : pieceFault(row + 2, ~walls + 1, piece, 'this is a second one');
    }
    at += width;
    if (at < text.length && text[at++] !== '\n') return shapeFault(text, shape, row, width);

    const border = row === 0 || row === height - 1 ? (1 << width) - 1 : 1 | (1 << (width - 1));
    if (border & ~walls) gap ??= gapFault(row, border & ~walls);
    if (row > 0) addRow(lanes, row - 1, walls >> 1, width - 2);
  }
  if (at < text.length) return shapeFault(text, shape, height, 0);
  if (gap) return gap;
  if ((red | blue | hole) < 0) return pieceFault(1, 1, pieces.indexOf(-1), 'this board has none');
  return {
    lanes,
    red: cellAt(red - start, width),
    blue: cellAt(blue - start, width),
    hole: cellAt(hole - start, width),
  };
}

/** From a place in the rows' text, where each row has its newline. */
function cellAt(offset: number, width: number): number {
  const row = (offset / (width + 1)) | 0;
  return (row - 1) * 8 + offset - row * (width + 1) - 1;
}

function numberAt(text: string, start: number): number {
  let value = 0;
  for (let at = start; text.charCodeAt(at) >= ZERO_CODE; at++)
    value = value * 10 + text.charCodeAt(at) - ZERO_CODE;
  return value;
}

function addRow(lanes: number[], row: number, walls: number, width: number): void {
  if (row < 8) lanes[row] = walls;
  for (let column = 0; column < width; column++) lanes[8 + column]! |= ((walls >> column) & 1) << row;
}

function sizeFault(column: number, what: string, found: number): BoardFault {
  return new BoardFault(1, column, `a board has ${SMALLEST} to ${LARGEST} ${what}, not ${found}`);
}

function pieceFault(line: number, column: number, piece: number, found: string): BoardFault {
  return new BoardFault(line, column, `there must be exactly one ${PIECE_NAMES[piece]}, but ${found}`);
}

function gapFault(row: number, gaps: number): BoardFault {
  return new BoardFault(row + 2, 32 - Math.clz32(gaps & -gaps), 'the border must be walls (#) all round');
}
