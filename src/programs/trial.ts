import { checkClaim, isRight } from '../grading/check.js';
import { ECHO_LENGTH, type Verdict } from '../grading/row.js';
import type { Solved } from '../grading/solve.js';
import { clip, quote } from '../text/characters.js';
import { MOST_OUTPUT_BYTES, type Program, type ProgramRun, runProgram } from './run-program.js';

/** A program's showing on one board. */
export interface Trial {
  readonly verdict: Extract<Verdict, 'AC' | 'WA' | 'TLE' | 'RE' | 'OLE'>;
  /** Without the spaces and blank lines that judges forgive. */
  readonly output: string;
  readonly message?: string;
  readonly milliseconds: number;
  /** The end of standard error, if there is any. */
  readonly stderr?: string;
}

const KEPT_ERRORS = 1000;

export async function tryProgram(program: Program, solved: Solved): Promise<Trial> {
  const run = await runProgram(program, `${solved.board.trimEnd()}\n`);
  const printed = run.output
    .trim()
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');
  const errors = run.errorsEnd.trim();
  const stderr =
    errors.length > KEPT_ERRORS
      ? `…${errors.slice(-KEPT_ERRORS).replace(/^[\udc00-\udfff]/, '')}`
      : errors || undefined;
  const facts = { output: clip(printed, ECHO_LENGTH), milliseconds: run.milliseconds, stderr };
  const failure = run.fault ? describeFault(run, program) : describeOutput(printed, solved);
  if (failure === undefined) return { verdict: 'AC', ...facts };
  return { verdict: run.fault ?? 'WA', ...facts, message: [failure, program.hint].filter(Boolean).join(' ') };
}

/** Undefined if it is right. */
function describeOutput(printed: string, solved: Solved): string | undefined {
  const check = checkClaim(printed, solved);
  if (check.is === 'right') return undefined;
  if (check.is === 'wrong') return `The program printed ${check.reason}`;
  const what = printed === '' ? 'nothing' : quote(printed);
  const last = printed.split('\n').slice(-solved.answer.split('\n').length).join('\n');
  const hint = isRight(last, solved)
    ? ' The last line is right: remove the debug output before it, or send that to standard error.'
    : '';
  return `The program printed ${what}, but an answer must be ${solved.problem.form.description}.${hint}`;
}

/** Languages put the line that names the error first, last or in between. Any other may be debug output. */
const NAMES_ERROR =
  /^[\w.$]*(Error|Exception)\b|^terminate called|what\(\):|Assertion .* failed|panicked at|^panic:|^\*\*\* |^(bwrap|prlimit): /;

function describeFault({ fault, exit, errorsEnd }: ProgramRun, { seconds }: Program): string {
  if (fault === 'TLE') return `The program was still running after ${seconds} s.`;
  if (fault === 'OLE') return `The program printed more than ${MOST_OUTPUT_BYTES / 1024} KB.`;
  const ending = typeof exit === 'string' ? `was ended by ${exit}` : `ended with exit code ${exit}`;
  const reason = errorsEnd
    .split(/\r?\n/)
    .map((line) => clip(line, 200))
    .findLast((line) => NAMES_ERROR.test(line));
  return `The program ${ending}${reason ? `: ${reason.trim()}` : '.'}`;
}
