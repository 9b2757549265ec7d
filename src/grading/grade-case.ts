import { type Case, placeName, type StoredAnswer, type Where } from '../batches/entries.js';
import { UNTIDINESS, type Untidiness } from '../batches/untidiness.js';
import {
  type Problem,
  type ProblemId,
  problemById,
  problemByShape,
  siblingsOf,
} from '../puzzles/problems.js';
import type { BoardFault } from '../puzzles/puzzle.js';
import { clip, quote } from '../text/characters.js';
import { SAVE_AS_UTF8, UNDECODED } from '../text/decode.js';
import { type Solved, solveParsed, tidyAnswer, whyMalformed, whyWrong } from './check-answer.js';
import { type BoardReading, readBoard } from './read-board.js';
import type { Row, Verdict } from './row.js';

export interface GradeOptions {
  /** For every case whose record names no problem of its own. */
  readonly problem?: ProblemId;
  /** Refuses untidy data, and refuses to guess the problem. */
  readonly strict?: boolean;
}

/** A row, with what reports need beyond it. */
export interface Graded {
  readonly row: Row;
  /** Set for every board that is valid. */
  readonly solved?: Solved;
  /** The place of the board. */
  readonly where: Where;
  /** Nothing but the board's shape chose among several problems. */
  readonly guessed?: boolean;
}

/** Rows repeat no more than this of a board or an answer that is none. */
const ECHO_LENGTH = 400;

interface Failure {
  readonly verdict: Verdict;
  readonly message: string;
  readonly where: Where;
}

export function gradeCase(item: Case, namedProblem: ProblemId | undefined, options: GradeOptions): Graded {
  const problemId = item.problem ?? options.problem ?? namedProblem;
  const problem = problemId ? problemById(problemId) : problemByShape(item.board);
  const reading = readBoard(problem.puzzle, item.board, item.source === 'rows');
  if (reading.fault) return { row: badBoardRow(item, problem, reading, reading.fault), where: item.where };

  const solved = solveParsed(problem, reading.text, reading.parsed);
  const guessed = !problemId && siblingsOf(problem).length > 0;
  const [stored] = item.answers;
  const expected = stored && tidyAnswer(stored.text, solved);
  const boardWarnings = warningsOn('board', item.untidiness, reading.untidiness);
  const answerWarnings = warningsOn('expected answer', stored?.untidiness, expected?.untidiness);

  let failure = options.strict ? strictBoardFailure(item, boardWarnings, guessed && problem) : undefined;
  if (!stored || !expected) {
    failure ??= { verdict: 'NO_EXPECTED', message: NO_EXPECTED[item.source], where: item.where };
  } else {
    if (options.strict) failure ??= strictAnswerFailure(item.answers, solved);
    failure ??=
      disagreement(item.answers, expected.text, solved) ?? checkExpected(stored, expected.text, solved);
  }

  const row: Row = {
    id: item.id,
    problem: problem.id,
    verdict: failure?.verdict ?? 'AC',
    expected: expected && clip(expected.text, ECHO_LENGTH),
    answer: solved.answer,
    moves: solved.moves,
    message: failure?.message,
    where: failure?.where,
    board: failure && solved.board,
    warnings:
      boardWarnings && answerWarnings
        ? [...boardWarnings, ...answerWarnings]
        : (boardWarnings ?? answerWarnings),
  };
  return { row, solved, where: item.where, guessed };
}

const NO_FIELD = 'This case has no "expected" answer. Add one.';
const NO_EXPECTED: Readonly<Record<Case['source'], string>> = {
  lines:
    'This board has no expected answer. Put it below the board, or in an answer file beside it and grade their folder.',
  field: NO_FIELD,
  rows: NO_FIELD,
};

function badBoardRow(item: Case, problem: Problem, reading: BoardReading, fault: BoardFault): Row {
  const inFile = item.source === 'lines';
  const line = fault.line + (inFile ? (item.where.line ?? 1) - 1 : 0);
  const { line: tidyLine, column: tidyColumn } = reading.parsed as BoardFault;
  const place = `Line ${line}, column ${fault.column}${inFile ? '' : ' of the board'}`;
  return {
    id: item.id,
    problem: problem.id,
    verdict: 'BAD_BOARD',
    expected: item.answers[0] && clip(item.answers[0].text.trim(), ECHO_LENGTH),
    message: `${place}: ${fault.rule}.${decodingAdvice(item.board)}`,
    where: inFile ? { file: item.where.file, line, column: fault.column } : item.where,
    board: clip(reading.text, ECHO_LENGTH),
    fault: { line: tidyLine, column: tidyColumn },
  };
}

function checkExpected({ where }: StoredAnswer, expected: string, solved: Solved): Failure | undefined {
  if (expected === solved.answer) return undefined;
  if (!solved.problem.form.allows(expected)) {
    return {
      verdict: 'BAD_EXPECTED',
      message: whyMalformed(expected, solved) + decodingAdvice(expected),
      where,
    };
  }
  const reason = whyWrong(expected, solved);
  return reason ? { verdict: 'WA', message: `Expected ${reason}`, where } : undefined;
}

function disagreement(answers: readonly StoredAnswer[], first: string, solved: Solved): Failure | undefined {
  if (answers.length < 2) return undefined;
  const other = answers.find(({ text }) => tidyAnswer(text, solved).text !== first);
  if (!other || !answers[0]) return undefined;
  const says = ({ where, text }: StoredAnswer): string => `${placeName(where)} says ${quote(text.trim())}`;
  const message = `The stored answers differ: ${says(answers[0])}, and ${says(other)}. Keep one.`;
  return { verdict: 'BAD_EXPECTED', message, where: other.where };
}

function strictBoardFailure(
  { where }: Case,
  warnings: string[] | undefined,
  guess: Problem | false,
): Failure | undefined {
  if (warnings) return { verdict: 'BAD_BOARD', message: strictRefusal(warnings), where };
  if (!guess) return undefined;
  const choices = [guess, ...siblingsOf(guess)].map(({ id }) => id).join(', ');
  const message = `Strict grading does not guess the problem. Name one of ${choices} in the record, a folder's name or --problem.`;
  return { verdict: 'BAD_BOARD', message, where };
}

function strictAnswerFailure(answers: readonly StoredAnswer[], solved: Solved): Failure | undefined {
  for (const { text, untidiness, where } of answers) {
    const warnings = warningsOn('expected answer', untidiness, tidyAnswer(text, solved).untidiness);
    if (warnings) return { verdict: 'BAD_EXPECTED', message: strictRefusal(warnings), where };
  }
  return undefined;
}

function strictRefusal(warnings: readonly string[]): string {
  return `${warnings.join(' ')} Strict grading refuses what could trip a program.`;
}

function warningsOn(
  subject: string,
  ofFile: readonly Untidiness[] | undefined,
  ofText: readonly Untidiness[] | undefined,
): string[] | undefined {
  if (!ofFile?.length && !ofText?.length) return undefined;
  return [...(ofFile ?? []), ...(ofText ?? [])].map((kind) => `The ${subject} has ${UNTIDINESS[kind]}.`);
}

function decodingAdvice(text: string): string {
  return text.includes(UNDECODED) ? ` ${SAVE_AS_UTF8}` : '';
}
