import { type ProblemId, problemById, problemByShape } from '../puzzles/problems.js';
import { type Solved, solveParsed } from './check-answer.js';
import { readBoard } from './read-board.js';

/** A board breaks its problem's rules. `line` and `column` count from 1. */
export class BoardError extends Error {
  override readonly name = 'BoardError';

  constructor(
    readonly line: number,
    readonly column: number,
    rule: string,
  ) {
    super(`Line ${line}, column ${column}: ${rule}.`);
  }
}

export function solveText(board: string | readonly string[], problemId: ProblemId | undefined): Solved {
  const raw = typeof board === 'string' ? board : board.join('\n');
  const problem = problemId ? problemById(problemId) : problemByShape(raw);
  const { text, parsed, fault } = readBoard(problem.puzzle, raw, typeof board !== 'string');
  if (fault) throw new BoardError(fault.line, fault.column, fault.rule);
  return solveParsed(problem, text, parsed);
}
