import type { Row } from '../grading/row.js';
import { type Solved, solveValid } from '../grading/solve.js';
import { problemById } from '../puzzles/problems.js';
import { countMoves } from '../puzzles/puzzle.js';
import { plural } from '../text/figures.js';

/** One thing to show on a board. Without moves, it is the board as it stands. */
export interface Proof {
  readonly title: string;
  readonly moves?: string;
}

export function proofOf({ problem: { puzzle, form }, parsed, moves }: Solved): Proof {
  if (moves !== undefined) {
    return { title: `The shortest way takes ${plural(countMoves(moves), puzzle.moveName)}.`, moves };
  }
  const refutation = puzzle.refute(parsed, form.limit);
  return { title: `There is no way: ${refutation.reason}.`, moves: refutation.moves };
}

/** The solver's proof and, where the row's wrong answer spells out moves, those too. */
export function proofsOf(row: Row): { solved: Solved; proofs: Proof[] } | undefined {
  if (!row.problem || row.board === undefined || row.answer === undefined) return undefined;
  const solved = solveValid(problemById(row.problem), row.board);
  const { form } = solved.problem;
  const claim = (row.output ?? row.expected ?? '').trim().split(/\s+/).join('\n');
  const moves = row.verdict === 'WA' && form.allows(claim) ? form.sequence?.movesIn(claim) : undefined;
  const title = `The ${row.output === undefined ? 'expected' : "program's"} sequence, which is wrong:`;
  return { solved, proofs: moves ? [{ title, moves }, proofOf(solved)] : [proofOf(solved)] };
}
