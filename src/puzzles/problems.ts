import { type AnswerForm, yesOrNo } from './answer-form.js';
import { fewestTilts, tiltSequence } from './marble/answers.js';
import { marble } from './marble/index.js';
import { maze } from './maze/index.js';
import type { Puzzle } from './puzzle.js';

/** The first problem of each puzzle is the one that a board's shape suggests. */
const TABLE = [
  { id: '16954', puzzle: maze, form: yesOrNo(Infinity) },
  { id: '13459', puzzle: marble, form: yesOrNo(10) },
  { id: '13460', puzzle: marble, form: fewestTilts(10) },
  { id: '15644', puzzle: marble, form: tiltSequence(10) },
  { id: '15653', puzzle: marble, form: fewestTilts(Infinity) },
] as const;

export type ProblemId = (typeof TABLE)[number]['id'];

export interface Problem {
  readonly id: ProblemId;
  readonly puzzle: Puzzle;
  readonly form: AnswerForm;
}

export const PROBLEMS: readonly Problem[] = TABLE;
export const PROBLEM_IDS: readonly ProblemId[] = PROBLEMS.map(({ id }) => id);

/** The letters in which answers spell moves out. */
export const MOVE_LETTERS: string = PROBLEMS.map(({ form }) => form.sequence?.letters ?? '').join('');

const BY_ID = new Map<string, Problem>(PROBLEMS.map((problem) => [problem.id, problem]));

export function isProblemId(text: string): text is ProblemId {
  return BY_ID.has(text);
}

export function findProblem(id: string | undefined): Problem | undefined {
  return BY_ID.get(id ?? '');
}

export function problemById(id: ProblemId): Problem {
  const problem = BY_ID.get(id);
  if (!problem) throw new RangeError(`The problem must be one of ${PROBLEM_IDS.join(', ')}, not ${id}.`);
  return problem;
}

export function problemByShape(board: string): Problem {
  return PROBLEMS.find(({ puzzle }) => puzzle.resembles(board)) ?? TABLE[0];
}

/** The other problems on the same boards. Where there are any, a board's shape is only a guess. */
export function siblingsOf(problem: Problem): Problem[] {
  return PROBLEMS.filter((other) => other !== problem && other.puzzle === problem.puzzle);
}
