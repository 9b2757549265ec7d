import { fileURLToPath } from 'node:url';
import { pMapIterable } from 'p-map';
import { pool } from 'workerpool';
import type { Shard } from '../batches/batch.js';
import { doJob, type Job, type JobPart } from './job.js';

// The build puts the place of worker.ts's bundle here.
declare const WORKER_URL: string;

/** Yields the parts of each shard's job, in input order. */
export async function* gradeInThreads(
  shards: readonly Shard[],
  job: Omit<Job, 'shard'>,
  threads: number,
): AsyncGenerator<JobPart> {
  const workers = pool(fileURLToPath(new URL(WORKER_URL, import.meta.url)), {
    maxWorkers: threads,
    workerType: 'thread',
    // Twice what the largest file needs. With no limit, V8 lets about 30 MB more garbage pile up in each thread.
    workerThreadOpts: { resourceLimits: { maxOldGenerationSizeMb: 1024 } },
  });
  // Rows that a thread cannot hold are streamed from here instead.
  const grade = async (shard: Shard): Promise<JobPart[] | AsyncIterable<JobPart>> =>
    (await workers.exec('grade', [{ ...job, shard }])) ?? doJob({ ...job, shard });
  try {
    for await (const parts of pMapIterable(shards, grade, {
      concurrency: threads,
      backpressure: threads + 1,
    }))
      yield* parts;
  } finally {
    await workers.terminate(true);
  }
}
