import { localBatch, readLocal } from '../../batches/local-batch.js';
import { planBatch } from '../../batches/planning/plan.js';
import { asBatchError } from '../../classes/assignment.js';
import { guessingOn, readBoardSet } from '../../classes/board-set.js';
import type { ProblemId } from '../../puzzles/problems.js';
import type { Language } from '../../text/catalogue/languages.js';
import { plural } from '../../text/figures.js';
import { writeOut } from '../deliver.js';
import { handoutFor, refuseHandout } from '../deliver-handout.js';
import { EXIT, warn } from '../output.js';
import { filesOf, protect } from '../protect.js';

interface Options {
  readonly problem?: ProblemId;
  readonly language?: Language;
  readonly out: string;
}

export async function run(path: string, { problem, language, out }: Options): Promise<number> {
  const batch = localBatch(path);
  await protect(filesOf(batch), out);
  refuseHandout(out, path);
  const planned = { shards: await planBatch(batch, readLocal), pathProblem: batch.pathProblem };
  const set = await readBoardSet({ set: planned, problem }, readLocal).catch(asBatchError);
  const boards = set.cases.map(({ solved }) => solved);
  await writeOut([await handoutFor(out, boards, language)], out);
  for (const warning of [...set.warnings, ...guessingOn(set)]) warn(`warning: ${warning}`);
  warn(`Wrote a handout of ${plural(boards.length, 'board')} to ${out}.`);
  return EXIT.passed;
}
