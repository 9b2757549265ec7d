import { cellsWith, EMPTY, WALL, widthOf, withCell } from '../grid.js';
import type { Rows } from '../puzzle.js';
import { range, type TestKit } from '../test-kit.js';
import { LARGEST, SMALLEST } from './board.js';
import { MISTAKES, PROBES } from './mistakes.js';
import { hardBoard, randomBoard } from './random-boards.js';

const LONG_ESCAPE = 20;

export const marbleTestKit: TestKit = {
  mistakes: MISTAKES,
  probes: PROBES,
  bounds: [
    { name: 'the smallest size, 3 by 5 or 5 by 3', isReached: (rows) => rows.length * widthOf(rows) === 15 },
    { name: 'the fewest rows, 3', isReached: (rows) => rows.length === SMALLEST },
    { name: 'the fewest columns, 3', isReached: (rows) => widthOf(rows) === SMALLEST },
    {
      name: 'the largest size, 10 by 10',
      isReached: (rows) => rows.length === LARGEST && widthOf(rows) === LARGEST,
    },
    { name: 'an escape in 1 tilt', isReached: (_, fewest) => fewest === 1 },
    { name: 'an escape in exactly 10 tilts', isReached: (_, fewest) => fewest === 10 },
    { name: 'an escape in exactly 11 tilts', isReached: (_, fewest) => fewest === 11 },
    { name: `a long escape, ${LONG_ESCAPE} tilts or more`, isReached: (_, fewest) => fewest >= LONG_ESCAPE },
    { name: 'no escape at all', isReached: (_, fewest) => fewest === -1 },
  ],
  symmetries,
  randomBoard,
  hardBoard,
  simplerBoards,
};

function symmetries(rows: Rows): Rows[] {
  const turned = range(0, widthOf(rows) - 1).map((column) => rows.map((row) => row[column]).join(''));
  return [rows, turned]
    .flatMap((board) => [board, board.toReversed()])
    .flatMap((board) => [board, board.map((row) => [...row].reverse().join(''))]);
}

/** A row or a column can go if it holds no piece, which also keeps the board at 3 by 3 or more. */
function simplerBoards(rows: Rows): Rows[] {
  const [lastRow, lastColumn] = [rows.length - 2, widthOf(rows) - 2];
  const hasNoPiece = (cells: string): boolean => /^[.#]*$/.test(cells);
  return [
    ...range(1, lastRow)
      .filter((row) => hasNoPiece(rows[row] ?? ''))
      .map((row) => rows.toSpliced(row, 1)),
    ...range(1, lastColumn)
      .filter((column) => hasNoPiece(rows.map((row) => row[column]).join('')))
      .map((column) => rows.map((row) => row.slice(0, column) + row.slice(column + 1))),
    ...cellsWith(rows, WALL)
      .filter(({ row, column }) => row >= 1 && row <= lastRow && column >= 1 && column <= lastColumn)
      .map((cell) => withCell(rows, cell, EMPTY)),
  ];
}
