// Grades the shards of a large local batch on worker threads, and keeps their order.
import { fileURLToPath } from 'node:url';
import { pMapIterable } from 'p-map';
import { pool } from 'workerpool';
import type { Shard } from '../batches/batch.js';
import { readLocal } from '../batches/local-batch.js';
import { gradeShard } from '../grading/pipeline.js';
import type { Refusal, Tally } from '../grading/tally.js';
import { ROW_PRINTERS } from '../reports/row-printers.js';
import type { Job, JobResult } from './worker.js';

// The build puts the place of worker.ts's bundle here.
declare const WORKER_URL: string;

/** Yields each shard's printed rows, and then its tally. */
export async function* gradeInThreads(
  shards: readonly Shard[],
  job: Omit<Job, 'shard'>,
  threads: number,
): AsyncGenerator<string | Tally | Refusal> {
  const workers = pool(fileURLToPath(new URL(WORKER_URL, import.meta.url)), {
    maxWorkers: threads,
    workerType: 'thread',
  });
  const grade = async (shard: Shard): Promise<[Shard, JobResult]> => [
    shard,
    await workers.exec('grade', [{ ...job, shard }]),
  ];
  try {
    for await (const [shard, result] of pMapIterable(shards, grade, {
      concurrency: threads,
      backpressure: threads + 1,
    })) {
      if (!result) yield* streamed({ ...job, shard });
      else yield* [...result.pieces, result.tally];
    }
  } finally {
    await workers.terminate(true);
  }
}

async function* streamed({
  shard,
  options,
  pathProblem,
  format = 'jsonl',
}: Job): AsyncGenerator<string | Tally | Refusal> {
  const graded = gradeShard(shard, readLocal, options, pathProblem);
  const print = await ROW_PRINTERS[format]();
  for await (const rows of graded.rows) yield print(rows);
  yield await graded.tally();
}
