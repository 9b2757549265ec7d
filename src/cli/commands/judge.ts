import { programOutputs } from '../../programs/judge.js';
import { endAllPrograms } from '../../programs/run-program.js';
import type { ProblemId } from '../../puzzles/problems.js';
import type { Destination } from '../deliver.js';
import { reportOnPath } from '../local-grading.js';
import { type ProgramOptions, programFrom } from '../program-options.js';
import { protect } from '../protect.js';

interface Options extends Destination, ProgramOptions {
  readonly problem?: ProblemId;
}

export async function run(path: string, command: string[], options: Options): Promise<number> {
  const { program, jobs } = programFrom(command, options);
  await protect(command, options.out);
  return reportOnPath(path, options, programOutputs(program, jobs)).finally(endAllPrograms);
}
