import type { Message } from '../../text/catalogue/message.js';
import { WALL } from '../grid.js';
import { countMoves, type Puzzle } from '../puzzle.js';
import { say } from '../say.js';
import { LARGEST, type MarbleBoard, parseMarble, SMALLEST, SYMBOLS } from './board.js';
import { marbleDeadEnd } from './dead-end.js';
import { MARBLE_PROBLEMS } from './problems.js';
import { marbleGame } from './rules.js';
import { solveMarble } from './solver.js';

export const marble = {
  name: 'marble',
  title: 'the marble escape',
  nameInWords: say('marble'),
  problems: MARBLE_PROBLEMS,
  symbols: SYMBOLS,
  // The smallest board has three rows of five: two marbles and the hole between walls.
  look: { rowStarts: WALL, fewestRows: SMALLEST, mostRows: LARGEST, mostColumns: LARGEST, fewestCells: 15 },
  resembles: (text) => /^\s*\d+\s+\d/.test(text) || (/R/i.test(text) && /[BO]/i.test(text)),
  parse: parseMarble,
  parseInPlace: parseMarble,
  solve: solveMarble,
  refute: refuteMarble,
  game: marbleGame,
  deadEnd: marbleDeadEnd,
} satisfies Puzzle<MarbleBoard>;

function refuteMarble(board: MarbleBoard, limit: number): Message {
  const moves = solveMarble(board, Infinity);
  if (moves === undefined) return say('no-tilts-win');
  return say('over-tilt-limit', { count: countMoves(moves), limit });
}
