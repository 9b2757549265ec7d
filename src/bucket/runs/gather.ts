import { pMapIterable } from 'p-map';
import { GraderError } from '../../errors.js';
import { outcomeOf } from '../../grading/outcome.js';
import { rowsOfSample } from '../../grading/sample.js';
import { emptyTally, mergeTally, type Refusal, type Tally } from '../../grading/tally.js';
import { batchPage } from '../../reports/html.js';
import { getJson, type Store } from '../../storage/store.js';
import { partKey, reportKey, talliesFolder, tallyKey } from '../layout/keys.js';
import type { ClassShare } from './assignment.js';
import type { Run } from './context.js';
import type { SummaryBody } from './publish.js';

export async function unfinishedShards(store: Store, run: Run, shardCount: number): Promise<number[]> {
  const finished = new Set<string>();
  for await (const page of store.list(talliesFolder(run.id))) {
    for (const { key } of page) finished.add(key);
  }
  return indexesUpTo(shardCount).filter((index) => !finished.has(tallyKey(run.id, index)));
}

/** Merges the tallies of a finished run and writes its report. Only an assignment's rows are read again. */
export async function gather(store: Store, run: Run, shardCount: number): Promise<SummaryBody> {
  const indexes = indexesUpTo(shardCount);
  const readTally = (
    index: number,
  ): Promise<(Tally & { readonly share?: ClassShare }) | Refusal | undefined> =>
    getJson(store, tallyKey(run.id, index));
  const tally = emptyTally();
  const shares: ClassShare[] = [];
  for await (const next of pMapIterable(indexes, readTally, { concurrency: 16 })) {
    if (!next) throw new GraderError(`A tally of run ${run.id} was removed before it was gathered.`);
    if ('error' in next) return withReport(store, run, next, []);
    mergeTally(tally, next);
    if (next.share) shares.push(next.share);
  }
  const parts = tally.total === 0 ? [] : indexes.map((index) => partKey(run.batch, run.id, index));
  if (shares.length === 0) return withReport(store, run, tally, parts);
  return (await import('./assignment.js')).gatherAssignment(store, run, tally, shares, parts);
}

export async function withReport(
  store: Store,
  run: Run,
  tally: Tally | Refusal,
  parts: readonly string[],
): Promise<SummaryBody> {
  const outcome = outcomeOf(tally);
  const report = reportKey(run.batch, run.id);
  await store.put(
    report,
    batchPage(run.batch, outcome, 'error' in tally ? [] : rowsOfSample(tally.sample)),
    'ifAbsent',
  );
  return { ...outcome, parts, report };
}

function indexesUpTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
