import type { Untidiness } from '../batches/untidiness.js';
import { rowsOf } from '../puzzles/grid.js';
import { type Problem, siblingsOf } from '../puzzles/problems.js';
import { BoardFault, countMoves, type Moves } from '../puzzles/puzzle.js';
import { quote } from '../text/characters.js';
import { plural } from '../text/figures.js';
import { TIDY } from './read-board.js';
import { tidyLines } from './tidy.js';

/** A valid board with the solver's result. */
export interface Solved {
  readonly problem: Problem;
  readonly board: string;
  readonly parsed: unknown;
  readonly moves: Moves;
  readonly answer: string;
}

export interface TidyAnswer {
  readonly text: string;
  readonly untidiness: readonly Untidiness[];
}

export function solveParsed(problem: Problem, board: string, parsed: unknown): Solved {
  const moves = problem.puzzle.solve(parsed, problem.form.limit);
  return { problem, board, parsed, moves, answer: problem.form.write(moves) };
}

/** For a board that is known to be valid and tidy. */
export function solveValid(problem: Problem, board: string): Solved {
  const parsed = problem.puzzle.parse(board);
  if (parsed instanceof BoardFault) throw new RangeError(`The board is not valid: ${parsed.rule}.`);
  return solveParsed(problem, board, parsed);
}

export function tidyAnswer(raw: string, { answer, problem }: Pick<Solved, 'answer' | 'problem'>): TidyAnswer {
  if (raw === answer || raw === `${answer}\n`) return { text: answer, untidiness: TIDY };
  if (problem.form.allows(raw)) return { text: raw, untidiness: TIDY };

  const found = new Set<Untidiness>();
  const lines = tidyLines(raw, /^(?:-?\d+ )?[lrud ]+$/gi, found).map(({ text }) => text);
  const [, count, gap, letters] = /^(\d+)([ \n])([A-Z][A-Z ]*)$/.exec(lines.join('\n')) ?? [];
  if (!letters) return { text: lines.join('\n'), untidiness: [...found] };
  if (gap === ' ') found.add('movesOnOneLine');
  if (letters.includes(' ')) found.add('spaces');
  return { text: `${count}\n${letters.replaceAll(' ', '')}`, untidiness: [...found] };
}

export function isRight(claim: string, { problem: { puzzle, form }, board, moves, answer }: Solved): boolean {
  if (claim === answer) return true;
  const claimedMoves = form.sequence && form.allows(claim) ? form.sequence.movesIn(claim) : undefined;
  return claimedMoves !== undefined && !form.sequence?.findFlaw(rowsOf(puzzle, board), claimedMoves, moves);
}

/** Why a well-formed answer is wrong, or undefined if it is right. */
export function whyWrong(claim: string, solved: Solved): string | undefined {
  if (isRight(claim, solved)) return undefined;
  const { problem, board, parsed, moves, answer } = solved;
  const { puzzle, form } = problem;
  const claimedMoves = form.sequence?.movesIn(claim);
  const flaw = claimedMoves && form.sequence?.findFlaw(rowsOf(puzzle, board), claimedMoves, moves);

  const reason =
    moves === undefined
      ? puzzle.refute(parsed, form.limit).reason
      : `the shortest way takes ${plural(countMoves(moves), puzzle.moveName)}`;
  const truth = `answer is ${onOneLine(answer)}: ${reason}.`;
  return flaw ? `${onOneLine(claim)}, but ${flaw}. The ${truth}` : `${onOneLine(claim)}, but the ${truth}`;
}

/** For an answer that the problem's form does not allow. */
export function whyMalformed(claim: string, { problem, board, parsed }: Solved): string {
  const fitting = siblingsOf(problem).filter(({ form }) => form.allows(claim));
  const likely = fitting.find((other) => isRight(claim, solveParsed(other, board, parsed))) ?? fitting[0];
  const hint = likely ? ` It fits problem ${likely.id}; if that is the one, name it.` : '';
  return `An answer to ${problem.id} must be ${problem.form.description}, not ${quote(claim)}.${hint}`;
}

function onOneLine(answer: string): string {
  return answer.length > 40 ? quote(answer) : answer.replace('\n', ' ');
}
