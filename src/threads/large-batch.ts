// Whether a local batch is worth threads, and its report's source if it is.
import { availableParallelism } from 'node:os';
import { bytesToRead, type Shard } from '../batches/batch.js';
import { SHARD_SIZE } from '../batches/planning/plan.js';
import { outcomeOf } from '../grading/outcome.js';
import { rowsOfSample } from '../grading/sample.js';
import { emptyTally, mergeTally, type Refusal, type Tally } from '../grading/tally.js';
import type { ReportSource } from '../reports/report.js';
import type { Job } from './worker.js';

/** Each takes about 100 MB. */
const MOST_THREADS = 8;

/** Starting threads and warming them up costs about as much as this many shards of small files. */
const FEWEST_SMALL_SHARDS = 8;

export function threadsFor(shards: readonly Shard[]): number {
  const bytes = shards.flatMap(({ units }) => units).reduce((sum, unit) => sum + bytesToRead(unit), 0);
  const isLarge = bytes > SHARD_SIZE.bytes || shards.length >= FEWEST_SMALL_SHARDS;
  return isLarge ? Math.min(shards.length, availableParallelism(), MOST_THREADS) : 1;
}

export type ThreadedBatch = Required<Pick<ReportSource, 'printed' | 'outcome' | 'sample'>>;

/** Like a GradedBatch, with its rows printed in the job's format already. `onCount` hears of the cases so far. */
export function threadedBatch(
  shards: readonly Shard[],
  job: Omit<Job, 'shard'>,
  onCount?: (count: number) => void,
): ThreadedBatch {
  // Until the last shard is in: a part of a batch must never be taken for the whole.
  let end: Tally | Refusal = { error: 'Grading was cut short.' };
  async function* print(): AsyncGenerator<string> {
    const tally = emptyTally();
    let refusal: Refusal | undefined;
    for await (const next of (await import('./pool.js')).gradeInThreads(shards, job, threadsFor(shards))) {
      if (typeof next === 'string') yield next;
      else if ('error' in next) refusal = next;
      else mergeTally(tally, next);
      if (refusal) break;
      onCount?.(tally.total);
    }
    end = refusal ?? tally;
  }
  const printed = print();
  const ended = async (): Promise<Tally | Refusal> => {
    for await (const _ of printed);
    return end;
  };
  return {
    printed,
    outcome: async () => outcomeOf(await ended()),
    sample: () => ended().then((result) => ('error' in result ? [] : rowsOfSample(result.sample))),
  };
}
