import { checkClaim } from '../grading/check.js';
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
}

export async function tryProgram(program: Program, solved: Solved): Promise<Trial> {
  const run = await runProgram(program, `${solved.board.trimEnd()}\n`);
  const printed = run.output
    .trim()
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');
  const output = clip(printed, ECHO_LENGTH);
  if (run.fault) return { verdict: run.fault, output, message: describeFault(run, program) };

  const check = checkClaim(printed, solved);
  if (check.is === 'right') return { verdict: 'AC', output };
  const what = printed === '' ? 'nothing' : quote(printed);
  const reason =
    check.is === 'wrong'
      ? check.reason
      : `${what}, but an answer must be ${solved.problem.form.description}.`;
  return { verdict: 'WA', output, message: `The program printed ${reason}` };
}

function describeFault({ fault, exit, errors }: ProgramRun, { seconds }: Program): string {
  if (fault === 'TLE') return `The program was still running after ${seconds} s.`;
  if (fault === 'OLE') return `The program printed more than ${MOST_OUTPUT_BYTES / 1024} KB.`;
  const ending = typeof exit === 'string' ? `was ended by ${exit}` : `ended with exit code ${exit}`;
  // Languages put the line that names the error first, last or in between.
  const lines = errors.trim().split(/\r?\n/);
  const reason = lines.findLast((line) => /^[\w.]*(Error|Exception)\b/.test(line)) ?? lines[0];
  return `The program ${ending}${reason ? `: ${clip(reason, 200)}` : '.'}`;
}
