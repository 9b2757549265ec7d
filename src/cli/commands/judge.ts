import { readLocal } from '../../batches/local-batch.js';
import { gradeBatch } from '../../grading/pipeline.js';
import { judgeChunks } from '../../programs/judge.js';
import { endAllPrograms } from '../../programs/run-program.js';
import type { ProblemId } from '../../puzzles/problems.js';
import type { Destination } from '../deliver.js';
import { protect, reportOnPath } from '../local-grading.js';
import { type ProgramOptions, programFrom } from '../program-options.js';

interface Options extends Destination, ProgramOptions {
  readonly problem?: ProblemId;
}

export function run(path: string, command: string[], options: Options): Promise<number> {
  const { program, jobs } = programFrom(command, options);
  protect(command, options.out);
  const report = reportOnPath(
    path,
    (batch) => judgeChunks(gradeBatch(batch, readLocal, options), program, jobs),
    options,
  );
  return report.finally(endAllPrograms);
}
