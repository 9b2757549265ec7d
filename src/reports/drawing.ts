// Boards and proofs as lines of plain text.

import type { Row } from '../grading/row.js';
import type { Solved } from '../grading/solve.js';
import { EMPTY, rowsOf, widthOf } from '../puzzles/grid.js';
import type { Frame, Rows } from '../puzzles/puzzle.js';
import { clip } from '../text/characters.js';
import { visibleLines } from '../text/terminal.js';
import type { Proof } from './proofs.js';

const PAGE_WIDTH = 76;
const GAP = '  ';
const MOST_LINES = 14;

export function drawBoard(board: string, fault?: Row['fault']): string[] {
  const lines = visibleLines(board.trimEnd())
    .slice(0, MOST_LINES)
    .map((line) => clip(line, PAGE_WIDTH));
  if (fault && fault.line <= lines.length + 1 && fault.column <= PAGE_WIDTH) {
    lines.splice(fault.line, 0, `${' '.repeat(fault.column - 1)}^`);
  }
  return lines;
}

/** The frames side by side, as many as fit the page, and then how it ends. */
export function drawProof({ problem: { puzzle }, board }: Solved, { title, moves }: Proof): string[] {
  const rows = rowsOf(puzzle, board);
  const frames = puzzle.replay(rows, moves?.split(' ') ?? []);
  const width = Math.max(widthOf(rows), 7);
  const pictures = frames.map((frame, index) =>
    [frame.move ? `${index} ${frame.move}` : 'start', ...paint(rows, frame)].map((line) =>
      line.padEnd(width),
    ),
  );

  const lines = [title];
  const across = Math.floor((PAGE_WIDTH + GAP.length) / (width + GAP.length));
  for (let first = 0; first < pictures.length; first += across) {
    const band = pictures.slice(first, first + across);
    lines.push('');
    for (let line = 0; line <= rows.length; line++)
      lines.push(
        band
          .map((picture) => picture[line])
          .join(GAP)
          .trimEnd(),
      );
  }
  const legend = Object.entries(puzzle.legend).map(([symbol, name]) => `${symbol} ${name}`);
  const end = frames.at(-1)?.end;
  lines.push('', `(${legend.join(', ')})`);
  if (end) lines.push(`In ${puzzle.moveName} ${frames.length - 1}, ${end.reason}.`);
  return lines;
}

function paint(rows: Rows, { pieces }: Frame): string[] {
  const cells = rows.map((row) => Array.from(row, () => EMPTY));
  for (const { row, column, symbol, gone } of pieces) {
    if (!gone) cells[row]?.splice(column, 1, symbol);
  }
  return cells.map((row) => row.join(''));
}
