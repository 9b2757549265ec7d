import { GraderError } from '../../errors.js';
import { type ProblemId, problemById } from '../../puzzles/problems.js';
import { MOST_GENERATED } from '../../suites/generate.js';
import { refuseHandout, saveHandout, saveSuite, suiteAsJsonLines } from '../../suites/suite-files.js';
import { countInWords, plural } from '../../text/figures.js';
import { EXIT, PipeClosed, printAll, warn } from '../output.js';

interface Options {
  readonly problem: ProblemId;
  readonly count: number;
  readonly seed: string;
  readonly out?: string;
  readonly handout?: string;
}

export async function run({ problem, count, seed, out, handout }: Options): Promise<number> {
  if (count > MOST_GENERATED)
    throw new GraderError(`--count may be ${countInWords(MOST_GENERATED)} at most.`);
  const suite = { problem: problemById(problem), count, seed };
  if (handout !== undefined) refuseHandout(suite, handout, out);
  if (out === undefined) {
    // Taking the first few cases with `head` is no failure.
    await printAll(suiteAsJsonLines(suite)).catch((error: unknown) => {
      if (!(error instanceof PipeClosed)) throw error;
    });
  } else {
    await saveSuite(suite, out);
    warn(`Wrote ${plural(count, 'case')} to ${out}.`);
  }
  if (handout !== undefined) {
    await saveHandout(suite, handout);
    warn(`Wrote the handout to ${handout}.`);
  }
  return EXIT.passed;
}
