import { inCharacterClass } from './grid.js';
import * as listed from './list.js';
import type { AnswerForm, Puzzle } from './puzzle.js';
import { say } from './say.js';

/** A board is taken for the first puzzle that it resembles. These two lead, so that no other takes their boards. */
export const PUZZLES: readonly Puzzle[] = [
  ...new Set([listed.maze, listed.marble, ...Object.values(listed)]),
];

export type ProblemId = (typeof listed)[keyof typeof listed]['problems'][number]['id'];

export interface Problem {
  readonly id: ProblemId;
  readonly puzzle: Puzzle;
  readonly form: AnswerForm;
}

export const PROBLEMS: readonly Problem[] = PUZZLES.flatMap((puzzle) =>
  puzzle.problems.map(({ id, form }) => ({ id: id as ProblemId, puzzle, form })),
);
export const PROBLEM_IDS: readonly ProblemId[] = PROBLEMS.map(({ id }) => id);

/** The letters in which answers spell moves out. */
export const MOVE_LETTERS: string = PROBLEMS.map(({ form }) => form.sequence?.letters ?? '').join('');

export function isProblemId(text: string): text is ProblemId {
  return findProblem(text) !== undefined;
}

export function findProblem(id: string | undefined): Problem | undefined {
  // A Map would hash each id that is cut from a line, which takes longer than these few comparisons.
  return PROBLEMS.find((problem) => problem.id === id);
}

export function problemById(id: ProblemId): Problem {
  const problem = findProblem(id);
  if (!problem)
    throw new RangeError(say('unknown-problem', { problems: PROBLEM_IDS.join(', '), named: id }).english);
  return problem;
}

export function problemByShape(board: string): Problem {
  return (
    PROBLEMS.find(({ puzzle }) => puzzle.resembles?.(board) ?? hasOnlySymbolsOf(puzzle, board)) ??
    (PROBLEMS[0] as Problem)
  );
}

function hasOnlySymbolsOf({ symbols }: Puzzle, board: string): boolean {
  return new RegExp(`^[${inCharacterClass(symbols)}\\s]+$`, 'i').test(board) && board.trim() !== '';
}

/** The other problems on the same boards. Where there are any, a board's shape is only a guess. */
export function siblingsOf(problem: Problem): Problem[] {
  return PROBLEMS.filter((other) => other !== problem && other.puzzle === problem.puzzle);
}
