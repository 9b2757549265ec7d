// An entry to a solved case, and a solved case with its judgement to a row.

import type { Case, Flaw, Where } from '../batches/entries.js';
import { warningsOn } from '../batches/untidiness.js';
import { type Problem, type ProblemId, problemById } from '../puzzles/problems.js';
import type { BoardFault } from '../puzzles/puzzle.js';
import { type Message, sentences } from '../text/catalogue/message.js';
import { say } from '../text/catalogue/say.js';
import { storedMessage, storedWarnings } from '../text/catalogue/stored.js';
import { clip } from '../text/characters.js';
import { decodingAdvice } from '../text/decode.js';
import { type BoardReading, readBoard } from './read-board.js';
import { ECHO_LENGTH, type Row } from './row.js';
import { isGuess, likelyProblem, type Solved, solveParsed } from './solve.js';

/** What is known of an entry from outside it. Of the problems, the first counts. */
export interface Surroundings {
  readonly optionProblem?: ProblemId;
  readonly namedProblem?: ProblemId;
  /** From the path as it was typed. It only replaces a guess. */
  readonly pathProblem?: ProblemId;
  /** The batch is a folder or a zip, so rows say which file they are from. */
  readonly hasFiles?: boolean;
  readonly isStrict?: boolean;
}

/** A valid board, which waits for a claim to be checked. */
export interface SolvedCase {
  readonly id: string;
  readonly file?: string;
  readonly entry: Case;
  readonly solved: Solved;
  /** Nothing but the board's shape chose among several problems. */
  readonly guessed: boolean;
  /** Untidiness and a guess are refused. */
  readonly isStrict?: boolean;
  /** What was forgiven in the board, in words. */
  readonly untidiness?: readonly Message[];
  readonly warnings?: readonly Message[];
}

/** What came of a claim. Its place is the board's, unless `where` gives another. */
export interface Judgement
  extends Pick<
    Row,
    'verdict' | 'expected' | 'where' | 'output' | 'milliseconds' | 'cpuMilliseconds' | 'megabytes' | 'stderr'
  > {
  readonly message?: Message;
  readonly warnings?: readonly Message[];
}

/** A row, with what tallies and audits need beyond it. */
export interface Graded {
  readonly row: Row;
  /** Set for every board that is valid. */
  readonly solved?: Solved;
  readonly guessed?: boolean;
}

/** An entry without a valid board has its row at once. */
export function solveEntry(entry: Case | Flaw, around: Surroundings): SolvedCase | Graded {
  const { id, where } = entry;
  const file = around.hasFiles ? where.file : undefined;
  if (entry.kind === 'flaw')
    return { row: { id, file, verdict: entry.verdict, ...storedMessage(entry.message), where } };

  const { optionProblem, namedProblem, pathProblem } = around;
  const problemId = entry.problem ?? optionProblem ?? namedProblem;
  const problem = problemId ? problemById(problemId) : likelyProblem(entry.board, pathProblem);
  const overrides = optionProblem !== undefined && problemId !== optionProblem;
  const warnings = joined(
    entry.warnings,
    overrides ? [say('problem-overridden', { own: problem.id, option: optionProblem })] : undefined,
  );

  const reading = readBoard(problem.puzzle, entry.board, entry.source === 'rows');
  if (reading.fault)
    return {
      row: { id, file, ...badBoard(entry, problem, reading, reading.fault), ...storedWarnings(warnings) },
    };
  return {
    id,
    file,
    entry,
    solved: solveParsed(problem, reading.text, reading.parsed),
    guessed: !problemId && isGuess(problem, pathProblem),
    isStrict: around.isStrict,
    untidiness: warningsOn('board', entry.untidiness, reading.untidiness),
    warnings,
  };
}

export function judged(solvedCase: SolvedCase, judgement: Judgement): Graded {
  const { id, file, entry, solved, guessed, untidiness } = solvedCase;
  const { warnings, warningCodes } = storedWarnings(
    joined(joined(untidiness, judgement.warnings), solvedCase.warnings),
  );
  const hasFailed = judgement.verdict !== 'AC';
  const row: Row = {
    id,
    // A copy that fills these in keeps the row's shape, and so is made ten times faster.
    student: undefined,
    studentId: undefined,
    file,
    problem: solved.problem.id,
    verdict: judgement.verdict,
    expected: judgement.expected,
    answer: solved.answer,
    moves: solved.moves,
    message: judgement.message?.english,
    code: judgement.message?.code,
    parameters: judgement.message?.parameters,
    where: hasFailed ? (judgement.where ?? entry.where) : undefined,
    board: hasFailed ? solved.board : undefined,
    warnings,
    warningCodes,
    output: judgement.output,
    milliseconds: judgement.milliseconds,
    cpuMilliseconds: judgement.cpuMilliseconds,
    megabytes: judgement.megabytes,
    stderr: judgement.stderr,
  };
  return { row, solved, guessed };
}

function joined(one: Judgement['warnings'], other: Judgement['warnings']): Judgement['warnings'] {
  return one && other ? [...one, ...other] : (one ?? other);
}

function badBoard(entry: Case, problem: Problem, reading: BoardReading, fault: BoardFault): Omit<Row, 'id'> {
  const inFile = entry.source === 'lines';
  const line = fault.line + (inFile ? (entry.where.line ?? 1) - 1 : 0);
  const where: Where = inFile ? { file: entry.where.file, line, column: fault.column } : entry.where;
  const { line: tidyLine, column: tidyColumn } = reading.parsed as BoardFault;
  const message = say(inFile ? 'bad-board' : 'bad-board-in-record', {
    line,
    column: fault.column,
    rule: fault.rule,
  });
  return {
    problem: problem.id,
    verdict: 'BAD_BOARD',
    expected: entry.answers[0] && clip(entry.answers[0].text.trim(), ECHO_LENGTH),
    ...storedMessage(sentences(message, decodingAdvice(entry.board))),
    where,
    board: clip(reading.text, ECHO_LENGTH),
    fault: { line: tidyLine, column: tidyColumn },
  };
}
