import { pMapIterable } from 'p-map';
import type { Chunk } from '../batches/entries.js';
import { type Graded, judged, type SolvedCase } from '../grading/cases.js';
import type { Checker, SolvedChunks } from '../grading/pipeline.js';
import { judgeAnswers } from '../grading/stored-answers.js';
import type { Program } from './run-program.js';
import { tryProgram } from './trial.js';

/** A checker for which each case's claim is what the program prints. */
export function programOutputs(program: Program, jobs: number): Checker {
  const judge = async (chunk: Chunk<SolvedCase | Graded>): Promise<Chunk<Graded>> => ({
    ...chunk,
    items: await Promise.all(chunk.items.map((item) => ('row' in item ? item : judgeCase(item, program)))),
  });
  return (chunks) => pMapIterable(oneCaseEach(chunks), judge, { concurrency: jobs, backpressure: jobs * 16 });
}

async function* oneCaseEach(chunks: SolvedChunks): SolvedChunks {
  for await (const { folder, items, ignored } of chunks) {
    if (ignored.length > 0) yield { items: [], ignored };
    for (const item of items) yield { folder, items: [item], ignored: [] };
  }
}

async function judgeCase(solvedCase: SolvedCase, program: Program): Promise<Graded> {
  const { entry, solved } = solvedCase;
  const stored = judgeAnswers(entry.answers, solved);
  const warnings = stored?.message
    ? [...(stored.warnings ?? []), `The stored answer disagrees with the solver. ${stored.message}`]
    : stored?.warnings;
  return judged(solvedCase, { ...(await tryProgram(program, solved)), expected: stored?.expected, warnings });
}
