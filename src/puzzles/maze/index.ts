import { WALL } from '../grid.js';
import type { Puzzle } from '../puzzle.js';
import { type MazeBoard, parseMaze, SIZE, SYMBOLS } from './board.js';
import { mazeDeadEnd } from './dead-end.js';
import { FLAG, replayMaze, WALKER } from './replay.js';
import { refuteMaze, solveMaze } from './solver.js';
import { STEPS } from './steps.js';

export const maze: Puzzle<MazeBoard> = {
  name: 'maze',
  symbols: SYMBOLS,
  look: { rowStarts: SYMBOLS, fewestRows: SIZE, mostRows: SIZE, mostColumns: SIZE, fewestCells: SIZE * SIZE },
  legend: { [WALL]: 'wall', [WALKER]: 'walker', [FLAG]: 'goal' },
  moveName: 'second',
  moves: STEPS,
  fixedHeight: SIZE,
  resembles: (text) => /^\s*(\.|8 8\s[.#\s]*$)/.test(text),
  parse: parseMaze,
  solve: solveMaze,
  refute: refuteMaze,
  deadEnd: mazeDeadEnd,
  replay: replayMaze,
};
