import { pMapIterable } from 'p-map';
import type { Graded } from '../grading/grade-case.js';
import type { Stretch } from '../grading/tally.js';
import type { Program } from './run-program.js';
import { tryProgram } from './trial.js';

/** Replaces the verdict on each valid board with the program's, in input order. Other rows stay as they are. */
export function judgeStretches(
  stretches: AsyncIterable<Stretch>,
  program: Program,
  jobs: number,
): AsyncIterable<Stretch> {
  const judge = async (stretch: Stretch): Promise<Stretch> => ({
    ...stretch,
    cases: await Promise.all(stretch.cases.map((graded) => judgeCase(graded, program))),
  });
  return pMapIterable(oneCaseEach(stretches), judge, { concurrency: jobs, backpressure: jobs * 16 });
}

async function* oneCaseEach(stretches: AsyncIterable<Stretch>): AsyncGenerator<Stretch> {
  for await (const { folder, cases, ignored } of stretches) {
    if (ignored.length > 0) yield { cases: [], ignored };
    for (const graded of cases) yield { folder, cases: [graded], ignored: [] };
  }
}

async function judgeCase(graded: Graded, program: Program): Promise<Graded> {
  const { row, solved, where } = graded;
  if (!solved) return graded;
  const { verdict, output, message } = await tryProgram(program, solved);
  const isStoredWrong = row.verdict === 'WA' || row.verdict === 'BAD_EXPECTED';
  const warnings = isStoredWrong
    ? [...(row.warnings ?? []), `The stored answer disagrees with the solver. ${row.message}`]
    : row.warnings;
  const failure = verdict === 'AC' ? { where: undefined, board: undefined } : { where, board: solved.board };
  return { ...graded, row: { ...row, verdict, message, ...failure, warnings, output } };
}
