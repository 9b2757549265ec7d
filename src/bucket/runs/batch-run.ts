import type { Shard } from '../../batches/batch.js';
import { planListing } from '../../batches/planning/plan.js';
import { outcomeOf } from '../../grading/outcome.js';
import { gradeShard } from '../../grading/pipeline.js';
import { rowsOfSample } from '../../grading/sample.js';
import type { Refusal, Tally } from '../../grading/tally.js';
import { reportKey } from '../layout/keys.js';
import type { RunFolder } from '../layout/seal.js';
import type { Run } from './context.js';
import type { SummaryBody } from './publish.js';
import type { RunKind } from './run-kind.js';

export const batchRun: RunKind<Shard> = {
  plan: ({ store, shardSize }, _, listing) => planListing(listing, store.read, shardSize),
  grade: ({ store, strict }, shard) => ({ graded: gradeShard(shard, store.read, { strict }) }),
  gather: (folder, run, { tally, parts }) => withReport(folder, run, tally, parts),
};

/** Also for a run of any kind that is refused. */
export async function withReport(
  folder: RunFolder,
  run: Run,
  tally: Tally | Refusal,
  parts: readonly string[],
): Promise<SummaryBody> {
  const { batchPage } = await import('../../reports/html.js');
  const outcome = outcomeOf(tally);
  const report = reportKey(run.batch, run.id);
  await folder.write(
    report,
    batchPage(run.batch, outcome, 'error' in tally ? [] : rowsOfSample(tally.sample)),
  );
  return { ...outcome, parts, report, files: folder.version };
}
