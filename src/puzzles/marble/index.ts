import { WALL } from '../grid.js';
import type { Puzzle } from '../puzzle.js';
import { LARGEST, type MarbleBoard, parseMarble, SMALLEST, SYMBOLS } from './board.js';
import { marbleDeadEnd, REACHED } from './dead-end.js';
import { replayMarble } from './replay.js';
import { refuteMarble, solveMarble } from './solver.js';
import { BLUE, DIRECTIONS, HOLE, RED } from './tilt.js';

export const marble: Puzzle<MarbleBoard> = {
  name: 'marble',
  symbols: SYMBOLS,
  // The smallest board has three rows of five: two marbles and the hole between walls.
  look: { rowStarts: WALL, fewestRows: SMALLEST, mostRows: LARGEST, mostColumns: LARGEST, fewestCells: 15 },
  legend: {
    [WALL]: 'wall',
    [RED]: 'red marble',
    [BLUE]: 'blue marble',
    [HOLE]: 'hole',
    [REACHED]: 'red can get here',
  },
  moveName: 'tilt',
  moves: DIRECTIONS,
  resembles: (text) => /^\s*\d+\s+\d/.test(text) || (/R/i.test(text) && /[BO]/i.test(text)),
  parse: parseMarble,
  solve: solveMarble,
  refute: refuteMarble,
  deadEnd: marbleDeadEnd,
  replay: replayMarble,
};
