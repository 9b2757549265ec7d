import { pMapIterable } from 'p-map';
import type { Graded } from '../grading/grade-case.js';
import type { Chunk } from '../grading/tally.js';
import type { Program } from './run-program.js';
import { tryProgram } from './trial.js';

/** Replaces the verdict on each valid board with the program's, in input order. Other rows stay as they are. */
export function judgeChunks(
  chunks: AsyncIterable<Chunk>,
  program: Program,
  jobs: number,
): AsyncIterable<Chunk> {
  const judge = async (chunk: Chunk): Promise<Chunk> => ({
    ...chunk,
    cases: await Promise.all(chunk.cases.map((graded) => judgeCase(graded, program))),
  });
  return pMapIterable(oneCaseEach(chunks), judge, { concurrency: jobs, backpressure: jobs * 16 });
}

async function* oneCaseEach(chunks: AsyncIterable<Chunk>): AsyncGenerator<Chunk> {
  for await (const { folder, cases, ignored } of chunks) {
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
