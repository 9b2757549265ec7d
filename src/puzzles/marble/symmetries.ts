import { widthOf } from '../grid.js';
import type { Rows } from '../puzzle.js';
import { range } from '../test-kit.js';

export function symmetries(rows: Rows): Rows[] {
  const turned = range(0, widthOf(rows) - 1).map((column) => rows.map((row) => row[column]).join(''));
  return [rows, turned]
    .flatMap((board) => [board, board.toReversed()])
    .flatMap((board) => [board, board.map((row) => [...row].reverse().join(''))]);
}
