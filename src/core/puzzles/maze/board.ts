import { cellsAt, isLineEnd, lowestBit, OTHERS, textIn, wholeOf } from '../cells.js';
import { shapeFault } from '../grid.js';
import { BoardFault } from '../puzzle.js';
import { say } from '../say.js';

export const SIZE = 8;
export const SYMBOLS = '.#';

/** The walls, one byte a row and one bit a column: rows 0 to 3 in `upper`, rows 4 to 7 in `lower`. */
export interface MazeBoard {
  readonly upper: number;
  readonly lower: number;
}

const SHAPE = { height: SIZE, width: SIZE, symbols: SYMBOLS, firstLine: 1 };
const START = 1 << 24;

export function parseMaze(text: string, span = wholeOf(text)): MazeBoard | BoardFault {
  let upper = 0;
  let lower = 0;
  let at = span.start;
  for (let row = 0; row < SIZE; row++) {
    const walls = cellsAt(text, at, SIZE);
    if (walls >> OTHERS) return cellFault(textIn(text, span), row, lowestBit(walls >> OTHERS));
    if (!isLineEnd(text, at + SIZE, span)) return shapeFault(textIn(text, span), SHAPE, row, SIZE);
    at += SIZE + span.lineEnd.length;
    if (row < 4) upper |= walls << (8 * row);
    else lower |= walls << (8 * (row - 4));
  }
  if (at < span.end) return shapeFault(textIn(text, span), SHAPE, SIZE, 0);
  if (lower & START) return new BoardFault(SIZE, 1, say('start-blocked'));
  return { upper, lower };
}

function cellFault(text: string, row: number, column: number): BoardFault {
  if (/^\d+ \d+\n/.test(text)) return new BoardFault(1, 1, say('maze-with-size-line'));
  return shapeFault(text, SHAPE, row, column);
}
