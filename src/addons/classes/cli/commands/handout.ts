import { localBatch, readLocal } from '../../../../core/batches/local-batch.js';
import type { BatchKind } from '../../../../core/bucket/kind.js';
import { writeOut } from '../../../../core/cli/deliver.js';
import { EXIT, warn } from '../../../../core/cli/output.js';
import { filesOf, protect } from '../../../../core/cli/protect.js';
import type { ProblemId } from '../../../../core/puzzles/problems.js';
import type { Language } from '../../../../core/text/catalogue/languages.js';
import { plural } from '../../../../core/text/figures.js';
import { handoutFor, refuseHandout } from '../../../suites/cli/deliver-handout.js';
import { asBatchError } from '../../assignment.js';
import { guessingOn, planSet, readBoardSet } from '../../board-set.js';

interface Options {
  readonly problem?: ProblemId;
  readonly language?: Language;
  readonly out: string;
}

export async function run(
  path: string,
  { problem, language, out }: Options,
  kinds: readonly BatchKind[],
): Promise<number> {
  const batch = localBatch(path, kinds);
  await protect(filesOf(batch), out);
  refuseHandout(out, path);
  const planned = await planSet(batch, readLocal);
  const set = await readBoardSet({ set: planned, problem }, readLocal).catch(asBatchError);
  const boards = set.cases.map(({ solved }) => solved);
  await writeOut([await handoutFor(out, boards, language)], out);
  for (const warning of [...set.warnings, ...guessingOn(set)]) warn(`warning: ${warning.english}`);
  warn(`Wrote a handout of ${plural(boards.length, 'board')} to ${out}.`);
  return EXIT.passed;
}
