// A board with what a student wrote for it, and that answer as a program would print it.
import type { Answer } from '../../../core/batches/answers/parsed.js';
import type { StoredAnswer } from '../../../core/batches/entries.js';
import type { Solved } from '../../../core/grading/solve.js';
import { MOVE_LETTERS, type Problem } from '../../../core/puzzles/problems.js';
import { plainCharacters } from '../../../core/text/characters.js';
import { meaningOf } from './meaning.js';

export type Given = StoredAnswer & Partial<Pick<Answer, 'label' | 'prefix' | 'source'>>;

export interface Answered {
  readonly id: string;
  /** The number that the student gave it, or else its place from 1. */
  readonly label: number;
  readonly solved: Solved;
  readonly answers: readonly Given[];
  /** The text that stands with a board, and was not read as its answer. */
  readonly attempts: readonly StoredAnswer[];
  readonly isRight: boolean;
}

/** A number with a unit, its moves or a full stop after it. */
const WRITTEN_OUT = new RegExp(
  `^(-?\\d{1,3}) ?(?:번|회|tilts?|moves?|times?)?(?:입니다)?\\.?(?:[\\s,:/(=-]+([${MOVE_LETTERS}][${MOVE_LETTERS}\\s,]*)\\)?\\.?)?$`,
  'i',
);
const MOVES_AS_COMMENT = new RegExp(`(?:\\(|//) ?([${MOVE_LETTERS}][${MOVE_LETTERS} ,]*)\\)?$`, 'i');
const NO_ANSWER = /^[\s?_.:]*$/;

/** The answers as a program would print them: without a unit, and with moves only if the problem asks for them. */
export function withoutUnits<One extends Given>(answers: readonly One[], { problem }: Solved): One[] {
  const { sequence } = problem.form;
  return answers.flatMap((answer) => {
    if (!sequence && /^-?\d+\n?$/.test(answer.text)) return answer;
    const written = plainCharacters(answer.text).trim();
    const text = isExplainedNoWay(written, problem) ? '-1' : written;
    const [, count, moves = MOVES_AS_COMMENT.exec(answer.source ?? '')?.[1]] = WRITTEN_OUT.exec(text) ?? [];
    if (count === undefined || (count.startsWith('-') && moves))
      return NO_ANSWER.test(text) ? [] : { ...answer, text };
    return {
      ...answer,
      text: sequence && moves ? `${count}\n${moves.replace(/[\s,]/g, '').toUpperCase()}` : count,
    };
  });
}

/** Words after a -1 must not give another answer: `-1 (more than 10)`. Words before it must say the same: `impossible (-1)`. */
function isExplainedNoWay(text: string, problem: Problem): boolean {
  const [, after, before] = /^-1 ?(\(.*\))$|^(\D+)\(-1\)$/.exec(text) ?? [];
  const words = after ?? before;
  if (words === undefined) return false;
  const { values } = meaningOf(words, problem);
  return values.every((value) => value === -1) && (after !== undefined || values.length > 0);
}

/** Without its moves. */
export function numberOf(answer = ''): number {
  return Number.parseInt(answer, 10);
}

export function isUnanswered({ answers }: Answered): boolean {
  return !answers.some(({ text }) => /\d/.test(text));
}

/** Whether a wrong answer has the right number, so that only its moves are at fault. */
export function lacksMoves({ answers, solved }: Answered): boolean {
  return solved.problem.form.sequence !== undefined && numberOf(answers[0]?.text) === numberOf(solved.answer);
}
